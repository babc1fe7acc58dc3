//! Pictures, which have a symbol for every cell. Plaintext, Life 1.05 and a matrix are made of them.

use std::io::{self, Write};

use super::syntax::unexpected;
use crate::life::geometry::Point;
use crate::life::{Cells, Extent, PatternError, World};

/// The most cells in a picture. RLE has no such limit.
pub const MAX_PICTURE: i64 = 25_000_000;

/// The text that stands for each cell of a picture.
#[derive(Clone, Copy, Debug)]
pub struct Symbols<'a> {
    pub dead: &'a str,
    pub alive: &'a str,
}

/// Whether a picture of this size is small enough to be written.
pub fn fits_picture(extent: Extent) -> bool {
    extent.width.saturating_mul(extent.height) <= MAX_PICTURE
}

/// Writes the world's frame, a row to a line, without spaces at the ends of the lines.
pub fn write_picture(world: &World, symbols: Symbols, out: &mut impl Write) -> io::Result<()> {
    let frame = world.frame();
    let mut line = String::new();
    for y in frame.top..frame.bottom() {
        line.clear();
        for x in frame.left..frame.right() {
            let symbol = if world.cells().contains(x, y) { symbols.alive } else { symbols.dead };
            line.push_str(symbol);
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// Adds a row of a picture, in which `.` or a space is dead and `O`, `o` or `*` is alive.
pub fn read_row(
    row: impl Iterator<Item = char>,
    start: Point,
    cells: &mut Cells,
) -> Result<(), PatternError> {
    for (col, symbol) in row.enumerate() {
        match symbol {
            '.' | ' ' => {}
            'O' | 'o' | '*' => cells.add_run(start.x + col as i64, start.y, 1)?,
            _ => return Err(unexpected(symbol)),
        }
    }
    Ok(())
}
