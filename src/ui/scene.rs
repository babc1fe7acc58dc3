//! One screenful: a heading, the boards, and what has just happened.

use anstyle::Style;

use super::board::{self, Board, Heat, Mark};
use super::narrate::{self, Cast};
use super::style::{self, Line};
use super::tr;
use crate::game::{CellSet, Event, Game, Placing, Side, TargetGrid, notation};
use crate::shooter::{Advice, Odds};

/// Who is playing, and what the one watching may see.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub cast: Cast,
    /// Every ship is shown, as in `debug` and `replay`.
    pub revealed: bool,
}

/// What to show, whatever it is shown on.
#[derive(Clone, Debug)]
pub struct Scene {
    pub(super) heading: String,
    pub(super) boards: Vec<Board>,
    pub(super) messages: Vec<(String, Style)>,
    /// It shows a fleet being placed, and must not be left on the screen.
    pub(super) is_secret: bool,
}

impl Scene {
    /// A game as it stands, headed with a turn. Once it is over, no ship is hidden.
    pub fn of_game(game: &Game, view: View, turn: usize) -> Self {
        let board = |side: Side| {
            let waters = game.waters(side);
            let own = view.cast == Cast::Solo && side == Side::One;
            let shown = own || view.revealed || game.ending().is_some();
            let title = tr!("board-title", who = view.cast.who(side), n = side.number());
            let mut board =
                Board::new(title, waters.grid(), if shown { waters.fleet().ships() } else { &[] });
            board.footer = narrate::afloat(waters.grid());
            board
        };
        let shots = game.events().iter().rev().filter_map(|event| match *event {
            Event::Shot { side, shot, .. } => Some(narrate::shot(view.cast, side, shot)),
            _ => None,
        });
        let mut messages: Vec<_> = shots.take(2).collect();
        messages.reverse();
        messages.extend(
            game.ending().map(|ending| (narrate::ending(view.cast, ending), style::STRONG)),
        );
        let title = narrate::title(game.rules().set());
        let heading = match game.limit() {
            _ if game.ending().is_some() => tr!("heading-over", title = title),
            _ if turn == 0 => tr!("heading-start", title = title),
            Some(limit) => tr!("heading-turn-of", title = title, turn = turn, limit = limit),
            None => tr!("heading-turn", title = title, turn = turn),
        };
        Self { heading, boards: Side::BOTH.map(board).into(), messages, is_secret: false }
    }

    /// One person's board while they place their ships.
    pub fn of_placing(placing: &Placing, cast: Cast, side: Side) -> Self {
        let (draft, rules) = (placing.draft(), placing.draft().rules());
        let title = tr!("board-title", who = cast.who(side), n = side.number());
        let mut board = Board::new(title, &TargetGrid::new(rules), &[]);
        board.mark(CellSet::full(rules.size()) - draft.free(), Mark::Clear);
        let cells = draft.ships().iter().flat_map(|ship| ship.cells());
        board.mark(cells.chain(placing.begun().iter().copied()).collect(), Mark::Ship);
        board.footer = match draft.missing() {
            missing if rules.tells_distance() || !(1..=8).contains(&missing.len()) => {
                tr!("placed-count", placed = draft.ships().len(), all = rules.lengths().len())
            }
            missing => {
                tr!("to-place", lengths = notation::write_lengths(missing).replace(',', " "))
            }
        };
        let heading = tr!("heading-placing", title = narrate::title(rules.set()));
        Self { heading, boards: vec![board], messages: Vec::new(), is_secret: true }
    }

    /// Adds a message.
    pub fn saying(mut self, text: String) -> Self {
        self.messages.push((text, style::PLAIN));
        self
    }

    /// Adds the computer's reason for its last shot, if there is one to give.
    pub fn reasoning(self, advice: Option<&Advice>) -> Self {
        advice.map(narrate::reason).into_iter().fold(self, Self::saying)
    }

    /// Adds a hint for a side, with its odds over the other's board.
    pub fn hinting(mut self, side: Side, advice: &Advice) -> Self {
        let heat = Heat { chances: advice.odds.chances.clone(), suggested: Some(advice.aim.cell) };
        self.boards[side.other() as usize].heat = Some(heat);
        self.saying(narrate::hint(advice))
    }

    /// Adds over each board the odds of whoever fires at it.
    pub fn shaded(mut self, odds: [Odds; 2]) -> Self {
        for (board, Odds { chances, .. }) in self.boards.iter_mut().zip(odds) {
            board.heat = Some(Heat { chances, suggested: None });
        }
        self.messages.push((tr!("shading"), style::QUIET));
        self
    }

    /// The heading and the boards, for the line interface.
    pub(super) fn lines(&self, width: usize) -> Vec<Line> {
        let mut lines = vec![Line::new(&self.heading, style::STRONG), Line::default()];
        lines.extend(board::lay_out(&self.boards, width));
        lines.push(Line::default());
        lines
    }
}
