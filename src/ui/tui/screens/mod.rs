//! A file for each screen. Each draws itself, acts on its keys, and gives one answer.

pub mod battle;
pub mod form;
mod form_field;
pub mod game_list;
pub mod game_over;
pub mod life;
pub mod life_editor;
pub mod lobby;
pub mod menu;
pub mod menu_art;
pub mod page;
pub mod placing;
pub mod replay;
pub mod review;
pub mod review_ending;
mod review_shots;
pub mod stats;
pub mod waiting;
