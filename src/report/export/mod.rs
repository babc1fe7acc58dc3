//! Turns a row into the text of a format, with a file for each.

pub mod csv;
pub mod json;
pub mod table;

use std::cell::Cell;

use strum::{EnumString, IntoStaticStr, VariantArray};

pub use self::table::TableCell;
use super::Row;

/// How a report is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Format {
    Table,
    Csv,
    Json,
    /// CSV for a Spanish spreadsheet: `;`, decimal commas and a BOM.
    Semicolon,
}

thread_local! {
    /// serde gives a field no way to ask which format it is going into, so each exporter says so here.
    static BEING_WRITTEN: Cell<Format> = const { Cell::new(Format::Json) };
}

impl Format {
    /// The format of the row that this thread is serialising.
    pub(super) fn being_written() -> Self {
        BEING_WRITTEN.get()
    }

    /// Tells the fields of the next row that this is their format.
    fn begin_row(self) {
        BEING_WRITTEN.set(self);
    }
}

/// The names of a report's columns, in order.
pub fn columns(sample: &impl Row) -> Vec<String> {
    fields(sample).into_iter().map(|(name, _)| name).collect()
}

/// A row's fields by name, in the order of the struct.
fn fields(row: &impl Row) -> serde_json::Map<String, serde_json::Value> {
    match serde_json::to_value(row) {
        Ok(serde_json::Value::Object(fields)) => fields,
        _ => unreachable!("a row is a struct with named fields"),
    }
}
