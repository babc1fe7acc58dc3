//! One row of a log. The order of the fields is the order of the columns.

use serde::Serialize;

use super::{FORMAT, Record};
use crate::game::{Answer, BySide, Event, OwnBoard, Ship, Side};

/// A row as it is written. `G` is the type of the first column, which only `flota log` adds.
#[derive(Debug, Default, Serialize)]
pub struct LogRow<G> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<G>,
    pub format: u64,
    pub time: Option<String>,
    pub rules: &'static str,
    pub size: usize,
    pub opponent: &'static str,
    pub seed: Option<u64>,
    pub turn: usize,
    pub player: usize,
    pub event: &'static str,
    pub cell: Option<String>,
    pub result: Option<&'static str>,
    pub distance: Option<u8>,
}

/// What the columns from `turn` on say. The writer writes these, and the reader checks them.
pub(super) struct Facts {
    pub turn: usize,
    pub side: Side,
    pub event: &'static str,
    /// A ship, or a single cell as a ship of one.
    pub cell: Option<Ship>,
    pub result: Option<&'static str>,
    pub distance: Option<u8>,
}

impl Facts {
    /// Ships are placed in turn 0.
    pub fn of_placing(side: Side, ship: Ship) -> Self {
        Self { cell: Some(ship), ..Self::new(0, side, "place") }
    }

    /// The boards must stand as they did just after the event, to give a miss its true distance.
    pub fn of_event(event: Event, boards: &BySide<OwnBoard>) -> Self {
        match event {
            Event::Shot(shot) => Self {
                cell: Some(shot.cell.into()),
                result: Some(shot.answer.word()),
                distance: match shot.answer {
                    Answer::Near(distance) => Some(distance),
                    Answer::Far => boards[shot.side.other()].sonar_distance(shot.cell),
                    _ => None,
                },
                ..Self::new(shot.turn, shot.side, "shot")
            },
            Event::Hint { turn, side, cell } => {
                Self { cell: Some(cell.into()), ..Self::new(turn, side, "hint") }
            }
            Event::End(ending) => Self {
                result: Some(ending.reason.into()),
                ..Self::new(ending.turns, ending.winner, "end")
            },
        }
    }

    /// The three columns that every row has, with the others empty.
    fn new(turn: usize, side: Side, event: &'static str) -> Self {
        Self { turn, side, event, cell: None, result: None, distance: None }
    }
}

/// The rows of a record, as far as they have times.
pub(super) fn rows_of<G: Clone>(record: &Record, game: Option<G>) -> Vec<LogRow<G>> {
    let rules = record.game.rules();
    let mut rows = Vec::new();
    for (facts, time) in facts_of(record).into_iter().zip(&record.times) {
        rows.push(LogRow {
            game: game.clone(),
            format: FORMAT,
            time: time.map(|time| time.to_string()),
            rules: rules.set().into(),
            size: rules.size().side(),
            opponent: record.seats.two.into(),
            seed: record.seed.map(u64::from),
            turn: facts.turn,
            player: facts.side.number(),
            event: facts.event,
            cell: facts.cell.map(|ship| ship.to_string()),
            result: facts.result,
            distance: facts.distance,
        });
    }
    rows
}

/// Player 1's ships, player 2's, and then the events.
fn facts_of(record: &Record) -> Vec<Facts> {
    let mut facts = Vec::new();
    for side in Side::BOTH {
        for &ship in record.fleets[side].ships() {
            facts.push(Facts::of_placing(side, ship));
        }
    }
    let mut boards = BySide::from_fn(|side| OwnBoard::new(record.fleets[side].clone()));
    for &event in record.game.events() {
        if let Event::Shot(shot) = event {
            boards[shot.side.other()].answer(shot.cell);
        }
        facts.push(Facts::of_event(event, &boards));
    }
    facts
}
