//! `flota analyze`: every shot of a game beside the best that was on offer.

use std::path::PathBuf;

use clap::Args;
use rayon::prelude::*;

use super::shared::flags::FormatFlag;
use super::shared::{Context, Outcome, log_scan};
use crate::game::Shot;
use crate::report::analysis::{AnalysisRow, ReviewedShot};
use crate::ui::plain::progress_bar;
use crate::ui::{ReportPrinter, i18n, tr};

/// The options of `analyze`.
#[derive(Args, Clone, Debug)]
pub struct Options {
    game: Option<PathBuf>,
    #[command(flatten)]
    format: FormatFlag,
}

/// Reviews both players. On a terminal it also says how far off the estimated chances may be.
pub fn run(context: &mut Context, options: &Options) -> Outcome {
    let game = log_scan::find(context, options.game.as_deref())?.read()?.game;
    let shots: Vec<Shot> = game.shots().collect();
    let bar = progress_bar(shots.len() as u64);
    let reviewed: Vec<ReviewedShot> = shots
        .par_iter()
        .map(|&shot| ReviewedShot::new(&game, shot))
        .inspect(|_| bar.inc(1))
        .collect();
    bar.finish_and_clear();

    let console = &mut context.console;
    let mut report = ReportPrinter::new(console, options.format.format);
    let mut largest_margin: f64 = 0.0;
    for shot in &reviewed {
        report.add(console, &AnalysisRow::new(shot))?;
        largest_margin = largest_margin.max(shot.margin);
    }
    report.finish(console)?;
    if largest_margin > 0.0 && console.is_terminal() {
        console.note(&tr!("some-estimated", margin = i18n::decimal(largest_margin, 3)));
    }
    Ok(())
}
