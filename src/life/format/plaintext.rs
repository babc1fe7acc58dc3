//! The plaintext format of `.cells` files: `!` comments, then rows of `.` and `O`.

use std::io::{self, Write};

use super::picture::{self, Symbols, write_picture};
use super::syntax::{Line, raw_lines, trimmed_lines};
use crate::life::geometry::Point;
use crate::life::{Cells, ReadError, RuleSpec, World};

/// The starts of the comments that give a rule.
const RULE_MARKS: [&str; 3] = ["!Rule:", "#R ", "#r "];

/// Reads the rows. The first starts at a board's top left corner, or on the plane at the origin.
pub fn read(text: &str) -> Result<World, ReadError> {
    let spec = read_spec(text)?;
    let mut row_start = match spec.board {
        Some(board) => board.area().corner(),
        None => Point::default(),
    };
    // Where dots mark the dead cells, spaces are only indentation. Elsewhere they are the dead cells.
    let has_dots = rows(text).any(|row| row.text.contains('.'));
    let mut cells = Cells::default();
    for row in rows(text) {
        let symbols = row.text.trim_end().chars().filter(|c| !(has_dots && c.is_whitespace()));
        picture::read_row(symbols, row_start, &mut cells)
            .map_err(|cause| cause.at_line(row.number))?;
        row_start.y += 1;
    }
    World::new(spec, cells).map_err(|cause| cause.at_line(1))
}

/// Finds the rule in the comments. If there are several the last counts, and if none it is Conway's.
fn read_spec(text: &str) -> Result<RuleSpec, ReadError> {
    let mut spec = RuleSpec::default();
    for line in trimmed_lines(text) {
        for mark in RULE_MARKS {
            if let Some(rule) = line.text.strip_prefix(mark) {
                spec = rule.parse::<RuleSpec>().map_err(|cause| cause.at_line(line.number))?;
            }
        }
    }
    Ok(spec)
}

/// Every line but a comment is a row, and a blank one is a row of dead cells.
fn rows(text: &str) -> impl Iterator<Item = Line<'_>> {
    raw_lines(text).filter(|line| !is_comment(line.text))
}

/// Whether a line is a comment. A row drawn with `#` has no words, and must not pass for one.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with('!') || (line.starts_with('#') && line.contains(char::is_alphabetic))
}

/// Writes plaintext, with the rule and the board in a comment.
pub fn write_cells(world: &World, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "!Rule: {}", world.spec())?;
    write_picture(world, Symbols { dead: ".", alive: "O" }, out)
}
