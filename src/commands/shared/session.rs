//! A game in progress: joins the turn loop to an interface and to the log.

use super::{Context, Outcome};
use crate::game::{BySide, Fleet, Game, Side};
use crate::play::{self, Host, Move, Players, Stop};
use crate::seats::Seats;
use crate::seed::{Child, Seed};
use crate::shooter::{Advice, Aim, Level, Shooter};
use crate::store::log::Record;
use crate::store::{Claim, Journal};
use crate::ui::input::dialogue;
use crate::ui::view::GameView;
use crate::ui::{AfterGame, Interface, open_interface, tr};

/// The host of a game that people play.
struct Session<'a> {
    interface: Box<dyn Interface + 'a>,
    /// `None` in `debug`, and once the game is filed.
    journal: Option<Journal>,
    seats: Seats,
    fleets: BySide<Fleet>,
    /// Whether every ship and the computer's reasons are shown.
    is_debug: bool,
    /// For hints alone, so that one changes no later shot.
    hint_shooter: Shooter,
    /// The computer's latest shot, while it is the latest of the game and its reason may be shown.
    reason: Option<Advice>,
}

/// Plays a game to its end and shows it. Without a claim on a log, it is a `debug` game.
pub fn play_out(
    context: &mut Context,
    record: Record,
    seed: Seed,
    claim: Option<Claim>,
) -> Outcome<AfterGame> {
    let seats = record.seats;
    let mut game = record.game.clone();
    let mut boards = play::boards_for(&game, &record.fleets);
    let mut one = play::for_seat(seats.one, Side::One, seed);
    let mut two = play::for_seat(seats.two, Side::Two, seed);
    let mut session = Session {
        interface: open_interface(&mut context.console),
        seats,
        fleets: record.fleets.clone(),
        is_debug: claim.is_none(),
        journal: claim.map(|claim| Journal::open(claim, record)).transpose()?,
        hint_shooter: Shooter::new(Level::Expert, seed.child_for(Child::Hints)),
        reason: None,
    };

    let players = Players { one: one.as_mut(), two: two.as_mut() };
    if let Err(stop) = play::run(&mut game, players, &mut boards, &mut session) {
        if session.journal.is_some() && !matches!(stop, Stop::Output(_)) {
            let console = session.interface.console();
            let kept = if console.is_in_menu { tr!("game-kept-in-menu") } else { tr!("game-kept") };
            console.note(&kept);
        }
        return Err(stop.into());
    }
    session.finish(&game)
}

impl Session<'_> {
    /// The game as this session's players may see it.
    fn view(&self, game: &Game) -> GameView {
        let mut view = if self.is_debug {
            GameView::revealed(game, &self.seats, &self.fleets)
        } else {
            GameView::for_players(game, &self.seats, &self.fleets)
        };
        view.reason.clone_from(&self.reason);
        if game.is_hinted() {
            let grid = game.seen_by(game.turn().side);
            view.hint = Some(self.hint_shooter.aim(grid).with_odds(grid));
        }
        view
    }

    /// Files a game that is over, and shows its end. Filing comes first, so that a closed pipe
    /// cannot keep a finished game out of the record.
    fn finish(mut self, game: &Game) -> Outcome<AfterGame> {
        let mut view = self.view(game);
        match self.journal.take().map(Journal::file_away) {
            None => {}
            Some(Ok(number)) => view.saved_as = Some(number),
            Some(Err(error)) => {
                self.interface.console().note(&tr!("game-not-filed"));
                return Err(error.into());
            }
        }
        Ok(self.interface.show_end(&view)?)
    }
}

impl Host for Session<'_> {
    /// A hint is logged once and then only shown again, which keeps a log's length bounded.
    fn ask_person(&mut self, game: &Game) -> Result<Move, Stop> {
        let view = self.view(game);
        loop {
            if let Some(chosen) = dialogue::ask_move(self.interface.as_mut(), &view)? {
                self.reason = None;
                return Ok(chosen);
            }
            if !game.is_hinted() {
                return Ok(Move::Hint(self.hint_shooter.aim(game.seen_by(game.turn().side)).cell));
            }
        }
    }

    /// Keeps the reason, if this session may show it.
    fn hear_aim(&mut self, game: &Game, aim: Aim) {
        if self.is_debug {
            self.reason = Some(aim.with_odds(game.seen_by(game.turn().side)));
        }
    }

    /// Puts the move on disk.
    fn hear_move(&mut self, game: &Game) -> Result<(), Stop> {
        if let Some(journal) = &mut self.journal {
            journal.append(game)?;
        }
        Ok(())
    }
}
