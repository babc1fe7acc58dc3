//! What a Life world is, and what becomes of it.

use serde::Serialize;

use super::field::{LargeCount, Text, Word};
use crate::life::{AnyWorld, Destiny};

/// The row of `flota life info`.
#[derive(Default, Serialize)]
pub struct InfoRow {
    population: LargeCount,
    width: i64,
    height: i64,
    rule: Text,
    fate: Word,
    settles: Option<u64>,
    period: Option<u64>,
    dx: Option<i64>,
    dy: Option<i64>,
}

impl InfoRow {
    /// A figure that the fate has no use for is left undefined.
    pub fn new(world: &AnyWorld, destiny: Destiny) -> Self {
        let extent = world.bounds().unwrap_or_default().extent;
        let row = Self {
            population: LargeCount(world.population()),
            width: extent.width,
            height: extent.height,
            rule: Text(world.spec().to_string()),
            fate: Word(fate(destiny)),
            ..Self::default()
        };
        match destiny {
            Destiny::Dies { settles } => Self { settles: Some(settles), ..row },
            Destiny::Repeats { settles, period, dx, dy } => Self {
                settles: Some(settles),
                period: Some(period),
                dx: Some(dx),
                dy: Some(dy),
                ..row
            },
            Destiny::Scatters { settles, period } => {
                Self { settles: Some(settles), period: Some(period), ..row }
            }
            Destiny::Unknown => row,
        }
    }
}

/// The word for a destiny.
fn fate(destiny: Destiny) -> &'static str {
    match destiny {
        Destiny::Dies { .. } => "dies",
        Destiny::Repeats { period: 1, dx: 0, dy: 0, .. } => "still",
        Destiny::Repeats { dx: 0, dy: 0, .. } => "oscillates",
        Destiny::Repeats { .. } => "moves",
        Destiny::Scatters { .. } => "scatters",
        Destiny::Unknown => "unknown",
    }
}
