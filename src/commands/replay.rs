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
use crate::seed::{Child, Seed};
use crate::shooter::Level;
use crate::store::log::Record;
use crate::store::{Folder, Source};
use crate::ui::tui::screens::replay::{self, Playback, ReplayEnd, USUAL_PAUSE};
use crate::ui::view::GameView;
use crate::ui::{plain, tr};

/// The options of `replay`.
#[derive(Args, Clone, Debug, Default)]
pub struct Options {
    game: Option<PathBuf>,
    #[arg(long)]
    auto: bool,
    #[arg(id = "loop", long = "loop")]
    repeats: bool,
    #[arg(long, value_name = "MS", value_parser = values::delay)]
    delay: Option<Duration>,
    #[arg(long, conflicts_with = "game")]
    demo: bool,
    #[command(flatten)]
    seed: SeedFlag,
}

impl Options {
    /// What the menu's demo asks for: one game after another, until it is left.
    pub fn endless_demo() -> Self {
        Self { demo: true, repeats: true, ..Self::default() }
    }
}

/// Replays the game named, the last one, or a demo.
pub fn run(context: &mut Context, options: &Options) -> Outcome {
    let is_auto = options.auto || options.repeats;
    let pause = options.delay.unwrap_or(USUAL_PAUSE);
    let repeats = options.repeats && context.console.is_terminal();
    if options.repeats && !repeats {
        context.console.note(&tr!("loop-needs-terminal"));
    }
    let has_no_game =
        is_auto && options.game.is_none() && context.data.logs(Folder::Finished)?.is_empty();
    if options.demo || has_no_game {
        if !options.demo {
            context.console.forewarn(tr!("demo-instead"));
        }
        let rules = context.data.settings()?.rules;
        let mut seed = options.seed.or_fresh();
        while show(context, &demo(&rules, seed)?, is_auto.then_some(pause))? && repeats {
            seed = seed.child_for(Child::NextGame);
        }
        return Ok(());
    }
    let log = log_scan::find(context, options.game.as_deref())?;
    let record = log.read()?;
    // If the input is the log, it cannot also say when to go on.
    let is_auto = is_auto || log.source == Source::Stdin;
    while show(context, &record, is_auto.then_some(pause))? && repeats {}
    Ok(())
}

/// The menu's entry: the last game that was finished against the computer.
pub fn last_against_computer(context: &mut Context) -> Outcome {
    let mut records = LogScan::default().last(context, Folder::Finished, 1, |_, record| {
        record.seats.two.is_computer().then_some(record)
    })?;
    let record = records.pop().ok_or_else(|| Failure::Failed(tr!("no-games-against-computer")))?;
    show(context, &record, None)?;
    Ok(())
}

/// Shows a game once, by itself if there is a pause. True if it played to its end, and was not left.
pub fn show(context: &mut Context, record: &Record, pause: Option<Duration>) -> Outcome<bool> {
    let console = &mut context.console;
    let view = GameView::revealed(&record.game, &record.seats, &record.fleets);
    // One that plays by itself needs no keyboard, but it does need a terminal to take keys from.
    let wants_screen = console.has_full_screen() || pause.is_some() && console.can_draw();
    if wants_screen && console.full_screen().is_ok() {
        let playback = pause.map_or(Playback::Stepped, Playback::Show);
        return Ok(replay::show(console, &view, playback)? == ReplayEnd::PlayedOut);
    }
    plain::replay::show(console, &view, pause)?;
    Ok(true)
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
