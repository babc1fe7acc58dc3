//! The Game of Life, and any two-state rule like it: worlds, their file formats and the engine.
//! Like `game`, it does no I/O and knows no language.

mod cells;
mod engine;
mod fate;
pub mod format;
mod kernel;
pub mod patterns;
mod rule;
#[cfg(test)]
mod tests;
mod world;

pub use cells::{Area, Cells, MAX_TILES};
pub use engine::Engine;
pub use fate::{Fate, FateDetector};
pub use rule::{Rule, RuleSpec};
pub use world::{Board, Edges, Extent, Reshape, World};

/// Why a pattern is refused. Each text quotes the part at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PatternError {
    /// Something that exists, and that flota does not run.
    Unsupported(Unsupported, String),
    BadRule(String),
    /// A header, position or size line that cannot be read.
    BadLine(String),
    /// A character that the format has no use for.
    Unexpected(String),
    /// A matrix row with `found` cells where the first has `expected`.
    Ragged {
        found: usize,
        expected: usize,
    },
    /// A matrix is this size, and its first line says otherwise.
    WrongSize(Extent),
    NoPattern,
    /// A count or coordinate past [`Cells::REACH`].
    TooFar,
    /// More than [`MAX_TILES`].
    TooLarge,
    /// Live cells of this extent lie outside a board.
    DoesNotFit(Extent, Board),
    /// Edges were asked for, and there is no size to put them at.
    NoSize,
    /// A random world past [`World::MAX_RANDOM_SIDE`].
    RandomTooLarge,
}

/// Why a pattern file is refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// Counted from 1.
    pub line: usize,
    pub cause: PatternError,
}

/// What flota recognises, only to refuse it by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Unsupported {
    Macrocell,
    Mcell,
    Zip,
    MultiState,
    NonTotalistic,
    Neighbourhood,
    BirthOnZero,
    NamedRule,
    Topology,
}
