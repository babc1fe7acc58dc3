//! The numbers that pandas, R or a person puts above a grid's columns and before its rows.

use super::row::{Kind, Row, separator_of};
use crate::life::format::syntax::{Line, is_filler};

/// Fewer numbers than this, such as `0,1`, could be cells.
const FEWEST: usize = 3;

/// Removes a first row and a first column that count up from 0 or 1. Says whether it found any.
pub fn remove(rows: &mut Vec<Row>) -> bool {
    let Some(top) = rows.first() else {
        return false;
    };
    let fields = top.line.text.split(is_filler).filter(|field| !field.is_empty());
    let columns = count_up(fields);
    // An empty corner shows that both are labels, however few they are.
    let has_corner = top.line.text.starts_with([',', ';', '\t']) && columns > 0;
    let has_both = has_corner && numbered_rows(&rows[1..]) > 0 && is_full(&rows[1..]);
    let has_top = has_both || columns >= FEWEST;
    if has_top {
        rows.remove(0);
    }
    let has_side = has_both || numbered_rows(rows) >= FEWEST;
    if has_side {
        for row in rows.iter_mut().filter(|row| is_cells(row)) {
            let text = Labelled::split(row.line.text).cells;
            *row = Row::new(Line { text, ..row.line }, row.blanks_above);
        }
    }
    has_top || has_side
}

/// A line, divided after its first field.
struct Labelled<'a> {
    label: &'a str,
    cells: &'a str,
}

impl<'a> Labelled<'a> {
    /// Divides at the first separator or space. A line with neither has no label.
    fn split(text: &'a str) -> Self {
        let separator = separator_of(text).unwrap_or(' ');
        match text.trim_start_matches(' ').split_once(separator) {
            Some((label, cells)) => Self { label: label.trim_matches(is_filler), cells },
            None => Self { label: "", cells: text },
        }
    }
}

/// Whether a line has anything that could be a cell.
fn is_cells(row: &Row) -> bool {
    row.kind != Kind::Words && !row.is_empty()
}

/// Whether no row has an empty field.
fn is_full(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.kind != Kind::Fields || !row.symbols.contains(' '))
}

/// How many rows there are if each starts with its number, and otherwise 0.
fn numbered_rows(rows: &[Row]) -> usize {
    let with_cells = rows.iter().filter(|row| is_cells(row));
    count_up(with_cells.map(|row| Labelled::split(row.line.text).label))
}

/// How many labels there are if they count up from 0 or 1, and otherwise 0.
fn count_up<'a>(labels: impl Iterator<Item = &'a str>) -> usize {
    let mut start = 0;
    let mut count = 0;
    for label in labels {
        if count == 0 && label == "1" {
            start = 1;
        }
        if label != (start + count).to_string() {
            return 0;
        }
        count += 1;
    }
    count
}
