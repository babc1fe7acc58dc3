//! A game as a log holds it, and writing that as CSV.

use jiff::Timestamp;

use super::row::{self, LogRow};
use crate::game::{BySide, Fleet, Game};
use crate::seats::Seats;
use crate::seed::Seed;

/// All that a log holds: the public game, and the secrets behind it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub fleets: BySide<Fleet>,
    pub seats: Seats,
    /// `None` if a spreadsheet has mangled it.
    pub seed: Option<Seed>,
    /// One for each row that has been written, and `None` where it was mangled.
    pub times: Vec<Option<Timestamp>>,
}

impl Record {
    /// A game before its first shot, of which no row has been written.
    pub fn new(fleets: BySide<Fleet>, seats: Seats, seed: Option<Seed>) -> Self {
        let rules = fleets.one.rules();
        let game = Game::new(rules, seats.turn_limit(rules));
        Self { game, fleets, seats, seed, times: Vec::new() }
    }

    /// The rows that place ships, which come before those of the game's events.
    pub(super) fn place_rows(&self) -> usize {
        self.fleets.one.ships().len() + self.fleets.two.ships().len()
    }

    /// Whether the log reaches the row that ends its game.
    pub fn is_finished(&self) -> bool {
        let all_rows = self.place_rows() + self.game.events().len();
        self.game.ending().is_some() && self.times.len() == all_rows
    }

    /// When the game ended, unless it has not or the time is lost.
    pub fn finished_at(&self) -> Option<Timestamp> {
        self.game.ending()?;
        *self.times.last()?
    }

    /// Gives the present time, in whole seconds, to the rows that have not been written yet.
    pub fn stamp_new_rows(&mut self) {
        let now = Timestamp::from_second(Timestamp::now().as_second()).ok();
        self.times.resize(self.place_rows() + self.game.events().len(), now);
    }

    /// The rows that have been written, each with the same first column or with none.
    pub fn rows<G: Clone>(&self, game: Option<G>) -> Vec<LogRow<G>> {
        row::rows_of(self, game)
    }

    /// The whole file, with its header.
    pub fn to_csv(&self) -> String {
        self.csv_after(0)
    }

    /// The text that follows some rows which are already in the file. After none, it has the header.
    pub fn csv_after(&self, rows_written: usize) -> String {
        let mut writer =
            csv::WriterBuilder::new().has_headers(rows_written == 0).from_writer(Vec::new());
        for row in &self.rows::<()>(None)[rows_written..] {
            writer.serialize(row).expect("a row is flat, and memory takes it");
        }
        let bytes = writer.into_inner().expect("memory takes it");
        String::from_utf8(bytes).expect("every field is text")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::store::log::{LastRow, parse};
    use crate::testing::{any_record, cases};

    proptest! {
        #![proptest_config(cases(128))]

        /// This holds whether or not the game is finished, and however it ended.
        #[test]
        fn a_game_is_read_back_as_written(record in any_record()) {
            prop_assert_eq!(parse(&record.to_csv(), LastRow::Whole), Ok(record));
        }

        /// Wherever a crash cuts the file after the fleets, the whole rows before the cut open.
        #[test]
        fn a_torn_row_is_dropped(record in any_record(), cut in any::<prop::sample::Index>()) {
            let text = record.to_csv();
            let after_fleets = record.csv_after(record.place_rows()).len();
            let torn = &text[..text.len() - cut.index(after_fleets + 1)];
            let kept = parse(torn, LastRow::MayBeTorn).unwrap().to_csv();
            prop_assert!(text.starts_with(&kept));
            prop_assert!(kept.lines().count() >= torn.matches('\n').count());
            prop_assert!(kept.lines().count() <= torn.lines().count());
        }
    }
}
