//! The full screen: one event loop, and the screens that it runs.

mod event_loop;
mod full_screen;
mod held_keys;
mod input;
pub mod raw_mode;
pub mod screens;
#[cfg(test)]
mod tests;
mod widgets;

pub use event_loop::{Screen, Tui, Waker};
pub use full_screen::FullScreen;
pub use input::Input;
