//! `flota log`: the logs of one or more games as a single CSV.

use std::path::PathBuf;

use clap::Args;

use super::survey::{self, LogScan};
use super::{Context, Outcome, flags};
use crate::report::Value;
use crate::store::log::{self, Record};
use crate::store::{Entry, Folder};
use crate::ui::{Format, Table};

/// The command's options.
#[derive(Args, Clone, Debug)]
pub struct Options {
    #[arg(value_name = "GAME", conflicts_with_all = ["last", "all"])]
    games: Vec<PathBuf>,
    #[arg(long, value_name = "N", value_parser = flags::count, conflicts_with = "all")]
    last: Option<usize>,
    #[arg(long)]
    all: bool,
    #[arg(long, value_parser = flags::among(&[Format::Csv, Format::Semicolon]))]
    format: Option<Format>,
}

/// Prints the games as flota would have written them, whatever has been done to their files.
pub fn run(context: &mut Context, options: &Options) -> Outcome {
    let columns: Vec<_> = ["game"].into_iter().chain(log::header()).collect();
    let mut table = Table::new(&context.console, options.format.or(Some(Format::Csv)), &columns);
    let mut print = |context: &mut Context, entry: &Entry, record: &Record| -> Outcome {
        for fields in record.rows(0) {
            let row =
                [Value::from(&entry.id)].into_iter().chain(fields.into_iter().map(Value::Text));
            table.row(&mut context.console, row.collect())?;
        }
        Ok(())
    };
    let mut survey = LogScan::default();
    let named = options.games.iter().map(|game| survey::find(context, Some(game)));
    match &named.collect::<Outcome<Vec<_>>>()?[..] {
        [] if options.all || options.last.is_some() => {
            survey.each(context, Folder::Finished, options.last, print)?
        }
        [] => {
            survey::find(context, None)?;
            survey.each(context, Folder::Finished, Some(1), print)?;
        }
        // With one game asked for, there is no rest to report on: its fault is a failure.
        [entry] => print(context, entry, &entry.read()?)?,
        entries => {
            for entry in entries {
                if let Some(record) = survey.read(context, entry) {
                    print(context, entry, &record)?;
                }
            }
        }
    }
    table.finish(&mut context.console)?;
    survey.finish()
}
