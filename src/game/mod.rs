//! The rules of Battleship, as pure state and moves: no I/O, no clock and no language.

mod arrange;
mod cell;
mod cell_set;
mod chart;
mod fleet;
pub mod notation;
mod placing;
mod rules;
mod ship;
mod state;
mod symmetry;
mod waters;

pub use arrange::NoRoom;
pub use cell::{Cell, Direction, Size};
pub use cell_set::CellSet;
pub use chart::{Answer, Chart};
pub use fleet::{Draft, Fleet, Misplaced};
pub use placing::Placing;
pub use rules::{BadRules, RuleSet, Rules};
pub use ship::Ship;
pub use state::{Ending, Event, Game, Move, Reason, Refusal, Side};
pub use symmetry::Symmetry;
pub use waters::{Shot, Waters};
