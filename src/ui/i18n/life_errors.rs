//! Why a pattern is refused, in words.

use super::{Explain, extent_text, tr};
use crate::life::format::MAX_SQUARES;
use crate::life::{Cells, MAX_TILES, PatternError, World};

impl Explain for PatternError {
    /// What flota does not run is called by its name.
    fn explain(&self) -> String {
        match self {
            Self::Unsupported(what, text) => {
                tr!("life-unsupported", what = <&str>::from(what), text = text)
            }
            Self::BadRule(text) => tr!("life-bad-rule", text = text),
            Self::BadLine(text) => tr!("life-bad-line", text = text),
            Self::Unexpected(text) if text.is_empty() => tr!("life-empty-cell"),
            Self::Unexpected(text) => tr!("life-unexpected", text = text),
            Self::Ragged { found, expected } => {
                tr!("life-ragged", found = found, expected = expected)
            }
            Self::WrongSize(extent) => tr!("life-wrong-size", size = extent_text(*extent)),
            Self::NoPattern => tr!("life-no-pattern"),
            Self::TooFar => tr!("life-too-far", most = Cells::REACH.to_string()),
            Self::TooLarge => tr!("life-too-large", tiles = MAX_TILES.to_string()),
            Self::OutOfMemory => tr!("life-out-of-memory"),
            Self::NoMemory => tr!("life-no-memory"),
            Self::Macrocell(what) => {
                tr!("life-bad-macrocell", what = <&str>::from(what), most = MAX_SQUARES.to_string())
            }
            Self::DoesNotFit(extent, board) => {
                tr!(
                    "life-does-not-fit",
                    size = extent_text(*extent),
                    board = extent_text(board.area().extent)
                )
            }
            Self::NoSize => tr!("life-no-size"),
            Self::RandomTooLarge => {
                tr!("life-random-too-large", most = World::MAX_RANDOM_SIDE.to_string())
            }
        }
    }
}
