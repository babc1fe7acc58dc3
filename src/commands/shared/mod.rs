//! What several subcommands need.

mod failure;
pub mod flags;
pub mod log_scan;
pub mod menu_loop;
pub mod new_game;
pub mod session;
pub mod values;

pub use failure::{Failure, Outcome};

use crate::store::DataDir;
use crate::ui::Console;

/// What every command works with.
pub struct Context {
    pub data: DataDir,
    pub console: Console,
    /// Whether this run has already opened a game with the rules screen.
    pub welcomed: bool,
}
