//! Writes the plaintext format of `.cells` files: `!` comments, then rows of `.` and `O`.
//! It is read as any other grid is.

use std::io::{self, Write};

use super::picture::{Symbols, write_picture};
use crate::life::World;

/// Writes plaintext, with the rule and the board in a comment.
pub fn write_cells(world: &World, out: &mut impl Write) -> io::Result<()> {
    let description = world.description();
    if let Some(name) = description.name() {
        writeln!(out, "!Name: {name}")?;
    }
    if let Some(author) = description.author() {
        writeln!(out, "!Author: {author}")?;
    }
    for comment in description.comments() {
        writeln!(out, "!{comment}")?;
    }
    // The rule comes last, so that it prevails over a comment that looks like one.
    writeln!(out, "!Rule: {}", world.spec())?;
    write_picture(world, Symbols { dead: ".", alive: "O" }, out)
}
