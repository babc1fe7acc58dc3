//! `flota analyze`: every shot of some games beside the best that was on offer.

use std::io::Write;

use clap::Args;
use rayon::prelude::*;

use super::shared::flags::ReportFlags;
use super::shared::log_scan::{self, LogScan};
use super::shared::selection::Selection;
use super::shared::{Context, Outcome};
use crate::game::{Game, Shot};
use crate::report::analysis::{AnalysisRow, ReviewedShot};
use crate::store::{Folder, GameId};
use crate::ui::plain::progress_bar;
use crate::ui::{Console, ReportPrinter, i18n, tr};

/// The options of `analyze`.
#[derive(Args, Clone, Debug)]
pub struct Options {
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    report: ReportFlags,
}

/// A report of reviewed shots, as far as it has got.
struct Analysis {
    report: ReportPrinter<AnalysisRow>,
    largest_margin: f64,
}

/// Reviews both players. On a terminal it also says how far off the estimated chances may be.
pub fn run(context: &mut Context, options: &Options) -> Outcome {
    let mut analysis = Analysis { report: options.report.printer(context)?, largest_margin: 0.0 };
    let mut scan = LogScan::new(Folder::Finished);
    if options.selection == Selection::default() {
        let log = log_scan::last_game(context)?;
        analysis.add_game(&mut context.console, &log.id, &log.read()?.game)?;
    } else {
        scan.each(context, &options.selection.or_last(1), |context, id, record| {
            analysis.add_game(&mut context.console, id, &record.game)
        })?;
    }
    let console = &mut context.console;
    analysis.report.finish(console)?;
    if analysis.largest_margin > 0.0 && console.is_terminal() {
        console.note(&tr!("some-estimated", margin = i18n::decimal(analysis.largest_margin, 3)));
    }
    scan.finish()
}

impl Analysis {
    /// Reviews a shot on each core at a time, and sends those rows on at once. A table must wait
    /// for the whole game to line its columns up, so it has a bar meanwhile.
    fn add_game(&mut self, console: &mut Console, id: &GameId, game: &Game) -> Outcome {
        let shots: Vec<Shot> = game.shots().collect();
        let bar = self.report.is_table().then(|| progress_bar(shots.len() as u64));
        for batch in shots.chunks(rayon::current_num_threads()) {
            let reviewed: Vec<_> =
                batch.par_iter().map(|&shot| ReviewedShot::new(game, shot)).collect();
            for shot in &reviewed {
                self.report.add(console, &AnalysisRow::new(id, shot))?;
                self.largest_margin = self.largest_margin.max(shot.margin);
            }
            console.out().flush()?;
            if let Some(bar) = &bar {
                bar.inc(batch.len() as u64);
            }
        }
        drop(bar);
        Ok(self.report.end_page(console)?)
    }
}
