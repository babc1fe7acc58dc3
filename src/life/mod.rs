//! The Game of Life, and any two-state rule like it: worlds, their file formats and the engine.
//! Like `game`, it does no I/O and knows no language.

mod board;
mod cells;
mod engine;
mod error;
mod fate;
pub mod format;
mod geometry;
pub mod patterns;
mod reshape;
mod rule;
#[cfg(test)]
mod tests;
mod tiling;
mod world;

pub use board::{Board, Edges};
pub use cells::Cells;
pub use engine::Engine;
pub use error::{PatternError, ReadError, Unsupported};
pub use fate::{Fate, FateDetector};
pub use geometry::{Area, Extent};
pub use reshape::Reshape;
pub use rule::{Rule, RuleSpec};
pub use tiling::MAX_TILES;
pub use world::World;
