//! Where a person's ships have been, beside where random ones would be.

use serde::Serialize;

use super::field::Decimal;
use crate::game::{Cell, Rules, Ship, TargetGrid};
use crate::shooter::{CellValues, Odds};

/// Some fleets, counted cell by cell.
pub struct FleetCounts {
    pub rules: Rules,
    pub fleets: usize,
    /// For each cell, the fleets that had a ship on it.
    counts: CellValues,
    random_shares: CellValues,
}

/// A row of `flota habits`.
#[derive(Default, Serialize)]
pub struct HabitRow {
    cell: String,
    games: usize,
    share: Option<Decimal<4>>,
    random_share: Decimal<4>,
}

impl FleetCounts {
    /// Starts with no fleet counted.
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            fleets: 0,
            counts: CellValues::new(rules.size()),
            random_shares: Odds::of(&TargetGrid::new(rules)).chances,
        }
    }

    /// Counts one more fleet.
    pub fn add(&mut self, ships: &[Ship]) {
        self.fleets += 1;
        for &ship in ships {
            self.counts.add_ship(ship, 1.0);
        }
    }

    /// The share of the fleets that had a ship on a cell. `None` if there are none.
    pub fn share(&self, cell: Cell) -> Option<f64> {
        (self.fleets > 0).then(|| self.counts[cell] / self.fleets as f64)
    }

    /// The same share among random fleets.
    pub fn random_share(&self, cell: Cell) -> f64 {
        self.random_shares[cell]
    }

    /// The report's row for a cell.
    pub fn row(&self, cell: Cell) -> HabitRow {
        HabitRow {
            cell: cell.to_string(),
            games: self.counts[cell] as usize,
            share: self.share(cell).map(Decimal),
            random_share: Decimal(self.random_share(cell)),
        }
    }
}
