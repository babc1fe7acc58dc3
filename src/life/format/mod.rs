//! Reads and writes pattern files. The format is told from the content, never from the name.

mod detect;
mod life_1x;
mod macrocell;
mod matrix;
mod picture;
mod plaintext;
mod rle;
mod syntax;

pub use detect::read;
pub use macrocell::{MAX_SQUARES, is_macrocell, read_macrocell, write_macrocell};
pub use picture::{MAX_PICTURE, Symbols, fits_picture, write_picture};
pub use plaintext::write_cells;
pub use rle::write_rle;
