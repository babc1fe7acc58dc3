//! A game as JSON lines, for a program to play. `docs/scripts.md` describes the events.

mod event;
mod json_lines;

pub use json_lines::JsonLines;
