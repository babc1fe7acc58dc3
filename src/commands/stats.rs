//! `flota stats`: figures over the last finished games.

use clap::Args;

use super::flags::{self, FormatFlag, one_of};
use super::survey::LogScan;
use super::{Context, Outcome};
use crate::game::RuleSet;
use crate::report::stats;
use crate::shooter::Opponent;
use crate::store::Folder;
use crate::ui::{Format, Table, extras};

/// The games that count unless `--last` says otherwise.
const WINDOW: usize = 1000;

/// The command's options.
#[derive(Args, Clone, Copy, Debug)]
pub struct Options {
    #[arg(long, value_parser = one_of::<RuleSet>())]
    rules: Option<RuleSet>,
    #[arg(long, value_parser = one_of::<Opponent>())]
    opponent: Option<Opponent>,
    #[arg(long, value_name = "N", value_parser = flags::count)]
    last: Option<usize>,
    #[command(flatten)]
    format: FormatFlag,
}

impl Options {
    /// What the menu asks for.
    pub const TABLE: Self =
        Self { rules: None, opponent: None, last: None, format: FormatFlag::TABLE };
}

/// Filters first, then counts.
pub fn run(context: &mut Context, options: Options) -> Outcome {
    let mut survey = LogScan::default();
    let games =
        survey.last(context, Folder::Finished, options.last.unwrap_or(WINDOW), |_, record| {
            let wanted = options.rules.is_none_or(|set| set == record.game.rules().set())
                && options
                    .opponent
                    .map_or(record.opponent.is_computer(), |opponent| opponent == record.opponent);
            wanted.then(|| stats::Played::from(&record.game))
        })?;
    let console = &mut context.console;
    Table::new(console, options.format.format, stats::COLUMNS)
        .only_row(console, stats::row(&games))?;
    if console.is_terminal() && options.format.format.is_none_or(|format| format == Format::Table) {
        extras::charts(console, &games)?;
    }
    survey.finish()
}
