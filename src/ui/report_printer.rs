//! Prints a report in the format that was asked for, row by row, so that its length costs no memory.

use std::io::{self, Write};
use std::marker::PhantomData;

use super::Console;
use super::plain::table;
use crate::report::Row;
use crate::report::export::{self, Format, TableCell, csv, json};

/// The rows that a table gathers to line their columns up. It then goes on under a new header.
const PAGE_ROWS: usize = 1000;

/// A report that is being printed, whose rows are of type `R`.
pub struct ReportPrinter<R> {
    format: Format,
    rows_added: usize,
    /// The rows of a table that have not been printed yet.
    page: Vec<Vec<TableCell>>,
    row_type: PhantomData<R>,
}

impl<R: Row> ReportPrinter<R> {
    /// Without a format, it is a table on a terminal and CSV elsewhere.
    pub fn new(console: &Console, format: Option<Format>) -> Self {
        let usual = if console.is_terminal() { Format::Table } else { Format::Csv };
        let format = format.unwrap_or(usual);
        Self { format, rows_added: 0, page: Vec::new(), row_type: PhantomData }
    }

    /// Prints a whole report of one row: an object in JSON, and a line for each column in a table.
    pub fn print_only(mut self, console: &mut Console, row: &R) -> io::Result<()> {
        if self.format == Format::Json {
            return writeln!(console.out(), "{}", json::object(row));
        }
        self.add(console, row)?;
        self.finish_sideways(console)
    }

    /// Adds a row. Nothing is printed before the first, so a command that fails early prints nothing.
    pub fn add(&mut self, console: &mut Console, row: &R) -> io::Result<()> {
        match self.format {
            Format::Table => {
                if self.page.len() == PAGE_ROWS {
                    self.print_page(console)?;
                }
                self.page.push(export::table::cells(row));
            }
            Format::Json => {
                let before = json::before_element(self.rows_added);
                write!(console.out(), "{before}{}", json::object(row))?;
            }
            Format::Csv | Format::Semicolon => {
                self.print_header_once(console)?;
                write!(console.out(), "{}", csv::line(row, self.format))?;
            }
        }
        self.rows_added += 1;
        Ok(())
    }

    /// Ends the report, which has its header even with no rows.
    pub fn finish(mut self, console: &mut Console) -> io::Result<()> {
        match self.format {
            Format::Table => self.print_page(console),
            Format::Json => write!(console.out(), "{}", json::end_of_array(self.rows_added)),
            Format::Csv | Format::Semicolon => self.print_header_once(console),
        }
    }

    /// Ends a report of a few long rows, which a table turns into columns to fit a terminal.
    pub fn finish_sideways(self, console: &mut Console) -> io::Result<()> {
        if self.format != Format::Table {
            return self.finish(console);
        }
        let text = table::sideways(&export::columns::<R>(), &self.page, console.width());
        writeln!(console.out(), "{text}")
    }

    /// Prints the header of a CSV, unless a row has been printed under it already.
    fn print_header_once(&self, console: &mut Console) -> io::Result<()> {
        if self.rows_added == 0 {
            write!(console.out(), "{}", csv::header::<R>(self.format))?;
        }
        Ok(())
    }

    /// Prints the rows that a table has gathered, and lets them go.
    fn print_page(&mut self, console: &mut Console) -> io::Result<()> {
        let text = table::upright(&export::columns::<R>(), &self.page, console.width());
        self.page.clear();
        writeln!(console.out(), "{text}")
    }
}
