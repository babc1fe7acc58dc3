//! `flota replay`: a finished game again, turn by turn, with every ship in view.

use std::convert::Infallible;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::flags::{self, SeedFlag};
use super::play::random_fleet;
use super::survey::{self, LogScan};
use super::{Context, Failure, Outcome};
use crate::game::{Game, Move, MoveError, Side};
use crate::play::{self, Host, Player};
use crate::shooter::{Aim, Level, Odds};
use crate::store::{Folder, Source};
use crate::ui::{Cast, Playback, Scene, Step, View, tr};

/// The pause between turns unless `--delay` says otherwise.
const PACE: Duration = Duration::from_millis(700);

/// The command's options.
#[derive(Args, Clone, Debug)]
pub struct Options {
    game: Option<PathBuf>,
    #[arg(long)]
    auto: bool,
    #[arg(long, value_name = "MS", value_parser = flags::delay)]
    delay: Option<Duration>,
    #[arg(long, conflicts_with = "game")]
    demo: bool,
    #[command(flatten)]
    seed: SeedFlag,
}

/// Replays the game named, the last one, or a demo.
pub fn run(context: &mut Context, options: &Options) -> Outcome {
    let mut auto = options.auto;
    let nothing_to_show =
        auto && options.game.is_none() && context.data.logs(Folder::Finished)?.is_empty();
    let (game, cast) = if options.demo || nothing_to_show {
        if !options.demo {
            context.console.forewarn(tr!("demo-instead"));
        }
        (demo(context, options.seed)?, Cast::Demo)
    } else {
        let entry = survey::find(context, options.game.as_deref())?;
        auto |= entry.source == Source::Stdin;
        let record = entry.read()?;
        (record.game, record.opponent.into())
    };
    show(context, &game, cast, auto.then(|| options.delay.unwrap_or(PACE)))
}

/// The menu's entry: the last game that was finished against the computer.
pub fn last_against_computer(context: &mut Context) -> Outcome {
    let mut games = LogScan::default().last(context, Folder::Finished, 1, |_, record| {
        record.opponent.is_computer().then_some(record.game)
    })?;
    let game = games.pop().ok_or_else(|| Failure::Failed(tr!("no-games-against-computer")))?;
    show(context, &game, Cast::Solo, None)
}

/// Shows each turn. With a pace it runs by itself, and otherwise it waits to be told.
fn show(context: &mut Context, game: &Game, cast: Cast, pace: Option<Duration>) -> Outcome {
    let (console, mut playback) = (&mut context.console, Playback::new(pace));
    if pace.is_some() {
        console.open_stage()?;
    }
    let (mut turn, last) = (0, game.turns_begun());
    while turn <= last {
        let then = game.after_turn(turn);
        let mut scene = Scene::of_game(&then, View { cast, revealed: true }, turn);
        if playback.is_a_show() && console.can_draw() && turn < last {
            scene = scene.shaded(Side::BOTH.map(|side| Odds::of(then.waters(side).grid())));
        }
        console.show(scene)?;
        turn = match playback.next(console, turn == last)? {
            Step::Back => turn.saturating_sub(1),
            Step::On => turn + 1,
        };
    }
    Ok(console.close_scene()?)
}

/// A whole game of the computer against itself, under the saved rules.
fn demo(context: &Context, seed: SeedFlag) -> Outcome<Game> {
    let (rules, seed) = (context.data.settings()?.rules, seed.or_fresh());
    let fleets = [random_fleet(&rules, seed, Side::One)?, random_fleet(&rules, seed, Side::Two)?];
    let mut game = Game::new(fleets, true);
    let Ok(()) = play::run(
        &mut game,
        Side::BOTH.map(|side| Player::new(Some(Level::Expert), seed, side)),
        &mut Unwatched,
    );
    Ok(game)
}

/// The host of a game that no one plays or sees.
struct Unwatched;

impl Host for Unwatched {
    type Error = Infallible;

    /// With no one there, a person's side could only give up.
    fn ask(&mut self, _: &Game, _: Option<MoveError>) -> Result<Move, Infallible> {
        Ok(Move::Resign)
    }

    /// The game itself is all the record that is needed.
    fn moved(&mut self, _: &Game, _: Option<Aim>) -> Result<(), Infallible> {
        Ok(())
    }
}
