//! `flota analyze`: every shot of a game beside the best that was on offer.

use std::path::PathBuf;

use clap::Args;

use super::flags::FormatFlag;
use super::{Context, Outcome, survey};
use crate::game::Side;
use crate::report::analysis;
use crate::ui::{Table, i18n, progress_bar, tr};

/// The command's options.
#[derive(Args, Clone, Debug)]
pub struct Options {
    game: Option<PathBuf>,
    #[command(flatten)]
    format: FormatFlag,
}

/// Reviews both players. On a terminal it also says how far off the estimated chances may be.
pub fn run(context: &mut Context, options: &Options) -> Outcome {
    let game = survey::find(context, options.game.as_deref())?.read()?.game;
    let bar =
        progress_bar(Side::BOTH.map(|side| game.seen_by(side).shots().len() as u64).iter().sum());
    let shots = analysis::review(&game, |_, _| true, || bar.inc(1));
    bar.finish_and_clear();
    let console = &mut context.console;
    let mut table = Table::new(console, options.format.format, analysis::COLUMNS);
    shots.iter().try_for_each(|shot| table.row(console, shot.row()))?;
    table.finish(console)?;
    let margin = shots.iter().map(|shot| shot.margin).fold(0.0, f64::max);
    if margin > 0.0 && console.is_terminal() {
        console.note(&tr!("some-estimated", margin = i18n::decimal(margin, 3)));
    }
    Ok(())
}
