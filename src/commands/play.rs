//! `flota play` and `flota debug`: set a game up and play it.

use clap::Args;

use super::shared::flags::{RuleFlags, SeedFlag};
use super::shared::new_game::{self, FleetSource, Mode, NewGame};
use super::shared::values::one_of;
use super::shared::{Context, Outcome};
use crate::seats::{Seat, Seats};
use crate::store::Folder;
use crate::ui::{AfterGame, open_interface};

/// The options of both commands.
#[derive(Args, Clone, Debug, Default)]
pub struct Options {
    #[command(flatten)]
    pub rules: RuleFlags,
    #[arg(long, value_parser = one_of::<Seat>())]
    pub opponent: Option<Seat>,
    #[command(flatten)]
    pub seed: SeedFlag,
    #[arg(long, value_name = "SHIPS")]
    pub place: Option<String>,
}

/// Plays a game, and at a keyboard as many more as are wanted.
pub fn run(context: &mut Context, options: &Options, mode: Mode) -> Outcome<AfterGame> {
    let saved = context.data.settings()?;
    let rules = options.rules.resolve(context, &saved.rules)?;
    let seats = Seats::against(options.opponent.unwrap_or(saved.opponent));
    let fleets = FleetSource::from_flag(options.place.as_deref(), &rules)?;
    if let Some(warning) = new_game::warning_if_unwinnable(&rules, &seats) {
        context.console.forewarn(warning);
    }
    if mode == Mode::Logged {
        context.data.check_writable()?;
    }
    if is_newcomer(context) {
        context.welcomed = true;
        open_interface(&mut context.console).show_rules(&rules)?;
    }

    let new_game = NewGame { rules, seats, fleets, mode };
    let seed = options.seed.or_fresh();
    let after = new_game.play(context, seed)?;
    new_game.play_more(context, seed, after)
}

/// Whether a person is about to play their very first game, and should see the rules first.
fn is_newcomer(context: &Context) -> bool {
    let is_empty = |folder| context.data.logs(folder).is_ok_and(|logs| logs.is_empty());
    context.console.is_interactive()
        && !context.welcomed
        && is_empty(Folder::Unfinished)
        && is_empty(Folder::Finished)
}
