//! The list of games: one row for each.

use serde::Serialize;

use super::field::{GameName, NamedNumber, Time, Word};
use crate::game::Side;
use crate::seats::Seats;
use crate::store::GameId;
use crate::store::log::Record;

/// A row of `flota games`.
#[derive(Default, Serialize)]
pub struct GameRow {
    game: GameName,
    finished: Option<Time>,
    rules: Word,
    size: usize,
    ships: usize,
    opponent: Word,
    winner: Option<NamedNumber>,
    reason: Option<Word>,
    turns: usize,
}

impl GameRow {
    /// An unfinished game has no time, winner or reason.
    pub fn new(id: &GameId, record: &Record) -> Self {
        let rules = record.game.rules();
        let ending = record.game.ending();
        Self {
            game: id.into(),
            finished: record.finished_at().map(Time),
            rules: Word(rules.set().into()),
            size: rules.size().side(),
            ships: rules.lengths().len(),
            opponent: Word(record.seats.two.into()),
            winner: ending.map(|ending| player(ending.winner, &record.seats)),
            reason: ending.map(|ending| Word(ending.reason.into())),
            turns: record.game.turns_played(),
        }
    }
}

/// A side as 1 or 2, which a table spells out.
fn player(side: Side, seats: &Seats) -> NamedNumber {
    let word = match side {
        Side::One if seats.two.is_computer() => "you",
        Side::Two if seats.two.is_computer() => "computer",
        Side::One => "first",
        Side::Two => "second",
    };
    NamedNumber { number: side.number(), word }
}
