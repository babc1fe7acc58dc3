//! Rough odds, for a board so crowded that sampling finds too few fleets to go by.

use super::{CellValues, Rings};
use crate::game::{Ship, TargetGrid};
use crate::shooter::constraints::Constraints;

/// The rounds of fitting.
const ROUNDS: usize = 40;

/// A chance for every cell, with no bound on its error.
pub fn chances(chart: &TargetGrid) -> CellValues {
    let mut chances = CellValues::new(chart.rules().size());
    if chart.rules().tells_distance() {
        let Rings { candidates, ships, .. } = Rings::of(chart);
        let even = (ships as f64 / candidates.len() as f64).min(1.0);
        candidates.iter().for_each(|cell| chances[cell] = even);
    } else {
        let covered = fit(&Constraints::of(chart));
        chart.unfired().iter().for_each(|cell| chances[cell] = covered[cell].min(1.0));
    }
    chances
}

/// Proportional fitting. Ships are placed independently, each place weighed by a price on each of its
/// cells. The prices move until a hit has one ship on average, and no other cell has more.
fn fit(room: &Constraints) -> CellValues {
    let places = |length| {
        room.open.placements(length).filter(|&ship| room.hits_under(ship).is_some()).collect()
    };
    let places: Vec<Vec<Ship>> = room.kinds.iter().map(|kind| places(kind.length)).collect();
    let (mut prices, mut covered) = (CellValues::new(room.size), CellValues::new(room.size));
    // All the cells of a ship pull at once, so a longer step would overshoot.
    let step = 1.5 / f64::from(room.kinds.first().map_or(1, |kind| kind.length).max(2));
    for _ in 0..ROUNDS {
        covered = CellValues::new(room.size);
        for (kind, places) in room.kinds.iter().zip(&places) {
            let weigh = |ship: &Ship| libm::exp(ship.cells().map(|cell| prices[cell]).sum());
            let weights: Vec<f64> = places.iter().map(weigh).collect();
            let scale = f64::from(kind.count) / weights.iter().sum::<f64>();
            places
                .iter()
                .zip(weights)
                .for_each(|(&ship, weight)| covered.add_ship(ship, scale * weight));
        }
        for cell in room.open.iter() {
            let price = prices[cell] - step * libm::log(covered[cell]).max(-2.0);
            prices[cell] = if room.hits.contains(cell) { price } else { price.min(0.0) };
        }
    }
    covered
}
