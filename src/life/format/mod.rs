//! Reads and writes pattern files.

mod read;
mod write;

pub use read::read;
pub use write::{MAX_PICTURE, Symbols, fits_picture, write_cells, write_picture, write_rle};
