//! Why a log is refused.

use crate::game::notation::NotationError;
use crate::game::{MoveError, PlacementError, RulesError};
use crate::store::FormatError;

/// What is wrong with a log, and on which line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogError {
    pub line: usize,
    pub kind: LogErrorKind,
}

/// What is wrong at a line of a log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogErrorKind {
    NoHeader,
    NoRows,
    MissingColumn(&'static str),
    Format(FormatError),
    /// A column holds something that it never can.
    Value {
        column: &'static str,
        found: String,
    },
    /// A column holds something other than the rules and the rows above make it.
    Contradicts {
        column: &'static str,
        found: String,
        expected: String,
    },
    Notation(NotationError),
    Rules(RulesError),
    Fleet(PlacementError),
    Move(MoveError),
    /// A game is said to end where the rules go on.
    EarlyEnd,
    SeveralGames,
    /// A game ends fairly, and yet one fleet is missing.
    NotRevealed,
    /// A ship is placed further down, as after sorting the rows.
    OutOfOrder,
}
