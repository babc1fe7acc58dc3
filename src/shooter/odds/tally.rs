//! What counting and sampling both produce.

use crate::shooter::CellValues;

/// Some fleets, counted or sampled.
pub struct Tally {
    /// The weight of all the fleets.
    pub total: f64,
    /// For each cell, the weight of the fleets that have a ship on it.
    pub cells: CellValues,
}
