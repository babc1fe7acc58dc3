//! `flota stats`: figures over the last finished games.

use clap::Args;

use super::shared::flags::FormatFlag;
use super::shared::log_scan::LogScan;
use super::shared::values::{self, one_of};
use super::shared::{Context, Outcome};
use crate::game::RuleSet;
use crate::report::export::Format;
use crate::report::stats::{GameSummary, StatsRow};
use crate::seats::Seat;
use crate::store::Folder;
use crate::store::log::Record;
use crate::ui::ReportPrinter;
use crate::ui::plain::charts;

/// The games that count unless `--last` says otherwise.
const USUAL_GAMES: usize = 1000;

/// The options of `stats`.
#[derive(Args, Clone, Copy, Debug)]
pub struct Options {
    #[arg(long, value_parser = one_of::<RuleSet>())]
    rules: Option<RuleSet>,
    #[arg(long, value_parser = one_of::<Seat>())]
    opponent: Option<Seat>,
    #[arg(long, value_name = "N", value_parser = values::count)]
    last: Option<usize>,
    #[command(flatten)]
    format: FormatFlag,
}

impl Options {
    /// What the menu asks for.
    pub fn for_menu() -> Self {
        Self { rules: None, opponent: None, last: None, format: FormatFlag::TABLE }
    }

    /// Whether a game passes the filters. With no opponent named, any of flota's levels does.
    fn wants(&self, record: &Record) -> bool {
        let has_opponent = match self.opponent {
            Some(opponent) => record.seats.two == opponent,
            None => record.seats.two.is_computer(),
        };
        has_opponent && self.rules.is_none_or(|set| set == record.game.rules().set())
    }
}

/// The games that count: filtered first, and then the last of those that passed.
pub fn summaries(
    context: &mut Context,
    scan: &mut LogScan,
    options: &Options,
) -> Outcome<Vec<GameSummary>> {
    let count = options.last.unwrap_or(USUAL_GAMES);
    scan.last(context, Folder::Finished, count, |_, record| {
        options.wants(&record).then(|| GameSummary::of(&record.game))
    })
}

/// Prints the figures, and on a terminal their charts.
pub fn run(context: &mut Context, options: &Options) -> Outcome {
    let mut scan = LogScan::default();
    let games = summaries(context, &mut scan, options)?;

    let console = &mut context.console;
    let format = options.format.format;
    ReportPrinter::new(console, format).print_only(console, &StatsRow::new(&games))?;
    if console.is_terminal() && format.is_none_or(|format| format == Format::Table) {
        charts::print(console, &games)?;
    }
    scan.finish()
}
