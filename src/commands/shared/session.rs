//! A game in progress: joins the turn loop to the console and to the log.

use rayon::prelude::*;

use super::{Context, Outcome};
use crate::game::{Game, Shot, Side};
use crate::play::{self, Host, Move, Players, Stop};
use crate::report::analysis::{Accuracy, ReviewedShot};
use crate::seats::{Seat, Seats};
use crate::seed::{Child, Seed};
use crate::shooter::{Advice, Aim, Level, Shooter};
use crate::store::log::Record;
use crate::store::{Claim, Journal};
use crate::ui::input::dialogue;
use crate::ui::plain::accuracy;
use crate::ui::view::{GameView, Viewer};
use crate::ui::{Console, i18n, tr};

/// The latest shots that a review covers. More would keep someone waiting on a large board.
const REVIEWED: usize = 100;

/// The host of a game that people play.
struct Session<'a> {
    console: &'a mut Console,
    /// `None` in `debug`.
    journal: Option<Journal>,
    viewer: Viewer,
    /// For hints alone, so that one changes no later shot.
    hint_shooter: Shooter,
    /// The computer's latest shot, where its reason may be shown.
    reason: Option<Advice>,
}

/// Plays a game to its end and shows it. Without a claim on a log, it is a `debug` game.
pub fn play_out(
    context: &mut Context,
    record: Record,
    seed: Seed,
    claim: Option<Claim>,
) -> Outcome {
    let seats = record.seats;
    let mut game = record.game.clone();
    let mut boards = play::boards_for(&game, &record.fleets);
    let mut one = play::for_seat(seats.one, Side::One, seed);
    let mut two = play::for_seat(seats.two, Side::Two, seed);
    let mut session = Session {
        console: &mut context.console,
        viewer: Viewer { seats, fleets: record.fleets.clone(), sees_all: claim.is_none() },
        journal: claim.map(|claim| Journal::open(claim, record)).transpose()?,
        hint_shooter: Shooter::new(Level::Expert, seed.child_for(Child::Hints)),
        reason: None,
    };

    let players = Players { one: one.as_mut(), two: two.as_mut() };
    if let Err(stop) = play::run(&mut game, players, &mut boards, &mut session) {
        if session.journal.is_some() && !matches!(stop, Stop::Output(_)) {
            session.console.close_view()?;
            session.console.note(&tr!("game-kept"));
        }
        return Err(stop.into());
    }
    session.finish(&game)?;
    if context.console.is_terminal() {
        review(&mut context.console, &game, &seats)?;
    }
    Ok(())
}

/// Tells each person how well they shot.
fn review(console: &mut Console, game: &Game, seats: &Seats) -> Outcome {
    for side in Side::BOTH.into_iter().filter(|&side| seats[side] == Seat::Person) {
        let shots: Vec<Shot> = game.shots().filter(|shot| shot.side == side).collect();
        let latest = &shots[shots.len().saturating_sub(REVIEWED)..];
        let reviewed: Vec<_> =
            latest.par_iter().map(|&shot| ReviewedShot::new(game, shot)).collect();
        if let Some(summary) = Accuracy::of(&reviewed) {
            for sentence in accuracy::sentences(seats, side, &summary) {
                console.say(&sentence)?;
            }
        }
    }
    Ok(())
}

impl Session<'_> {
    /// The game as this session's players may see it.
    fn view(&self, game: &Game) -> GameView {
        let mut view = GameView::of_game(game, &self.viewer, game.turn().number);
        if let Some(reason) = &self.reason {
            view = view.saying(i18n::reason(reason));
        }
        if game.is_hinted() {
            let grid = game.seen_by(game.turn().side);
            view = view.hinting(game.turn().side, &self.hint_shooter.aim(grid).with_odds(grid));
        }
        view
    }

    /// Files a game that is over, and shows its end. Filing comes first, so that a closed pipe
    /// cannot keep a finished game out of the record.
    fn finish(&mut self, game: &Game) -> Outcome {
        let filed = self.journal.take().map(Journal::file_away);
        let mut view = self.view(game);
        if let Some(Ok(number)) = filed {
            view = view.saying(tr!("game-saved", number = number.to_string()));
        }
        let shown = self.console.show(view).and_then(|()| self.console.close_view());
        if let Some(Err(error)) = filed {
            self.console.note(&tr!("game-not-filed"));
            return Err(error.into());
        }
        Ok(shown?)
    }
}

impl Host for Session<'_> {
    /// Shows the boards, and asks.
    fn ask_person(&mut self, game: &Game) -> Result<Move, Stop> {
        loop {
            self.console.show(self.view(game))?;
            if let Some(chosen) = dialogue::ask_move(self.console, game, &self.viewer.seats)? {
                return Ok(chosen);
            }
            // A hint is logged once and then only shown again, which keeps a log's length bounded.
            if !game.is_hinted() {
                return Ok(Move::Hint(self.hint_shooter.aim(game.seen_by(game.turn().side)).cell));
            }
        }
    }

    /// Keeps the reason, if this session may show it.
    fn hear_aim(&mut self, game: &Game, aim: Aim) {
        if self.viewer.sees_all {
            self.reason = Some(aim.with_odds(game.seen_by(game.turn().side)));
        }
    }

    /// Puts the move on disk.
    fn hear_move(&mut self, game: &Game) -> Result<(), Stop> {
        let is_latest = game.shots().next_back().is_some_and(|shot| shot.side == Side::Two);
        if !is_latest || game.ending().is_some_and(|ending| ending.reason.action().is_some()) {
            self.reason = None;
        }
        if let Some(journal) = &mut self.journal {
            journal.append(game)?;
        }
        Ok(())
    }
}
