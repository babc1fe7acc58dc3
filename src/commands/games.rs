//! `flota games`: the list of games, oldest first.

use clap::Args;

use super::shared::flags::FormatFlag;
use super::shared::log_scan::LogScan;
use super::shared::{Context, Outcome, values};
use crate::report::games::GameRow;
use crate::store::Folder;
use crate::ui::ReportPrinter;

/// The options of `games`.
#[derive(Args, Clone, Copy, Debug)]
pub struct Options {
    #[arg(long, value_name = "N", value_parser = values::count)]
    last: Option<usize>,
    #[arg(long)]
    unfinished: bool,
    #[command(flatten)]
    format: FormatFlag,
}

/// Lists the finished games, or else the unfinished ones.
pub fn run(context: &mut Context, options: Options) -> Outcome {
    let folder = if options.unfinished { Folder::Unfinished } else { Folder::Finished };
    let mut report = ReportPrinter::new(&context.console, options.format.format);
    let mut scan = LogScan::default();
    for log in scan.list(context, folder, options.last)? {
        if let Some(record) = scan.read(context, &log) {
            report.add(&mut context.console, &GameRow::new(&log.id, &record))?;
        }
    }
    report.finish(&mut context.console)?;
    scan.finish()
}
