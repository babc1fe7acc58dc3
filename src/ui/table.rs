//! Writes a report's rows as a table, as CSV of two dialects, or as JSON.

use std::io::{self, Write};

use comfy_table::{CellAlignment, ContentArrangement, presets};
use jiff::tz::TimeZone;
use serde::Serializer;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Console, i18n};
use crate::game::notation;
use crate::report::Value;
use crate::text::printable;

/// Rows that are gathered to line their columns up. A longer table goes on under a new header.
const PAGE_ROWS: usize = 1000;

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

/// A report being written row by row, so that its length costs no memory.
pub struct Table {
    format: Format,
    columns: Vec<&'static str>,
    written: usize,
    waiting: Vec<Vec<Value>>,
}

impl Table {
    /// Without a format, it is a table on a terminal and CSV elsewhere.
    pub fn new(console: &Console, format: Option<Format>, columns: &[&'static str]) -> Self {
        let format =
            format.unwrap_or(if console.is_terminal() { Format::Table } else { Format::Csv });
        Self { format, columns: columns.to_vec(), written: 0, waiting: Vec::new() }
    }

    /// Writes a report that is one row: an object in JSON, and a name and value to a line in a table.
    pub fn only_row(self, console: &mut Console, row: Vec<Value>) -> io::Result<()> {
        match self.format {
            Format::Json => writeln!(console.out(), "{}", self.object(&row)?),
            Format::Table => self.write_sideways(console, &[row]),
            Format::Csv | Format::Semicolon => console.out().write_all(&self.csv(&[row])?),
        }
    }

    /// Adds a row.
    pub fn row(&mut self, console: &mut Console, row: Vec<Value>) -> io::Result<()> {
        self.waiting.push(row);
        if self.waiting.len() == PAGE_ROWS { self.write_waiting(console) } else { Ok(()) }
    }

    /// Ends the report, which has its header even with no rows.
    pub fn finish(mut self, console: &mut Console) -> io::Result<()> {
        if self.written == 0 || !self.waiting.is_empty() {
            self.write_waiting(console)?;
        }
        match self.format {
            Format::Json => {
                writeln!(console.out(), "{}]", if self.written == 0 { "[" } else { "\n" })
            }
            _ => Ok(()),
        }
    }

    /// Ends a report of a few long rows, which a table turns into columns to fit a terminal.
    pub fn finish_sideways(self, console: &mut Console) -> io::Result<()> {
        if self.format == Format::Table {
            self.write_sideways(console, &self.waiting)
        } else {
            self.finish(console)
        }
    }

    /// A table with a line for each of the report's columns. One with an empty fleet is left out.
    fn write_sideways(&self, console: &mut Console, rows: &[Vec<Value>]) -> io::Result<()> {
        let mut table = new_table(console);
        for (index, column) in self.columns.iter().enumerate() {
            let values = rows.iter().map(|row| &row[index]);
            if values.clone().any(|value| *value != Value::Lengths(Vec::new())) {
                let cells =
                    values.map(|value| for_people(value).set_alignment(CellAlignment::Right));
                table.add_row([label(column).into()].into_iter().chain(cells));
            }
        }
        table.column_iter_mut().skip(1).for_each(|column| _ = column.set_padding((0, 1)));
        writeln!(console.out(), "{}", table.trim_fmt())
    }

    /// Writes the rows gathered so far.
    fn write_waiting(&mut self, console: &mut Console) -> io::Result<()> {
        let rows = std::mem::take(&mut self.waiting);
        match self.format {
            Format::Table => {
                let mut table = new_table(console);
                table.set_header(self.columns.iter().map(|column| label(column)));
                table.add_rows(rows.iter().map(|row| row.iter().map(for_people)));
                table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 0)));
                writeln!(console.out(), "{}", table.trim_fmt())?;
            }
            Format::Json => {
                for (number, row) in (self.written..).zip(&rows) {
                    write!(
                        console.out(),
                        "{}\n  {}",
                        if number == 0 { "[" } else { "," },
                        self.object(row)?
                    )?;
                }
            }
            Format::Csv | Format::Semicolon => console.out().write_all(&self.csv(&rows)?)?,
        }
        self.written += rows.len();
        Ok(())
    }

    /// Rows as CSV, under the header if they are the first. They go through memory, because the
    /// csv crate would hide a closed pipe in an error of its own.
    fn csv(&self, rows: &[Vec<Value>]) -> io::Result<Vec<u8>> {
        let spanish = self.format == Format::Semicolon;
        let start = if spanish && self.written == 0 { "\u{feff}" } else { "" };
        let mut writer = csv::WriterBuilder::new()
            .delimiter(if spanish { b';' } else { b',' })
            .from_writer(Vec::from(start));
        if self.written == 0 {
            writer.write_record(&self.columns)?;
        }
        for row in rows {
            writer.write_record(row.iter().map(|value| match value {
                Value::Decimal(..) if spanish => plain(value).replace('.', ","),
                Value::Text(text) => inert(text),
                _ => plain(value),
            }))?;
        }
        writer.into_inner().map_err(csv::IntoInnerError::into_error)
    }

    /// A row as a JSON object, with its keys in the order of the columns.
    fn object(&self, row: &[Value]) -> io::Result<String> {
        let json = |value: &Value| match value {
            Value::Empty => serde_json::Value::Null,
            Value::Count(count) => (*count).into(),
            Value::Coded(number, _) => (*number).into(),
            Value::Decimal(..) => plain(value).parse::<f64>().ok().into(),
            Value::Lengths(lengths) => lengths.clone().into(),
            Value::Word(_) | Value::Text(_) | Value::Time(_) => plain(value).into(),
        };
        let mut bytes = Vec::new();
        serde_json::Serializer::new(&mut bytes)
            .collect_map(self.columns.iter().zip(row.iter().map(json)))?;
        Ok(String::from_utf8_lossy(&bytes).into())
    }
}

