//! `flota replay`: a finished game again, turn by turn, with every ship in view.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::shared::flags::SeedFlag;
use super::shared::log_scan::{self, LogScan};
use super::shared::new_game::random_fleet;
use super::shared::{Context, Failure, Outcome, values};
use crate::game::{BySide, Rules, Side};
use crate::play::{self, Computer, Players};
use crate::seats::{Seat, Seats};
use crate::seed::Seed;
use crate::shooter::Level;
use crate::store::log::Record;
use crate::store::{Folder, Source};
use crate::ui::tr;
use crate::ui::tui::{Playback, Step};
use crate::ui::view::{GameView, Viewer};

/// The pause between turns unless `--delay` says otherwise.
const PAUSE: Duration = Duration::from_millis(700);

/// The options of `replay`.
#[derive(Args, Clone, Debug)]
pub struct Options {
    game: Option<PathBuf>,
    #[arg(long)]
    auto: bool,
    #[arg(long, value_name = "MS", value_parser = values::delay)]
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
    let record = if options.demo || nothing_to_show {
        if !options.demo {
            context.console.forewarn(tr!("demo-instead"));
        }
        demo(&context.data.settings()?.rules, options.seed.or_fresh())?
    } else {
        let log = log_scan::find(context, options.game.as_deref())?;
        // The input is the log, so it cannot also say when to go on.
        auto |= log.source == Source::Stdin;
        log.read()?
    };
    show(context, record, auto.then_some(options.delay.unwrap_or(PAUSE)))
}

/// The menu's entry: the last game that was finished against the computer.
pub fn last_against_computer(context: &mut Context) -> Outcome {
    let mut records = LogScan::default().last(context, Folder::Finished, 1, |_, record| {
        record.seats.two.is_computer().then_some(record)
    })?;
    let record = records.pop().ok_or_else(|| Failure::Failed(tr!("no-games-against-computer")))?;
    show(context, record, None)
}

/// Shows each turn. With a pause it runs by itself, and otherwise it waits to be told.
fn show(context: &mut Context, record: Record, pause: Option<Duration>) -> Outcome {
    let console = &mut context.console;
    let viewer = Viewer { seats: record.seats, fleets: record.fleets, sees_all: true };
    let mut playback = Playback::new(pause);
    if pause.is_some() {
        console.open_stage()?;
    }
    let last = record.game.turns_played();
    let mut turn = 0;
    while turn <= last {
        let game = record.game.after_turn(turn);
        let mut view = GameView::of_game(&game, &viewer, turn);
        if playback.is_a_show() && console.can_draw() && turn < last {
            view = view.shaded(&game);
        }
        console.show(view)?;
        turn = match playback.next(console, turn == last)? {
            Step::Back => turn.saturating_sub(1),
            Step::On => turn + 1,
        };
    }
    Ok(console.close_view()?)
}

/// A whole game of the expert against itself.
fn demo(rules: &Rules, seed: Seed) -> Outcome<Record> {
    let fleets = BySide {
        one: random_fleet(rules, seed, Side::One)?,
        two: random_fleet(rules, seed, Side::Two)?,
    };
    let seats = Seats::from_fn(|_| Seat::Computer(Level::Expert));
    let mut record = Record::new(fleets, seats, Some(seed));
    let mut boards = play::boards_for(&record.game, &record.fleets);
    let players = Players {
        one: &mut Computer::for_side(Level::Expert, Side::One, seed),
        two: &mut Computer::for_side(Level::Expert, Side::Two, seed),
    };
    play::run_unwatched(&mut record.game, players, &mut boards);
    Ok(record)
}
