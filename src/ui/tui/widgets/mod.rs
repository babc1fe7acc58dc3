//! The parts that the screens are made of.

pub mod aiming;
pub mod background;
pub mod board;
pub mod board_layout;
pub mod buttons;
pub mod chrome;
pub mod game_frame;
pub mod life_canvas;
pub mod life_frame;
pub mod life_tracker;
pub mod moments;
pub mod pace;
pub mod pencil;
pub mod sea;
pub mod text_field;
pub mod timeline;
