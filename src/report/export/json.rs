//! Rows as JSON.

use super::Format;
use crate::report::Row;

/// A row as an object on one line, with its keys in the order of the columns.
pub fn object(row: &impl Row) -> String {
    Format::Json.begin_row();
    serde_json::to_string(row).expect("a row is a struct with named fields")
}

/// What goes before the object at an index of an array. Each object gets a line of its own.
pub fn before_element(index: usize) -> &'static str {
    if index == 0 { "[\n  " } else { ",\n  " }
}

/// What closes an array of so many objects.
pub fn end_of_array(length: usize) -> &'static str {
    if length == 0 { "[]\n" } else { "\n]\n" }
}
