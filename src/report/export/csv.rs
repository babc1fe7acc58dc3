//! Rows as CSV, with commas or with semicolons.
//!
//! Each line is made in memory, because the csv crate would hide a closed pipe in an error of its own.

use serde::Serialize;

use super::Format;

/// Tells a spreadsheet that the file is UTF-8.
const BOM: &str = "\u{feff}";

/// The start of the file: the names of the columns.
pub fn header(columns: &[String], format: Format) -> String {
    let names = line(&columns, format);
    if format == Format::Semicolon { format!("{BOM}{names}") } else { names }
}

/// One row, with its line end.
pub fn line(row: &impl Serialize, format: Format) -> String {
    format.begin_row();
    let mut writer = csv::WriterBuilder::new()
        .delimiter(if format == Format::Semicolon { b';' } else { b',' })
        .has_headers(false)
        .buffer_capacity(256)
        .from_writer(Vec::new());
    writer.serialize(row).expect("a row is flat, and memory takes it");
    let bytes = writer.into_inner().expect("memory takes it");
    String::from_utf8(bytes).expect("every field is text")
}
