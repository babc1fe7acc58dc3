//! A matrix of 0 and 1, as a class exercise or a spreadsheet has it. It is a board with dead edges.

use super::Located;
use crate::life::{Board, Cells, Extent, PatternError, Rule, RuleSpec, World};
use crate::text::{SEPARATORS, excerpt, whole_number};

/// Whether a line has digits, and nothing that a row of numbers would not have.
pub fn looks_like_row(line: &str) -> bool {
    line.chars().all(|c| c.is_ascii_digit() || is_filler(c) || ".E+".contains(c))
        && line.contains(|c: char| c.is_ascii_digit())
}

/// Whether a line is words, and not a row with a slip in it, such as `O1O` or `#REF!,1,0`.
fn is_title(line: &str) -> bool {
    let is_wordy = |c: char| c.is_alphabetic() && !"OolIxX".contains(c);
    let has_cell =
        line.split(SEPARATORS).any(|field| matches!(field.trim_matches(is_filler), "0" | "1"));
    line.matches(is_wordy).count() > line.matches(['0', '1']).count() && !has_cell
}

/// What is around cells, and never part of one.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || c == '"' || SEPARATORS.contains(&c)
}

/// Reads the rows, below any title and any line that gives the size.
pub fn read(text: &str) -> Result<World, Located> {
    let is_comment = |line: &str| {
        line.trim_start().starts_with(['#', '!']) && (is_title(line) || !line.contains(['0', '1']))
    };
    let rows = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.chars().all(is_filler) && !is_comment(line));
    let mut rows = rows.skip_while(|(_, line)| is_title(line) && sizes(line).is_none()).peekable();
    let (first_at, first) = rows.next().ok_or((1, PatternError::NoPattern))?;

    // `10` may be a size or a row. It is a row if it is as long as the next.
    let width_of = |line| row(line).ok().map(|(_, cells)| cells.len());
    let is_row = width_of(first).is_some_and(|width| {
        rows.peek().is_none_or(|(_, next)| width_of(next).is_none_or(|next| next == width))
    });
    let stated = sizes(first).filter(|_| !is_row);
    let (mut cells, mut shape, mut height) = (Cells::default(), None, 0);
    for (at, line) in stated.is_none().then_some((first_at, first)).into_iter().chain(rows) {
        let (indent, row) = row(line).map_err(|why| (at, why))?;
        let (first_indent, expected) = *shape.get_or_insert((indent, row.len()));
        if (indent, row.len()) != (first_indent, expected) {
            return Err((
                at,
                if row.len() == expected {
                    PatternError::Unexpected(String::new())
                } else {
                    PatternError::Ragged { found: row.len(), expected }
                },
            ));
        }
        for (x, word) in (0..).step_by(64).zip(row.chunks(64)) {
            let bits = word.iter().rev().fold(0, |bits, &alive| bits << 1 | u64::from(alive));
            cells.add_word(x, height, bits).map_err(|why| (at, why))?;
        }
        height += 1;
    }

    let extent = Extent { width: shape.map_or(0, |(_, width)| width as i64), height };
    let board = Board::new(extent, false).ok_or((first_at, PatternError::NoPattern))?;
    if stated
        .is_some_and(|sides| sides != [extent.width, height] && sides != [height, extent.width])
    {
        return Err((first_at, PatternError::WrongSize(extent)));
    }
    let cells =
        cells.shifted(board.area().left, board.area().top).map_err(|why| (first_at, why))?;
    World::new(RuleSpec { rule: Rule::LIFE, board: Some(board) }, cells)
        .map_err(|why| (first_at, why))
}

/// The sides on a line such as `20`, `20 10` or `20x10`.
fn sizes(line: &str) -> Option<[i64; 2]> {
    let fields = line
        .split(|c| is_filler(c) || matches!(c, 'x' | 'X' | '×'))
        .filter(|field| !field.is_empty());
    match fields
        .take(3)
        .map(|field| field.parse().ok().filter(|_| !field.starts_with('0')))
        .collect::<Option<Vec<i64>>>()?[..]
    {
        [side] => Some([side, side]),
        [one, other] => Some([one, other]),
        _ => None,
    }
}

/// A row's cells, after how many empty spreadsheet columns.
fn row(line: &str) -> Result<(usize, Vec<bool>), PatternError> {
    let inner = line.trim_matches(is_filler);
    let indent =
        line[..line.len() - line.trim_start_matches(is_filler).len()].matches(SEPARATORS).count();
    let cell = |field: &str| match whole_number(field.trim_matches(is_filler)) {
        Some(state @ 0..=1) => Ok(state == 1),
        _ => Err(PatternError::Unexpected(excerpt(field.trim()))),
    };
    let cells: Result<Vec<bool>, PatternError> =
        match SEPARATORS.into_iter().rev().find(|&separator| inner.contains(separator)) {
            Some(separator) => inner.split(separator).map(cell).collect(),
            None if inner.contains(char::is_whitespace) => {
                inner.split_whitespace().map(cell).collect()
            }
            None => inner.split_inclusive(|_| true).map(cell).collect(),
        };
    Ok((indent, cells?))
}
