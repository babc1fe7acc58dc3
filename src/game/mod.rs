//! The rules of Battleship, as pure state and moves: no I/O, no clock and no language.

mod answer;
mod arrange;
mod cell;
mod cell_set;
mod direction;
mod draft;
mod fleet;
pub mod notation;
mod own_board;
mod placing;
mod rules;
mod search;
mod ship;
mod size;
mod state;
mod symmetry;
mod target_grid;

pub use answer::Answer;
pub use cell::Cell;
pub use cell_set::CellSet;
pub use direction::Direction;
pub use draft::{Draft, PlacementError};
pub use fleet::Fleet;
pub use own_board::{OwnBoard, Shot};
pub use placing::Placing;
pub use rules::{RuleSet, Rules, RulesError};
pub use search::NoRoom;
pub use ship::Ship;
pub use size::Size;
pub use state::{Ending, Event, Game, Move, MoveError, Reason, Side};
pub use symmetry::Symmetry;
pub use target_grid::TargetGrid;
