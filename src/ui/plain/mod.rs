//! Ordinary output, line after line: tables, charts and pictures.

pub mod accuracy;
pub mod banner;
pub mod charts;
pub mod life;
mod progress;
pub(super) mod table;

pub use progress::progress_bar;
