//! What sonar readings say: cells that are empty, and rings that each hold a ship.

use crate::game::{Answer, CellSet, TargetGrid};

/// A sonar chart reduced to a puzzle: choose `ships` of the `candidates` so that every ring has one.
pub struct Rings {
    pub candidates: CellSet,
    /// Of candidates only, smallest first, and none containing another.
    pub rings: Vec<CellSet>,
    pub ships: usize,
}

impl Rings {
    /// A miss empties every nearer cell for good, and demands a ship on its ring until one sinks there.
    pub fn of(chart: &TargetGrid) -> Self {
        let size = chart.rules().size();
        let (mut candidates, mut demands) = (chart.unfired(), Vec::<CellSet>::new());
        for &(cell, answer) in chart.shots() {
            match answer {
                Answer::Near(distance) => demands.push(CellSet::ring(size, cell, distance)),
                Answer::Sunk(_) => demands.retain(|ring| !ring.contains(cell)),
                _ => {}
            }
            if let Some(radius) = answer.empty_radius() {
                candidates = candidates - CellSet::disc(size, cell, radius);
            }
        }
        demands.iter_mut().for_each(|ring| *ring = *ring & candidates);
        demands.sort_by_cached_key(CellSet::len);
        let mut rings: Vec<CellSet> = Vec::new();
        for ring in demands {
            if !rings.iter().any(|&smaller| (smaller - ring).is_empty()) {
                rings.push(ring);
            }
        }
        Self { candidates, rings, ships: chart.afloat().len() }
    }
}
