//! What several subcommands need.

pub mod bots;
mod failure;
pub mod finished_game;
pub mod flags;
pub mod game_sources;
pub mod log_scan;
pub mod menu_loop;
pub mod network_game;
pub mod new_game;
pub mod selection;
pub mod session;
pub mod values;

pub use failure::{Failure, Outcome};

use crate::store::{DataDir, OutputFile};
use crate::ui::Console;

/// What every command works with.
pub struct Context {
    pub data: DataDir,
    pub console: Console,
    /// Whether this run has already opened a game with the rules screen.
    pub welcomed: bool,
    /// The address that the menu last joined, or nothing.
    pub last_host: String,
    /// The file of `--output`, until the command has ended well.
    pub output: Option<OutputFile>,
}

impl Context {
    /// Sends standard output to a file, if one is given.
    pub fn redirect_output(&mut self, path: Option<&std::path::Path>) -> Outcome {
        if let Some(path) = path.filter(|path| path.as_os_str() != "-") {
            let (file, output) = OutputFile::create(path)?;
            self.console.write_to(file);
            self.output = Some(output);
        }
        Ok(())
    }
}
