//! A game in progress: joins the turn loop to the console and to the log.

use jiff::Timestamp;

use super::{Context, Failure, Outcome};
use crate::game::{Event, Game, Move, MoveError, Side};
use crate::play::{self, Host, Player};
use crate::report::analysis::{self, Summary};
use crate::seed::{Child, Seed};
use crate::shooter::{Advice, Aim, Level, Opponent, Shooter};
use crate::store::log::Record;
use crate::store::{Claim, Journal};
use crate::ui::{Cast, Console, Explain, Scene, Stop, View, dialogue, extras, progress_bar, tr};

/// The latest shots that a review covers. More would keep someone waiting on a large board.
const REVIEWED: usize = 100;

/// The host of a game that people play.
struct Session<'a> {
    console: &'a mut Console,
    /// `None` in `debug`.
    journal: Option<Journal>,
    view: View,
    /// For hints alone, so that one changes no later shot.
    adviser: Shooter,
    /// The computer's latest shot, where its reason may be shown.
    reason: Option<Advice>,
}

/// Plays a game to its end and shows it. `times` are those of the events already logged.
/// Without a claim on a log, it is a `debug` game.
pub fn play_out(
    context: &mut Context,
    mut game: Game,
    times: Vec<Option<Timestamp>>,
    opponent: Opponent,
    seed: Seed,
    claim: Option<Claim>,
) -> Outcome {
    let record = Record { game: game.clone(), opponent, seed: Some(seed), times };
    let journal = claim.map(|claim| claim.open(record)).transpose()?;
    let view = View { cast: opponent.into(), revealed: journal.is_none() };
    let adviser = Shooter::new(Level::Expert, seed.child_for(Child::Hints));
    let mut session =
        Session { console: &mut context.console, journal, view, adviser, reason: None };
    let players = [Player::Person, Player::new(opponent.level(), seed, Side::Two)];
    if let Err(failure) = play::run(&mut game, players, &mut session) {
        if session.journal.is_some() && !matches!(failure, Failure::Stopped(Stop::Output(_))) {
            session.console.close_scene()?;
            session.console.note(&tr!("game-kept"));
        }
        return Err(failure);
    }
    // Filing comes first, so that a closed pipe cannot keep a finished game out of the record.
    let filed = session.journal.take().map(Journal::file_away).transpose();
    let mut scene = session.scene(&game);
    if let Ok(Some(number)) = filed {
        scene = scene.saying(tr!("game-saved", number = number.to_string()));
    }
    let shown = session.console.show(scene).and_then(|()| session.console.close_scene());
    filed.inspect_err(|_| context.console.note(&tr!("game-not-filed")))?;
    shown?;
    if context.console.is_terminal() {
        review(&mut context.console, &game, view.cast)
    } else {
        Ok(())
    }
}

/// Tells each person how well they shot.
fn review(console: &mut Console, game: &Game, cast: Cast) -> Outcome {
    for side in Side::BOTH.into_iter().filter(|&side| side == Side::One || cast == Cast::Duel) {
        let turns = game.seen_by(side).shots().len();
        let bar = progress_bar(turns.min(REVIEWED) as u64);
        let shots =
            analysis::review(game, |turn, by| by == side && turn + REVIEWED > turns, || bar.inc(1));
        bar.finish_and_clear();
        Summary::of(&shots)
            .iter()
            .try_for_each(|summary| extras::review(console, cast, side, summary))?;
    }
    Ok(())
}

/// Whether the side to move has asked for a hint.
fn is_hinted(game: &Game) -> bool {
    matches!(game.events().last(), Some(Event::Hint { .. }))
}

impl Session<'_> {
    /// The game as this session's players may see it.
    fn scene(&self, game: &Game) -> Scene {
        let scene = Scene::of_game(game, self.view, game.turn()).reasoning(self.reason.as_ref());
        let chart = game.seen_by(game.to_move());
        if is_hinted(game) {
            scene.hinting(game.to_move(), &self.adviser.aim(chart).with_odds(chart))
        } else {
            scene
        }
    }
}

impl Host for Session<'_> {
    type Error = Failure;

    /// Shows the boards, or why the last answer was refused, and asks.
    fn ask(&mut self, game: &Game, refused: Option<MoveError>) -> Outcome<Move> {
        match refused {
            Some(why) => self.console.refuse(&why.explain())?,
            None => self.console.show(self.scene(game))?,
        }
        loop {
            match dialogue::ask_move(self.console, game, self.view.cast)? {
                Some(chosen) => return Ok(chosen),
                // A turn's hint is logged once, which keeps a log's length bounded.
                None if is_hinted(game) => self.console.show(self.scene(game))?,
                None => return Ok(Move::Hint(self.adviser.aim(game.seen_by(game.to_move())).cell)),
            }
        }
    }

    /// Puts the move on disk.
    fn moved(&mut self, game: &Game, aim: Option<Aim>) -> Outcome {
        let before = || game.seen_by(Side::Two).after(game.turn() - 2);
        if !is_hinted(game) {
            self.reason = aim.filter(|_| self.view.revealed).map(|aim| aim.with_odds(&before()));
        }
        Ok(self.journal.as_mut().map_or(Ok(()), |journal| journal.append(game))?)
    }
}
