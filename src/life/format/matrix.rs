//! A matrix of 0 and 1, as a class exercise or a spreadsheet has it. It is a board with dead edges.
//!
//! A title and a line that gives the size may come before the rows. A matrix is written as a
//! picture whose symbols are `0` and `1`.

use super::syntax::{Line, raw_lines};
use crate::life::tiling::TILE_WIDTH;
use crate::life::{Board, Cells, Extent, PatternError, ReadError, Rule, RuleSpec, World};
use crate::text::{SEPARATORS, excerpt, whole_number};

/// Letters that people type for a 0 or a 1, and that are therefore no sign of a title.
const DIGIT_LOOKALIKES: &str = "OolIxX";

/// One row as it was written.
struct Row {
    /// How many empty spreadsheet columns come before the first cell.
    indent: usize,
    cells: Vec<bool>,
}

/// The rows that have been read so far, with the first cell at the origin.
#[derive(Default)]
struct Matrix {
    cells: Cells,
    extent: Extent,
    /// The first row's indent, which every other row must have too.
    indent: usize,
}

/// Whether a line has digits, and nothing that a row of numbers would not have.
pub fn looks_like_row(line: &str) -> bool {
    let is_numeric = line.chars().all(|c| c.is_ascii_digit() || is_filler(c) || ".E+".contains(c));
    is_numeric && line.contains(|c: char| c.is_ascii_digit())
}

/// Reads the rows, below any title and any line that gives the size.
pub fn read(text: &str) -> Result<World, ReadError> {
    let mut lines = lines_below_title(text).peekable();
    let Some(first) = lines.next() else {
        return Err(PatternError::NoPattern.at_line(1));
    };
    let stated = stated_size(first, lines.peek().copied());

    let mut matrix = Matrix::default();
    if stated.is_none() {
        matrix.add_row(first.text).map_err(|cause| cause.at_line(first.number))?;
    }
    for line in lines {
        matrix.add_row(line.text).map_err(|cause| cause.at_line(line.number))?;
    }
    matrix.into_world(stated).map_err(|cause| cause.at_line(first.number))
}

impl Matrix {
    /// Reads one more row, which must have the shape of the first.
    fn add_row(&mut self, line: &str) -> Result<(), PatternError> {
        let row = read_row(line)?;
        if self.extent.height == 0 {
            self.extent.width = row.cells.len() as i64;
            self.indent = row.indent;
        }
        let expected = self.extent.width as usize;
        if row.cells.len() != expected {
            return Err(PatternError::Ragged { found: row.cells.len(), expected });
        }
        // A row that starts in another column means that some cell was left empty.
        if row.indent != self.indent {
            return Err(PatternError::Unexpected(String::new()));
        }
        for (index, chunk) in row.cells.chunks(TILE_WIDTH as usize).enumerate() {
            let x = index as i64 * TILE_WIDTH;
            self.cells.add_word(x, self.extent.height, pack(chunk))?;
        }
        self.extent.height += 1;
        Ok(())
    }

    /// Puts the cells on a board of their size. A stated size may give the sides in either order.
    fn into_world(self, stated: Option<Extent>) -> Result<World, PatternError> {
        let board = Board::new(self.extent, false).ok_or(PatternError::NoPattern)?;
        let turned = Extent { width: self.extent.height, height: self.extent.width };
        if stated.is_some_and(|stated| stated != self.extent && stated != turned) {
            return Err(PatternError::WrongSize(self.extent));
        }
        let corner = board.area().corner();
        let cells = self.cells.shifted(corner.x, corner.y)?;
        World::new(RuleSpec { rule: Rule::LIFE, board: Some(board) }, cells)
    }
}

/// Makes a word of up to 64 cells, with the first in the lowest bit.
fn pack(cells: &[bool]) -> u64 {
    let mut word = 0;
    for (bit, &alive) in cells.iter().enumerate() {
        word |= u64::from(alive) << bit;
    }
    word
}

/// The lines from the size or the first row on, without blank lines and comments.
fn lines_below_title(text: &str) -> impl Iterator<Item = Line<'_>> {
    raw_lines(text)
        .filter(|line| !line.text.chars().all(is_filler) && !is_comment(line.text))
        .skip_while(|line| is_title(line.text) && read_size(line.text).is_none())
}

/// Whether a line is a comment, and not a row that starts with a spreadsheet's error.
fn is_comment(line: &str) -> bool {
    if !line.trim_start().starts_with(['#', '!']) {
        return false;
    }
    is_title(line) || !line.contains(['0', '1'])
}

/// Whether a line is words, and not a row with a slip in it, such as `O1O` or `#REF!,1,0`.
fn is_title(line: &str) -> bool {
    let letters = line.matches(|c: char| c.is_alphabetic() && !DIGIT_LOOKALIKES.contains(c));
    let digits = line.matches(['0', '1']);
    let has_cell =
        line.split(SEPARATORS).any(|field| matches!(field.trim_matches(is_filler), "0" | "1"));
    letters.count() > digits.count() && !has_cell
}

/// Whether a character is one that goes around cells, and is never part of one.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || c == '"' || SEPARATORS.contains(&c)
}

/// The size that the first line states. `None` if that line is a row.
fn stated_size(first: Line, second: Option<Line>) -> Option<Extent> {
    let size = read_size(first.text)?;
    let Ok(first_row) = read_row(first.text) else {
        return Some(size);
    };
    // A line such as `10` could be either. It is a size only above a row of another length.
    let second_row = read_row(second?.text).ok()?;
    if second_row.cells.len() == first_row.cells.len() { None } else { Some(size) }
}

/// Reads a line such as `20`, `20 10` or `20x10`.
fn read_size(line: &str) -> Option<Extent> {
    let mut fields = line
        .split(|c| is_filler(c) || matches!(c, 'x' | 'X' | '×'))
        .filter(|field| !field.is_empty());
    let width = read_side(fields.next()?)?;
    let height = match fields.next() {
        Some(field) => read_side(field)?,
        None => width,
    };
    if fields.next().is_some() {
        return None;
    }
    Some(Extent { width, height })
}

/// Reads one side of a size. Digits that start with 0 are cells, and never a side.
fn read_side(field: &str) -> Option<i64> {
    if field.starts_with('0') {
        return None;
    }
    field.parse().ok()
}

/// Reads a row whose cells have a separator, spaces or nothing between them.
fn read_row(line: &str) -> Result<Row, PatternError> {
    let unindented = line.trim_start_matches(is_filler);
    let margin = &line[..line.len() - unindented.len()];
    let indent = margin.matches(SEPARATORS).count();

    let fields = unindented.trim_end_matches(is_filler);
    // The comma is tried last, since beside another separator it is a decimal comma.
    let separator = SEPARATORS.into_iter().rfind(|&separator| fields.contains(separator));
    let cells = if let Some(separator) = separator {
        read_cells(fields.split(separator))?
    } else if fields.contains(char::is_whitespace) {
        read_cells(fields.split_whitespace())?
    } else {
        let single_characters = fields.split_inclusive(|_| true);
        read_cells(single_characters)?
    };
    Ok(Row { indent, cells })
}

/// Reads each field as 0 or 1, also where a spreadsheet has written `"1"` or `1.0`.
fn read_cells<'a>(fields: impl Iterator<Item = &'a str>) -> Result<Vec<bool>, PatternError> {
    let mut cells = Vec::new();
    for field in fields {
        match whole_number(field.trim_matches(is_filler)) {
            Some(0) => cells.push(false),
            Some(1) => cells.push(true),
            _ => return Err(PatternError::Unexpected(excerpt(field.trim()))),
        }
    }
    Ok(cells)
}
