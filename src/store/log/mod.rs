//! The game log: plain CSV with one row for each event. `docs/files.md` describes it.

mod error;
mod fields;
mod read;
mod record;
mod row;
mod sheet;

pub use error::{LogError, LogErrorKind};
pub use read::{LastRow, parse};
pub use record::Record;
pub use row::LogRow;

/// The version of the log that this release writes.
const FORMAT: u64 = 1;
/// The largest log that is read: many times the longest game.
pub const MAX_BYTES: usize = 4 << 20;
