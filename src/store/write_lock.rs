//! Changes files in the data directory so that neither a crash nor a second flota sees half a change.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::{DataDir, StoreError};

/// The sole right to create, replace and rename files in the data directory, until it is dropped.
/// Readers need none, since every such change is one atomic rename.
pub(super) struct WriteLock {
    _file: File,
}

impl DataDir {
    /// Waits for other writers, each of which takes a moment.
    pub(super) fn lock_for_writing(&self) -> Result<WriteLock, StoreError> {
        let lock = self.open_lock_file(Path::new("writer"))?;
        lock.file.lock().map_err(StoreError::writing(&lock.path))?;
        Ok(WriteLock { _file: lock.file })
    }
}

impl WriteLock {
    /// Gives a file new contents, whole or not at all, even through a crash.
    pub fn replace(&self, path: &Path, contents: &[u8]) -> Result<(), StoreError> {
        persist(path, contents).map_err(StoreError::writing(path))?;
        sync_folder_of(path);
        Ok(())
    }

    /// Moves a file in one step.
    pub fn rename(&self, from: &Path, to: &Path) -> Result<(), StoreError> {
        fs::rename(from, to).map_err(StoreError::writing(to))?;
        sync_folder_of(to);
        sync_folder_of(from);
        Ok(())
    }
}

/// Writes a temporary file beside the target, and renames it over the target once it is on disk.
fn persist(path: &Path, contents: &[u8]) -> io::Result<()> {
    let folder = path.parent().expect("a file is in a folder");
    // There is one writer at a time, so one name will do, and crashes leave no pile of them.
    let mut temporary = tempfile::Builder::new()
        .prefix(".writing")
        .rand_bytes(0)
        .make_in(folder, |path| File::create(path))?;
    temporary.as_file_mut().write_all(contents)?;
    temporary.as_file().sync_all()?;
    temporary.persist(path)?;
    Ok(())
}

/// Makes a rename outlast a power cut. Windows cannot open a folder, and some file systems refuse;
/// the rename has happened all the same.
fn sync_folder_of(path: &Path) {
    if let Some(folder) = path.parent()
        && let Ok(folder) = File::open(folder)
    {
        let _ = folder.sync_all();
    }
}
