//! One screenful: a heading, the boards, and what has just happened.

use anstyle::Style;

use super::board::{self, Board, Heat, Mark};
use super::style::{self, Line};
use crate::game::{Answer, BySide, CellSet, Fleet, Game, Placing, Side, TargetGrid};
use crate::seats::{Seat, Seats};
use crate::shooter::{Advice, Odds};
use crate::ui::i18n::{self, events};
use crate::ui::tr;

/// Who is playing, and what the one watching may see.
#[derive(Clone, Debug)]
pub struct Viewer {
    pub seats: Seats,
    pub fleets: BySide<Fleet>,
    /// Every ship is shown, as in `debug` and `replay`.
    pub sees_all: bool,
}

/// What to show, whatever it is shown on.
#[derive(Clone, Debug)]
pub struct GameView {
    pub(in crate::ui) heading: String,
    pub(in crate::ui) boards: Vec<Board>,
    pub(in crate::ui) messages: Vec<(String, Style)>,
    /// It shows a fleet being placed, and must not be left on the screen.
    pub(in crate::ui) is_secret: bool,
}

impl GameView {
    /// A game as it stands, headed with a turn. Once it is over, no ship is hidden.
    pub fn of_game(game: &Game, viewer: &Viewer, turn: usize) -> Self {
        let seats = &viewer.seats;
        let mut boards = Vec::new();
        for side in Side::BOTH {
            let is_own = seats[side] == Seat::Person && !seats.are_two_people();
            let is_shown = is_own || viewer.sees_all || game.ending().is_some();
            let ships = if is_shown { viewer.fleets[side].ships() } else { &[] };
            let grid = game.seen_by(side.other());
            let mut board = Board::new(events::board_title(seats, side), grid, ships);
            board.footer = events::afloat(grid);
            boards.push(board);
        }
        let mut messages = Vec::new();
        for shot in game.shots().rev().take(2) {
            let style = match shot.answer {
                Answer::Hit => style::HIT,
                Answer::Sunk(_) => style::SUNK,
                _ => style::PLAIN,
            };
            messages.insert(0, (events::shot(seats, shot), style));
        }
        if let Some(ending) = game.ending() {
            messages.push((events::ending(seats, ending), style::STRONG));
        }
        let title = events::title(game.rules().set());
        let heading = match game.turn_limit() {
            _ if game.ending().is_some() => tr!("heading-over", title = title),
            _ if turn == 0 => tr!("heading-start", title = title),
            Some(limit) => tr!("heading-turn-of", title = title, turn = turn, limit = limit),
            None => tr!("heading-turn", title = title, turn = turn),
        };
        Self { heading, boards, messages, is_secret: false }
    }

    /// One person's board while they place their ships.
    pub fn of_placing(placing: &Placing, seats: &Seats, side: Side) -> Self {
        let draft = placing.draft();
        let rules = draft.rules();
        let mut board = Board::new(events::board_title(seats, side), &TargetGrid::new(rules), &[]);
        board.mark(CellSet::full(rules.size()) - draft.free(), Mark::Clear);
        let cells = draft.ships().iter().flat_map(|ship| ship.cells());
        board.mark(cells.chain(placing.begun().iter().copied()).collect(), Mark::Ship);
        board.footer = if rules.allows_long_ships() && (1..=8).contains(&draft.missing().len()) {
            tr!("to-place", lengths = events::list_lengths(draft.missing(), " "))
        } else {
            tr!("placed-count", placed = draft.ships().len(), all = rules.lengths().len())
        };
        let heading = tr!("heading-placing", title = events::title(rules.set()));
        Self { heading, boards: vec![board], messages: Vec::new(), is_secret: true }
    }

    /// Adds a message under the boards.
    pub fn saying(mut self, text: String) -> Self {
        self.messages.push((text, style::PLAIN));
        self
    }

    /// Adds a hint for a side, with its odds over the other's board.
    pub fn hinting(mut self, side: Side, advice: &Advice) -> Self {
        let heat = Heat { chances: advice.odds.chances.clone(), suggested: Some(advice.aim.cell) };
        self.boards[side.other() as usize].heat = Some(heat);
        self.saying(i18n::hint(advice))
    }

    /// Adds over each board the odds of whoever fires at it.
    pub fn shaded(mut self, game: &Game) -> Self {
        for (board, side) in self.boards.iter_mut().zip(Side::BOTH) {
            let chances = Odds::of(game.seen_by(side.other())).chances;
            board.heat = Some(Heat { chances, suggested: None });
        }
        self.messages.push((tr!("shading"), style::QUIET));
        self
    }

    /// The heading and the boards, for the line interface.
    pub(in crate::ui) fn lines(&self, width: usize) -> Vec<Line> {
        let mut lines = vec![Line::new(&self.heading, style::STRONG), Line::default()];
        lines.extend(board::lay_out(&self.boards, width));
        lines.push(Line::default());
        lines
    }
}
