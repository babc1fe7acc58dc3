//! A table that is printed row by row, for a report whose rows are slow to come.

use std::io::{self, Write};

use super::table;
use crate::report::Row;
use crate::report::export::{self, TableCell};
use crate::ui::Console;

/// How the line between a table's head and its rows starts.
const RULE_UNDER_HEAD: char = '╞';

/// A table whose head has been printed. Each row is laid out under the widest one, which is not
/// printed itself, so that all get the same columns.
pub struct GrowingTable {
    columns: Vec<String>,
    widest: Vec<TableCell>,
    width: Option<usize>,
    /// The lines that the head and the widest row take.
    lines_above: usize,
    bottom_rule: String,
}

impl GrowingTable {
    /// Prints the head of a table in which no row will be wider than `widest`.
    pub fn start(console: &mut Console, widest: &impl Row) -> io::Result<Self> {
        let columns = export::columns(widest);
        let widest = export::table::cells(widest);
        let width = console.width();
        let sample = table::upright(&columns, std::slice::from_ref(&widest), width);
        let mut lines: Vec<&str> = sample.lines().collect();
        let bottom_rule = lines.pop().unwrap_or_default().to_owned();
        for line in &lines {
            writeln!(console.out(), "{line}")?;
            if line.starts_with(RULE_UNDER_HEAD) {
                break;
            }
        }
        Ok(Self { columns, widest, width, lines_above: lines.len(), bottom_rule })
    }

    /// Prints one more row.
    pub fn add(&self, console: &mut Console, row: &impl Row) -> io::Result<()> {
        let rows = [self.widest.clone(), export::table::cells(row)];
        let text = table::upright(&self.columns, &rows, self.width);
        let mut lines: Vec<&str> = text.lines().skip(self.lines_above).collect();
        lines.pop();
        writeln!(console.out(), "{}", lines.join("\n"))
    }

    /// Closes the table's frame.
    pub fn finish(self, console: &mut Console) -> io::Result<()> {
        writeln!(console.out(), "{}", self.bottom_rule)
    }
}
