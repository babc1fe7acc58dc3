//! `flota games`: the list of games, oldest first.

use clap::Args;

use super::flags::{self, FormatFlag};
use super::survey::LogScan;
use super::{Context, Outcome};
use crate::report::games;
use crate::store::Folder;
use crate::ui::Table;

/// The command's options.
#[derive(Args, Clone, Copy, Debug)]
pub struct Options {
    #[arg(long, value_name = "N", value_parser = flags::count)]
    last: Option<usize>,
    #[arg(long)]
    unfinished: bool,
    #[command(flatten)]
    format: FormatFlag,
}

/// Lists one shelf.
pub fn run(context: &mut Context, options: Options) -> Outcome {
    let shelf = if options.unfinished { Folder::Unfinished } else { Folder::Finished };
    let mut table = Table::new(&context.console, options.format.format, games::COLUMNS);
    let mut survey = LogScan::default();
    survey.each(context, shelf, options.last, |context, entry, record| {
        Ok(table.row(&mut context.console, games::row(&entry.id, record))?)
    })?;
    table.finish(&mut context.console)?;
    survey.finish()
}
