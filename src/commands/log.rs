//! `flota log`: the logs of one or more games as a single report.

use std::path::PathBuf;

use clap::Args;

use super::shared::flags::ReportFlags;
use super::shared::log_scan::{self, LogScan};
use super::shared::selection::Selection;
use super::shared::{Context, Outcome, values};
use crate::report::export::Format;
use crate::report::log;
use crate::store::Folder;

/// The options of `log`.
#[derive(Args, Clone, Debug)]
pub struct Options {
    #[command(flatten)]
    selection: Selection,
    #[arg(long, value_parser = values::among(&[Format::Csv, Format::Semicolon, Format::Json]))]
    format: Option<Format>,
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// Prints the games as flota would have written them, whatever has been done to their files.
pub fn run(context: &mut Context, options: &Options) -> Outcome {
    if options.selection == Selection::default() {
        // Asking for the last game is a failure while there is none.
        log_scan::last_game(context)?;
    }
    let format = options.format.unwrap_or(Format::Csv);
    let flags = ReportFlags { format: Some(format), output: options.output.clone() };
    let mut report = flags.printer(context)?.with_columns_of(&log::blank_row());
    let mut scan = LogScan::new(Folder::Finished);
    scan.each(context, &options.selection.or_last(1), |context, id, record| {
        for row in log::rows(id, record, format) {
            report.add(&mut context.console, &row)?;
        }
        Ok(())
    })?;
    report.finish(&mut context.console)?;
    scan.finish()
}
