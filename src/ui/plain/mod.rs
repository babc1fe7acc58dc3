//! Ordinary output, line after line: the line interface, tables and pictures.

pub(super) mod ansi;
pub(super) mod boards;
pub mod charts;
mod growing_table;
pub mod life;
mod line_interface;
mod progress;
pub mod prompts;
pub mod replay;
pub mod review;
pub mod table;

pub use growing_table::GrowingTable;
pub use line_interface::LineInterface;
pub use progress::progress_bar;
