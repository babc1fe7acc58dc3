//! One file for each subcommand: its options, and the calls that carry it out. The menu calls the same code.

pub mod analyze;
pub mod bot;
pub mod config;
mod failure;
mod flags;
pub mod games;
pub mod life;
pub mod log;
pub mod menu;
pub mod play;
pub mod replay;
pub mod resume;
pub mod rules;
mod session;
pub mod simulate;
pub mod stats;
mod survey;

pub use failure::{Exit, Failure, Outcome};
pub use flags::one_of;

use crate::store::DataDir;
use crate::ui::Console;

/// What every command works with.
pub struct Context {
    pub data: DataDir,
    pub console: Console,
    /// Whether this run has already opened a game with the rules screen.
    pub welcomed: bool,
}
