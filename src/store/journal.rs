//! The log of a game being played: on disk after every move, and filed in one step at the end.

use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::log::{self, Record};
use super::{DataDir, Entry, Folder, GameId, Source, StoreError};
use crate::game::Game;

/// An unfinished log that no other process is playing, nor can until this is dropped.
pub struct Claim {
    data: DataDir,
    path: PathBuf,
    lock_path: PathBuf,
    _lock: File,
}

/// A claimed log, open for more rows.
pub struct Journal {
    claim: Claim,
    file: File,
    record: Record,
}

impl DataDir {
    /// Finds out whether a game can be saved, before someone spends time on placing a fleet.
    pub fn check_writable(&self) -> Result<(), StoreError> {
        self.folder(Folder::Finished.folder())?;
        self.folder(Folder::Unfinished.folder())?;
        self.writer().map(drop)
    }

    /// Takes an unfinished game. `None` if another process has it, or has just finished it.
    pub fn claim(&self, entry: &Entry) -> Result<Option<Claim>, StoreError> {
        Ok(self.claim_path(entry.source.name())?.filter(|claim| claim.path.exists()))
    }

    /// Reserves a name for a new game.
    pub fn claim_new(&self) -> Result<Claim, StoreError> {
        let folder = self.folder(Folder::Unfinished.folder())?;
        loop {
            let path = folder.join(Timestamp::now().strftime("%m%d-%H%M%S-%3f.csv").to_string());
            if let Some(claim) = self.claim_path(&path)?.filter(|_| !path.exists()) {
                return Ok(claim);
            }
        }
    }

    /// Locks a name, whether or not a file has it.
    fn claim_path(&self, path: &Path) -> Result<Option<Claim>, StoreError> {
        let (lock_path, lock) =
            self.lock_file(Path::new(path.file_name().unwrap_or_default()).with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => {
                Ok(Some(Claim { data: self.clone(), path: path.into(), lock_path, _lock: lock }))
            }
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(StoreError::Write(lock_path, error)),
        }
    }
}

impl Claim {
    /// Writes the game so far in flota's own form, which rids it of a torn row or of a
    /// spreadsheet's separators, and opens it for more.
    pub fn open(self, mut record: Record) -> Result<Journal, StoreError> {
        record.times.resize(record.game.events().len(), now());
        self.data.writer()?.replace(&self.path, record.text(0).as_bytes())?;
        let file = File::options()
            .append(true)
            .open(&self.path)
            .map_err(StoreError::writing(&self.path))?;
        Ok(Journal { claim: self, file, record })
    }

    /// Copies the file if opening it would lose more than a torn row, as of columns that someone
    /// added, and returns where to.
    pub fn keep_if_edited(&self, record: &Record) -> Result<Option<PathBuf>, StoreError> {
        let stored = Source::File(self.path.clone()).read(log::MAX_BYTES)?;
        if stored.starts_with(record.text(0).trim_end().as_bytes()) {
            return Ok(None);
        }
        let copy = self.path.with_extension("csv.bak");
        self.data.writer()?.replace(&copy, &stored)?;
        Ok(Some(copy))
    }

    /// Deletes the game.
    pub fn discard(self) -> Result<(), StoreError> {
        fs::remove_file(&self.path).map_err(StoreError::writing(&self.path))
    }
}

impl Drop for Claim {
    /// Tidies the lock away once its game is gone. Any sooner, two processes could each lock a
    /// different file of that name.
    fn drop(&mut self) {
        if !self.path.exists() {
            let _ = fs::remove_file(&self.lock_path);
        }
    }
}

impl Journal {
    /// Returns once the game's new events are on disk.
    pub fn append(&mut self, game: &Game) -> Result<(), StoreError> {
        let written = self.record.times.len();
        self.record.game.clone_from(game);
        self.record.times.resize(game.events().len(), now());
        let rows = self.record.text(written);
        let synced = self.file.write_all(rows.as_bytes()).and_then(|()| self.file.sync_data());
        synced.map_err(StoreError::writing(&self.claim.path))
    }

    /// Moves the log among the finished games, and returns the number that it gets.
    pub fn file_away(self) -> Result<u64, StoreError> {
        let Self { claim, file, record } = self;
        drop(file);
        let writer = claim.data.writer()?;
        // An editor or a sync client may have replaced or deleted the file while it was open.
        let text = record.text(0);
        if fs::read(&claim.path).ok().as_deref() != Some(text.as_bytes()) {
            claim.data.folder(Folder::Unfinished.folder())?;
            writer.replace(&claim.path, text.as_bytes())?;
        }
        let folder = claim.data.folder(Folder::Finished.folder())?;
        let mut number = match claim.data.logs(Folder::Finished)?.pop() {
            Some(Entry { id: GameId::Number(last), .. }) => last + 1,
            _ => 1,
        };
        while folder.join(GameId::file_name(number)).symlink_metadata().is_ok() {
            number += 1;
        }
        writer.rename(&claim.path, &folder.join(GameId::file_name(number)))?;
        Ok(number)
    }
}

/// The time of a new row, in whole seconds.
fn now() -> Option<Timestamp> {
    Timestamp::from_second(Timestamp::now().as_second()).ok()
}
