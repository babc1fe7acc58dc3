//! Rows as the cells of a table, which `ui` then translates and lines up.

use serde::{Deserialize, Serialize};

use super::{Format, fields};
use crate::report::Row;

/// One field, with as much of its type as a table needs to show it well.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TableCell {
    /// Digits with a decimal point, which some languages write as a comma.
    Decimal(String),
    /// One of flota's own words, to be translated.
    Word(String),
    #[serde(untagged)]
    Count(u64),
    #[serde(untagged)]
    Text(String),
    /// A figure that is not defined.
    #[serde(untagged)]
    Empty,
}

/// The cells of a row, in the order of the columns.
pub fn cells(row: &impl Row) -> Vec<TableCell> {
    Format::Table.begin_row();
    let mut cells = Vec::new();
    for (_, value) in fields(row) {
        // Any other field is a `bool`, whose two values are words like flota's own.
        let as_word = |_| TableCell::Word(value.to_string());
        cells.push(TableCell::deserialize(&value).unwrap_or_else(as_word));
    }
    cells
}
