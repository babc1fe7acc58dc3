//! Writes a world as RLE, or as a picture with a character for each cell.

use std::io::{self, Write};

use crate::life::{Area, Extent, World};

/// The most cells in a picture. RLE has no such limit.
pub const MAX_PICTURE: i64 = 25_000_000;
/// The longest line of RLE, as other programs expect.
const RLE_LINE: usize = 70;

/// The text that stands for each cell of a picture.
#[derive(Clone, Copy, Debug)]
pub struct Symbols<'a> {
    pub dead: &'a str,
    pub alive: &'a str,
}

/// Writes RLE that keeps the rule, the edges and the position.
pub fn write_rle(world: &World, out: &mut impl Write) -> io::Result<()> {
    let Area { left, top, extent } = world.cells().bounds().unwrap_or_default();
    writeln!(out, "#CXRLE Pos={left},{top}")?;
    writeln!(out, "x = {}, y = {}, rule = {}", extent.width, extent.height, world.spec())?;
    let mut column = 0;
    let mut put = |count: i64, tag: u8| {
        let Some(digits) = count.checked_ilog10() else { return Ok(()) };
        let width = if count == 1 { 1 } else { digits as usize + 2 };
        column += width;
        if column > RLE_LINE {
            column = width;
            out.write_all(b"\n")?;
        }
        if count > 1 {
            write!(out, "{count}")?;
        }
        out.write_all(&[tag])
    };
    let (mut at_x, mut at_y) = (left, top);
    world.cells().each_run(|x, y, length| {
        put(y - at_y, b'$')?;
        put(x - if y == at_y { at_x } else { left }, b'b')?;
        (at_x, at_y) = (x + length, y);
        put(length, b'o')
    })?;
    put(1, b'!')?;
    writeln!(out)
}

/// Whether a picture of this size may be written.
pub fn fits_picture(Extent { width, height }: Extent) -> bool {
    width.saturating_mul(height) <= MAX_PICTURE
}

/// Writes plaintext, with the rule and the board in a comment.
pub fn write_cells(world: &World, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "!Rule: {}", world.spec())?;
    write_picture(world, Symbols { dead: ".", alive: "O" }, out)
}

/// Writes the world's frame, with one text for a dead cell and one for a live one.
pub fn write_picture(
    world: &World,
    Symbols { dead, alive }: Symbols,
    out: &mut impl Write,
) -> io::Result<()> {
    let Area { left, top, extent } = world.frame();
    for y in top..top + extent.height {
        let cell = |x| if world.cells().contains(x, y) { alive } else { dead };
        writeln!(out, "{}", (left..left + extent.width).map(cell).collect::<String>().trim_end())?;
    }
    Ok(())
}
