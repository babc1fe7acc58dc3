//! The full screen.

pub(super) mod battle;
mod life_animation;
mod pace;
mod playback;
pub mod raw_mode;
pub(super) mod terminal;

pub use life_animation::animate;
pub use playback::{Playback, Step};
