//! What lasts between runs: the data directory, with its settings, its game logs and its Life world.

mod claim;
mod data_dir;
mod error;
mod game_id;
mod journal;
pub mod log;
mod log_file;
mod settings_file;
mod source;
mod world_file;
mod write_lock;

pub use claim::Claim;
pub use data_dir::{DataDir, Folder};
pub use error::{FormatError, StoreError};
pub use game_id::GameId;
pub use journal::Journal;
pub use log_file::LogFile;
pub use settings_file::{SettingsError, SettingsErrorKind};
pub use source::Source;
