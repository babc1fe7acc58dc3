//! Reading a whole file or standard input, up to a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::StoreError;

/// Somewhere to read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    Stdin,
}

impl Source {
    /// A file, or standard input for `-`.
    pub fn new(path: &Path) -> Self {
        if path == Path::new("-") { Self::Stdin } else { Self::File(path.into()) }
    }

    /// What messages call it.
    pub fn name(&self) -> &Path {
        match self {
            Self::File(path) => path,
            Self::Stdin => Path::new("stdin"),
        }
    }

    /// Reads it all, but stops as soon as it proves to have more than `limit` bytes.
    pub(super) fn read(&self, limit: usize) -> Result<Vec<u8>, StoreError> {
        let mut bytes = Vec::with_capacity(16 << 10);
        let most = limit as u64 + 1;
        let read = match self {
            Self::File(path) => {
                File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes))
            }
            Self::Stdin => io::stdin().take(most).read_to_end(&mut bytes),
        };
        match read.map_err(StoreError::reading(self.name()))? {
            length if length > limit => Err(StoreError::TooLarge(self.name().into(), limit)),
            _ => Ok(bytes),
        }
    }
}
