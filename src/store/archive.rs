//! The logs on disk: what they are called, in which order they come, and reading one.

use std::ffi::OsStr;
use std::path::Path;
use std::{fmt, fs, io};

use super::log::{self, Record, Tail};
use super::{DataDir, Source, StoreError};
use crate::text;

/// The two folders of logs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folder {
    Finished,
    Unfinished,
}

/// What reports call a game. Named ones sort first, as older than the numbered.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameId {
    Name(String),
    Number(u64),
}

/// A log that has not been read yet.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: GameId,
    pub source: Source,
    shelf: Folder,
}

impl Folder {
    /// Its name in the data directory.
    pub(super) fn folder(self) -> &'static str {
        match self {
            Self::Finished => "games",
            Self::Unfinished => "unfinished",
        }
    }
}

impl GameId {
    /// The digits that a number is padded to in a file name.
    const DIGITS: usize = 6;

    /// A file's number, if it is named as flota names them, or else its name without `.csv`.
    fn of(file_name: &OsStr) -> Self {
        let name = file_name.to_string_lossy();
        let stem = csv_stem(&name).unwrap_or(&name);
        // Eight digits and more are a date, not the number of a game.
        let padded = stem.len() == Self::DIGITS
            || (stem.len() == Self::DIGITS + 1 && !stem.starts_with('0'));
        match stem.parse::<u32>() {
            Ok(number) if padded && !stem.starts_with('+') => Self::Number(number.into()),
            _ => Self::Name(stem.into()),
        }
    }

    /// The name of a finished game's file.
    pub(super) fn file_name(number: u64) -> String {
        format!("{number:0digits$}.csv", digits = Self::DIGITS)
    }
}

impl fmt::Display for GameId {
    /// The number without its padding, or the name.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Name(name) => name.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// A name without its `.csv`, in any letter case. `None` if it has another ending.
fn csv_stem(name: &str) -> Option<&str> {
    name.rsplit_once('.')
        .filter(|(_, ending)| ending.eq_ignore_ascii_case("csv"))
        .map(|(stem, _)| stem)
}

impl Entry {
    /// A log at any place, which should be of a game on that shelf.
    fn new(source: Source, shelf: Folder) -> Self {
        Self { id: GameId::of(source.name().file_name().unwrap_or_default()), source, shelf }
    }

    /// Reads and checks the log.
    pub fn read(&self) -> Result<Record, StoreError> {
        let path = self.source.name();
        let tail = if self.shelf == Folder::Unfinished { Tail::MayBeTorn } else { Tail::Whole };
        let record = log::parse(&text::decode(&self.source.read(log::MAX_BYTES)?), tail)
            .map_err(|(line, why)| StoreError::Log(path.into(), line, why))?;
        if self.shelf == Folder::Finished && !record.is_finished() {
            return Err(StoreError::Unfinished(path.into(), record.times.len() + 1));
        }
        Ok(record)
    }
}

impl DataDir {
    /// The logs on a shelf, oldest first: finished ones by number, the others by their last move.
    pub fn logs(&self, shelf: Folder) -> Result<Vec<Entry>, StoreError> {
        let folder = self.path()?.join(shelf.folder());
        let files = match fs::read_dir(&folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            files => files.map_err(StoreError::reading(&folder))?,
        };
        let mut entries = Vec::new();
        for file in files {
            let file = file.map_err(StoreError::reading(&folder))?;
            let name = file.file_name();
            let text = name.to_string_lossy();
            // Spreadsheets and macOS leave hidden companions beside a file; opening a pipe would hang.
            let is_log =
                csv_stem(&text).is_some() && !text.starts_with("._") && !text.starts_with("~$");
            if is_log
                && (file.file_type().is_ok_and(|kind| kind.is_file()) || file.path().is_file())
            {
                entries.push(Entry {
                    id: GameId::of(&name),
                    source: Source::File(folder.join(&name)),
                    shelf,
                });
            }
        }
        entries.sort_unstable_by(|a, b| a.id.cmp(&b.id));
        if shelf == Folder::Unfinished {
            entries.sort_by_cached_key(|entry| {
                fs::metadata(entry.source.name()).and_then(|file| file.modified()).ok()
            });
        }
        Ok(entries)
    }

    /// The finished game that someone means by a number, a path, `-`, or a name from a report.
    pub fn find(&self, wanted: &Path) -> Result<Option<Entry>, StoreError> {
        let source = Source::new(wanted);
        let text = wanted.to_string_lossy();
        let number = text.parse().ok().map(GameId::Number);
        let given = (source == Source::Stdin || wanted.exists())
            .then(|| Entry::new(source, Folder::Finished));
        if given.is_some() && number.is_none() {
            return Ok(given);
        }
        // CSV reports put an apostrophe before a name that looks like a formula.
        let names =
            [&*text, text.trim_start_matches('\'')].map(|name| Some(GameId::Name(name.into())));
        let is_it = |entry: &&Entry| {
            let id = Some(entry.id.clone());
            id == number
                || names.contains(&id)
                || entry.source.name().file_name() == Some(wanted.as_os_str())
        };
        // An unfinished game is found too, so that it can be refused as such.
        let logs = [self.logs(Folder::Unfinished)?, self.logs(Folder::Finished)?].concat();
        Ok(logs
            .iter()
            .rfind(is_it)
            .map(|entry| Entry::new(entry.source.clone(), Folder::Finished))
            .or(given))
    }
}
