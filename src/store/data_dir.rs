//! The data directory, and the few careful ways in which its files are read and changed.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::StoreError;

/// Where settings and logs are kept. Nothing is created until something is written.
#[derive(Clone, Debug)]
pub struct DataDir(Option<PathBuf>);

/// The sole right to create, replace and rename files in the data directory, until dropped.
/// Readers need none, since every such change is one atomic rename.
pub(super) struct Writer {
    _lock: File,
}

impl DataDir {
    /// The chosen directory, or else the platform's.
    pub fn new(chosen: Option<PathBuf>) -> Self {
        Self(chosen.or_else(|| Some(dirs::data_dir()?.join("flota"))))
    }

    /// The directory itself, which need not exist. Windows would report a path through a file as
    /// merely missing, so that is caught here.
    pub fn path(&self) -> Result<&Path, StoreError> {
        match self.0.as_deref().ok_or(StoreError::NoHome)? {
            path if path.is_file() => {
                Err(StoreError::Read(path.into(), ErrorKind::NotADirectory.into()))
            }
            path => Ok(path),
        }
    }

    /// A folder inside it, created if need be.
    pub(super) fn folder(&self, name: &str) -> Result<PathBuf, StoreError> {
        let root = self.path()?;
        fs::create_dir_all(root).map_err(StoreError::writing(root))?;
        let folder = root.join(name);
        fs::create_dir_all(&folder).map_err(StoreError::writing(&folder))?;
        Ok(folder)
    }

    /// Opens an empty file to lock. The data is never locked itself, because on Windows that
    /// would shut readers out. The system lets go of a lock when its process dies.
    pub(super) fn lock_file(&self, name: impl AsRef<Path>) -> Result<(PathBuf, File), StoreError> {
        let path = self.folder(".locks")?.join(name);
        let file = File::options().write(true).create(true).truncate(false).open(&path);
        file.map_err(StoreError::writing(&path)).map(|file| (path, file))
    }

    /// Waits for other writers, each of which takes a moment.
    pub(super) fn writer(&self) -> Result<Writer, StoreError> {
        let (path, lock) = self.lock_file("writer")?;
        lock.lock().map_err(StoreError::writing(&path))?;
        Ok(Writer { _lock: lock })
    }
}

impl Writer {
    /// Gives a file new contents, whole or not at all, even through a crash.
    pub fn replace(&self, path: &Path, contents: &[u8]) -> Result<(), StoreError> {
        // There is one writer at a time, so one name will do, and crashes leave no pile of them.
        let draft = path.with_file_name(".writing");
        let written = File::create(&draft).and_then(|mut file| {
            file.write_all(contents)?;
            file.sync_all()
        });
        let result =
            written.map_err(StoreError::writing(path)).and_then(|()| self.rename(&draft, path));
        if result.is_err() {
            let _ = fs::remove_file(&draft);
        }
        result
    }

    /// Moves a file in one step.
    pub fn rename(&self, from: &Path, to: &Path) -> Result<(), StoreError> {
        // On Windows, a virus scanner or an indexer often holds a new file for a moment.
        let retries = if cfg!(windows) { 10 } else { 0 };
        let mut moved = fs::rename(from, to);
        for _ in 0..retries {
            moved = moved.or_else(|_| {
                std::thread::sleep(std::time::Duration::from_millis(50));
                fs::rename(from, to)
            });
        }
        moved.map_err(StoreError::writing(to))?;
        // Syncing the folders makes the move outlast a power cut. Windows cannot open a folder,
        // and some file systems refuse; the move has happened all the same.
        let folders = [to.parent(), from.parent().filter(|&folder| Some(folder) != to.parent())];
        for folder in folders.into_iter().flatten() {
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
        Ok(())
    }
}
