//! The logs on disk: listing them in order, finding one by name, and reading it.

use std::fs::{self, DirEntry};
use std::io;
use std::path::Path;
use std::time::SystemTime;

use super::game_id::csv_stem;
use super::log::{self, LastRow, Record};
use super::{DataDir, Folder, GameId, Source, StoreError};

/// A log that has not been read yet.
#[derive(Clone, Debug)]
pub struct LogFile {
    pub id: GameId,
    pub source: Source,
    /// Whether its game should be finished.
    folder: Folder,
}

impl LogFile {
    /// A log at any place, which should hold such a game as that folder does.
    fn new(source: Source, folder: Folder) -> Self {
        let id = GameId::of_file(source.name().file_name().unwrap_or_default());
        Self { id, source, folder }
    }

    /// Reads the log, and checks it against the rules.
    pub fn read(&self) -> Result<Record, StoreError> {
        let path = self.source.name();
        let last_row = match self.folder {
            Folder::Finished => LastRow::Whole,
            Folder::Unfinished => LastRow::MayBeTorn,
        };
        let text = self.source.read_text(log::MAX_BYTES)?;
        let record = log::parse(&text, last_row)
            .map_err(|cause| StoreError::Log { path: path.into(), cause })?;
        if self.folder == Folder::Finished && !record.is_finished() {
            return Err(StoreError::Unfinished { path: path.into(), line: record.times.len() + 1 });
        }
        Ok(record)
    }

    /// Whether someone could mean this log by a text: its number, its name, or its file's name.
    fn is_called(&self, wanted: &Path) -> bool {
        let text = wanted.to_string_lossy();
        let has_id = match &self.id {
            GameId::Number(number) => text.parse() == Ok(*number),
            // CSV reports put an apostrophe before a name that looks like a formula.
            GameId::Name(name) => *name == text || name == text.trim_start_matches('\''),
        };
        has_id || self.source.name().file_name() == Some(wanted.as_os_str())
    }

    /// When the file last changed, if the system says.
    fn modified(&self) -> Option<SystemTime> {
        fs::metadata(self.source.name()).ok()?.modified().ok()
    }
}

impl DataDir {
    /// The logs in a folder, oldest first: finished ones by number, the others by their last move.
    pub fn logs(&self, folder: Folder) -> Result<Vec<LogFile>, StoreError> {
        let path = self.path()?.join(folder.name());
        let entries = match fs::read_dir(&path) {
            Ok(entries) => entries,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            Err(cause) => return Err(StoreError::Read { path, cause }),
        };
        let mut logs = Vec::new();
        for entry in entries {
            let entry = entry.map_err(StoreError::reading(&path))?;
            if is_log(&entry) {
                logs.push(LogFile::new(Source::File(entry.path()), folder));
            }
        }
        logs.sort_unstable_by(|a, b| a.id.cmp(&b.id));
        if folder == Folder::Unfinished {
            logs.sort_by_cached_key(LogFile::modified);
        }
        Ok(logs)
    }

    /// The finished game that someone means by a number, a path, `-`, or a name from a report.
    pub fn find_log(&self, wanted: &Path) -> Result<Option<LogFile>, StoreError> {
        let source = Source::new(wanted);
        let exists = source == Source::Stdin || wanted.exists();
        let is_number = wanted.to_string_lossy().parse::<u64>().is_ok();
        // A game's number comes before a file of that name. Any other name comes after.
        if is_number || !exists {
            // An unfinished game is found too, so that it can be refused as such.
            for folder in [Folder::Finished, Folder::Unfinished] {
                if let Some(log) = self.logs(folder)?.into_iter().rfind(|log| log.is_called(wanted))
                {
                    return Ok(Some(LogFile::new(log.source, Folder::Finished)));
                }
            }
        }
        Ok(exists.then(|| LogFile::new(source, Folder::Finished)))
    }
}

/// Whether an entry of a folder is a CSV file. Spreadsheets and macOS leave hidden companions
/// beside a file, and opening a pipe would hang.
fn is_log(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let name = name.to_string_lossy();
    if csv_stem(&name).is_none() || name.starts_with("._") || name.starts_with("~$") {
        return false;
    }
    // The first test is free, and the second follows a link.
    entry.file_type().is_ok_and(|kind| kind.is_file()) || entry.path().is_file()
}