/// An empty table that keeps within a terminal.
fn new_table(console: &Console) -> comfy_table::Table {
    let mut table = comfy_table::Table::new();
    table.load_style(presets::UTF8_BORDERS_ONLY);
    if let Some(width) = console.width() {
        table.set_content_arrangement(ContentArrangement::Dynamic).set_width(width as u16);
    }
    table
}

/// A column's name in the language being spoken.
fn label(column: &str) -> String {
    i18n::lookup(&format!("column-{column}")).unwrap_or_else(|| column.into())
}

/// A value as a table shows it: translated, in local time, and with figures to the right.
fn for_people(value: &Value) -> comfy_table::Cell {
    let figure = |text: String| comfy_table::Cell::new(text).set_alignment(CellAlignment::Right);
    match value {
        Value::Empty => figure("-".into()),
        Value::Count(_) => figure(plain(value)),
        Value::Decimal(number, places) => figure(i18n::decimal(*number, *places)),
        Value::Word(word) | Value::Coded(_, word) => i18n::word(word).into(),
        Value::Time(time) => {
            TimeZone::system().to_datetime(*time).strftime("%Y-%m-%d %H:%M").into()
        }
        Value::Text(_) | Value::Lengths(_) => plain(value).into(),
    }
}

/// A value as a script reads it.
fn plain(value: &Value) -> String {
    match value {
        Value::Empty => String::new(),
        Value::Count(count) => count.to_string(),
        Value::Coded(number, _) => number.to_string(),
        Value::Decimal(number, places) => format!("{number:.places$}"),
        Value::Word(word) => (*word).into(),
        Value::Text(text) => printable(text),
        Value::Lengths(lengths) => notation::write_lengths(lengths),
        Value::Time(time) => time.to_string(),
    }
}

/// Text that no spreadsheet takes for a formula, whichever separator it is opened with: an
/// apostrophe goes before each sign that could start a field.
fn inert(text: &str) -> String {
    let (mut safe, mut at_start) = (String::new(), true);
    for c in printable(text).chars() {
        if at_start && matches!(c, '=' | '+' | '-' | '@') {
            safe.push('\'');
        }
        at_start = matches!(c, ',' | ';') || (at_start && (c.is_whitespace() || c == '"'));
        safe.push(c);
    }
    safe
}
