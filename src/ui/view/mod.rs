//! What a player may see, ready for any interface to show. No hidden ship is in it.

pub mod board;
mod game_view;
pub mod life_window;
pub mod rules_page;
pub mod style;

pub use game_view::{GameView, Viewer};
