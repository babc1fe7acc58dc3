//! The game log: plain CSV with one row for each event.

mod read;
mod sheet;

use jiff::Timestamp;
use strum::{IntoStaticStr, VariantArray};

pub use read::{Tail, parse};

use crate::game::{Event, Game};
use crate::seed::Seed;
use crate::shooter::Opponent;

/// The version of the log that this release writes.
const FORMAT: u64 = 1;
/// The largest log that is read: many times the longest game.
pub const MAX_BYTES: usize = 4 << 20;

/// The columns, in the order of writing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Column {
    Format,
    Time,
    Rules,
    Size,
    Opponent,
    Seed,
    Turn,
    Player,
    Event,
    Cell,
    Result,
    Distance,
}

/// All that a log holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub opponent: Opponent,
    /// `None` if a spreadsheet has mangled it.
    pub seed: Option<Seed>,
    /// One for each event that has its row, and `None` where it was mangled.
    pub times: Vec<Option<Timestamp>>,
}

/// The names of the columns.
pub fn header() -> impl Iterator<Item = &'static str> {
    Column::VARIANTS.iter().map(|column| column.into())
}

impl Record {
    /// Whether the log reaches the row that ends its game.
    pub fn is_finished(&self) -> bool {
        self.game.ending().is_some() && self.times.len() == self.game.events().len()
    }

    /// The fields of the rows from one event on. Each is a plain word, number or time, so none
    /// needs quoting and none can be a formula.
    pub fn rows(&self, from: usize) -> impl Iterator<Item = Vec<String>> {
        let rules = self.game.rules();
        self.game.events().iter().zip(&self.times).skip(from).map(move |(&event, time)| {
            let common = [
                FORMAT.to_string(),
                optional(*time),
                rules.set().to_string(),
                rules.size().side().to_string(),
                self.opponent.to_string(),
                optional(self.seed),
            ];
            let Facts { turn, player, event, cell, result, distance } = event.into();
            let own = [
                turn.to_string(),
                player.to_string(),
                event.into(),
                optional(cell),
                result.into(),
                optional(distance),
            ];
            common.into_iter().chain(own).collect()
        })
    }

    /// The text of the rows from one event on. From 0, it is the whole file with its header.
    pub fn text(&self, from: usize) -> String {
        let header = (from == 0).then(|| header().map(String::from).collect());
        header
            .into_iter()
            .chain(self.rows(from))
            .map(|row: Vec<String>| row.join(",") + "\n")
            .collect()
    }
}

/// A value, or an empty field.
fn optional(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// What the columns from `turn` on say of an event: written by one side, checked by the other.
struct Facts {
    turn: usize,
    player: usize,
    event: &'static str,
    cell: Option<crate::game::Ship>,
    result: &'static str,
    distance: Option<u8>,
}

impl From<Event> for Facts {
    /// Ships are placed in turn 0, and the `player` of the last row is the winner.
    fn from(event: Event) -> Self {
        let (turn, side, event, cell, result, distance) = match event {
            Event::Place { side, ship } => (0, side, "place", Some(ship), "", None),
            Event::Hint { turn, side, cell } => (turn, side, "hint", Some(cell.into()), "", None),
            Event::Shot { turn, side, shot } => {
                (turn, side, "shot", Some(shot.cell.into()), shot.answer.word(), shot.distance)
            }
            Event::End(end) => (end.turns, end.winner, "end", None, end.reason.into(), None),
        };
        Self { turn, player: side.number(), event, cell, result, distance }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_game, cases};

    /// A record of any game, with a different time on every row.
    fn any_record() -> impl Strategy<Value = Record> {
        (any_game(), any::<u64>()).prop_map(|(game, seed)| {
            let times =
                (0..game.events().len()).map(|second| Timestamp::from_second(second as i64).ok());
            let seed = Some(Seed::from_bits(seed));
            Record { times: times.collect(), game, opponent: Opponent::Easy, seed }
        })
    }

    proptest! {
        #![proptest_config(cases(128))]

        /// Finished or not, and however it ended.
        #[test]
        fn a_game_is_read_back_as_written(record in any_record()) {
            prop_assert_eq!(parse(&record.text(0), Tail::Whole), Ok(record));
        }

        /// Wherever a crash cuts the file after the fleets, the whole rows before the cut open.
        #[test]
        fn a_torn_row_is_dropped(record in any_record(), cut in any::<prop::sample::Index>()) {
            let text = record.text(0);
            let moves = record.text(2 * record.game.rules().lengths().len()).len();
            let torn = &text[..text.len() - cut.index(moves + 1)];
            let kept = parse(torn, Tail::MayBeTorn).unwrap().text(0);
            prop_assert!(text.starts_with(&kept));
            prop_assert!((torn.matches('\n').count()..=torn.lines().count()).contains(&kept.lines().count()));
        }
    }
}
