//! The rows of logs as a report, with a first column that tells the games apart.

use serde::Serialize;

use super::field::GameName;
use crate::store::GameId;
use crate::store::log::{LogRow, Record};

/// A row of `flota log`.
#[derive(Serialize)]
#[serde(transparent)]
pub struct EventRow(LogRow<GameName>);

/// A game's rows as flota would have written them, whatever has been done to its file.
pub fn rows(id: &GameId, record: &Record) -> impl Iterator<Item = EventRow> {
    record.rows(Some(GameName::from(id))).into_iter().map(EventRow)
}

impl Default for EventRow {
    /// It has a `game`, so that the column is named.
    fn default() -> Self {
        Self(LogRow { game: Some(GameName::default()), ..LogRow::default() })
    }
}
