//! What lasts between runs: the data directory, its settings file and its game logs.

mod archive;
mod data_dir;
mod error;
mod journal;
pub mod log;
mod settings;
mod settings_file;
mod source;
mod world_file;

pub use archive::{Entry, Folder, GameId};
pub use data_dir::DataDir;
pub use error::{Damage, StoreError};
pub use journal::{Claim, Journal};
pub use settings::{ChoiceError, Key, Lang, RuleChoice, Settings};
pub use source::Source;
