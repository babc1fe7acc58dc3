//! Life worlds on disk: pattern files, gzipped or not, and the current world.

use std::io::Read;
use std::path::PathBuf;

use flate2::read::MultiGzDecoder;

use super::{DataDir, Source, StoreError};
use crate::life::{ReadError, World, format};
use crate::text;

/// The largest pattern file, before and after it is unpacked.
const MAX_BYTES: usize = 64 << 20;
/// How a gzip stream starts, whatever the file is called.
const GZIP: [u8; 2] = [0x1f, 0x8b];

impl Source {
    /// Reads a pattern in any format.
    pub fn world(&self) -> Result<World, StoreError> {
        let mut bytes = self.read(MAX_BYTES)?;
        if bytes.starts_with(&GZIP) {
            let mut plain = Vec::new();
            let unpacked =
                MultiGzDecoder::new(&bytes[..]).take(MAX_BYTES as u64 + 1).read_to_end(&mut plain);
            if unpacked.map_err(|_| StoreError::BadGzip(self.name().into()))? > MAX_BYTES {
                return Err(StoreError::TooLarge(self.name().into(), MAX_BYTES));
            }
            bytes = plain;
        }
        format::read(&text::decode(&bytes)).map_err(|ReadError { line, cause }| {
            StoreError::Pattern(self.name().into(), line, cause)
        })
    }
}

impl DataDir {
    /// Where the current world is.
    fn world_path(&self) -> Result<PathBuf, StoreError> {
        Ok(self.path()?.join("life.rle"))
    }

    /// The current world, if one has been kept.
    pub fn world(&self) -> Result<Option<World>, StoreError> {
        match Source::File(self.world_path()?).world() {
            Err(error) if error.is_missing() => Ok(None),
            world => world.map(Some),
        }
    }

    /// Makes a world the current one, unless it would be too large to read back.
    pub fn keep_world(&self, world: &World) -> Result<(), StoreError> {
        let (path, mut room) = (self.world_path()?, vec![0; MAX_BYTES]);
        let mut left = &mut room[..];
        format::write_rle(world, &mut left)
            .map_err(|_| StoreError::TooLarge(path.clone(), MAX_BYTES))?;
        let length = MAX_BYTES - left.len();
        self.writer()?.replace(&path, &room[..length])
    }
}
