//! `flota log`: the logs of one or more games as a single CSV.

use std::path::PathBuf;

use clap::Args;

use super::shared::log_scan::{self, LogScan};
use super::shared::{Context, Outcome, values};
use crate::report::export::Format;
use crate::report::log;
use crate::store::{Folder, LogFile};
use crate::ui::ReportPrinter;

/// The options of `log`.
#[derive(Args, Clone, Debug)]
pub struct Options {
    #[arg(value_name = "GAME", conflicts_with_all = ["last", "all"])]
    games: Vec<PathBuf>,
    #[arg(long, value_name = "N", value_parser = values::count, conflicts_with = "all")]
    last: Option<usize>,
    #[arg(long)]
    all: bool,
    #[arg(long, value_parser = values::among(&[Format::Csv, Format::Semicolon]))]
    format: Option<Format>,
}

/// Prints the games as flota would have written them, whatever has been done to their files.
pub fn run(context: &mut Context, options: &Options) -> Outcome {
    let mut scan = LogScan::default();
    let mut report = ReportPrinter::new(&context.console, options.format.or(Some(Format::Csv)));
    for file in wanted_logs(context, &mut scan, options)? {
        // With one game asked for, there is no rest to report on: its fault is a failure.
        let record =
            if options.games.len() == 1 { Some(file.read()?) } else { scan.read(context, &file) };
        let Some(record) = record else { continue };
        for row in log::rows(&file.id, &record) {
            report.add(&mut context.console, &row)?;
        }
    }
    report.finish(&mut context.console)?;
    scan.finish()
}

/// The logs that were named, or else the last few, or else the last one.
fn wanted_logs(
    context: &mut Context,
    scan: &mut LogScan,
    options: &Options,
) -> Outcome<Vec<LogFile>> {
    if !options.games.is_empty() {
        return options.games.iter().map(|game| log_scan::find(context, Some(game))).collect();
    }
    if options.all || options.last.is_some() {
        return scan.list(context, Folder::Finished, options.last);
    }
    // This fails if there is no game at all.
    log_scan::find(context, None)?;
    scan.list(context, Folder::Finished, Some(1))
}
