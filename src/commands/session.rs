//! A game in progress: joins the turn loop to the console and to the log.

use jiff::Timestamp;

use super::{Context, Failure, Outcome};
use crate::game::{Game, Move, Refusal, Side};
use crate::play::{self, Host, Player};
use crate::seed::Seed;
use crate::shooter::{Aim, Opponent};
use crate::store::log::Record;
use crate::store::{Claim, Journal};
use crate::ui::{Console, Explain, Scene, Stop, View, dialogue, tr};

/// The host of a game that people play.
struct Session<'a> {
    console: &'a mut Console,
    /// `None` in `debug`.
    journal: Option<Journal>,
    view: View,
    /// The computer's latest shot, where its reason may be shown.
    aim: Option<Aim>,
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
    let mut session = Session { console: &mut context.console, journal, view, aim: None };
    let players = [Player::Person, Player::new(opponent.level(), seed, Side::Two)];
    if let Err(failure) = play::run(&mut game, players, &mut session) {
        if session.journal.is_some()
            && matches!(failure, Failure::Stopped(Stop::Quit | Stop::InputEnded))
        {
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
    filed?;
    Ok(shown?)
}

impl Session<'_> {
    /// The game as this session's players may see it.
    fn scene(&self, game: &Game) -> Scene {
        Scene::of_game(game, self.view, game.turn()).reasoning(self.aim)
    }
}

impl Host for Session<'_> {
    type Error = Failure;

    /// Shows the boards, or why the last answer was refused, and asks.
    fn ask(&mut self, game: &Game, refused: Option<Refusal>) -> Outcome<Move> {
        match refused {
            Some(why) => self.console.refuse(&why.explain())?,
            None => self.console.show(self.scene(game))?,
        }
        Ok(dialogue::ask_move(self.console, game, self.view.cast)?)
    }

    /// Puts the move on disk.
    fn moved(&mut self, game: &Game, aim: Option<Aim>) -> Outcome {
        self.aim = aim.filter(|_| self.view.revealed);
        Ok(self.journal.as_mut().map_or(Ok(()), |journal| journal.append(game))?)
    }
}
