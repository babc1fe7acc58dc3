//! A report as a table for people: translated, lined up, and no wider than the terminal.

use comfy_table::{Cell, CellAlignment, ContentArrangement, Table, presets};

use crate::report::export::TableCell;
use crate::ui::i18n;

/// A table with the names of the columns at the top.
pub fn upright(columns: &[String], rows: &[Vec<TableCell>], width: Option<usize>) -> String {
    let mut table = empty_table(width);
    table.set_header(columns.iter().map(|column| label(column)));
    for row in rows {
        table.add_row(row.iter().map(aligned));
    }
    for column in table.column_iter_mut() {
        column.set_padding((0, 0));
    }
    table.trim_fmt()
}

/// A table with a line for each of the report's columns. One with only blank text is left out.
pub fn sideways(columns: &[String], rows: &[Vec<TableCell>], width: Option<usize>) -> String {
    let blank = TableCell::Text(String::new());
    let mut table = empty_table(width);
    for (index, column) in columns.iter().enumerate() {
        if rows.iter().all(|row| row[index] == blank) {
            continue;
        }
        let mut line = vec![Cell::new(label(column))];
        for row in rows {
            line.push(Cell::new(text(&row[index])).set_alignment(CellAlignment::Right));
        }
        table.add_row(line);
    }
    for column in table.column_iter_mut().skip(1) {
        column.set_padding((0, 1));
    }
    table.trim_fmt()
}

/// A column's name in the language being spoken.
pub fn label(column: &str) -> String {
    i18n::lookup(&format!("column-{column}")).unwrap_or_else(|| column.into())
}

/// What a cell says in the language being spoken.
pub fn text(cell: &TableCell) -> String {
    match cell {
        TableCell::Empty => "-".into(),
        TableCell::Count(count) => count.to_string(),
        TableCell::Decimal(digits) => i18n::with_decimal_mark(digits),
        TableCell::Word(word) => i18n::word(word),
        TableCell::Text(text) => text.clone(),
    }
}

/// A cell with figures to the right, and words to the left.
fn aligned(cell: &TableCell) -> Cell {
    let alignment = match cell {
        TableCell::Word(_) | TableCell::Text(_) => CellAlignment::Left,
        _ => CellAlignment::Right,
    };
    Cell::new(text(cell)).set_alignment(alignment)
}

/// A table with no rows yet, which keeps within a width if there is one.
fn empty_table(width: Option<usize>) -> Table {
    let mut table = Table::new();
    table.load_style(presets::UTF8_BORDERS_ONLY);
    if let Some(width) = width {
        table.set_content_arrangement(ContentArrangement::Dynamic).set_width(width as u16);
    }
    table
}
