//! The `hard` level: always the cell that looks likeliest now, with no thought for later shots.

use super::constraints::Constraints;
use super::{CellValues, Choice, Odds, Why};
use crate::game::{CellSet, Symmetry, TargetGrid};

/// How many times more a placement counts for each further hit that it explains.
const HIT_WEIGHT: f64 = 20.0;

/// Aims by the odds if misses tell a distance, and otherwise by counting placements.
pub fn choose(grid: &TargetGrid, symmetry: Symmetry) -> Option<Choice> {
    if grid.rules().tells_distance() {
        return Choice::best(Odds::of(grid).chances, grid.unfired(), symmetry, Why::Likeliest);
    }
    let constraints = Constraints::of(grid);
    if constraints.hits.is_empty() {
        hunt(&constraints, grid.uncleared(), symmetry)
    } else {
        follow_hits(&constraints, grid.uncleared(), symmetry)
    }
}

/// Aims at the candidate that the most placements of the ships afloat would cover.
fn hunt(constraints: &Constraints, candidates: CellSet, symmetry: Symmetry) -> Option<Choice> {
    let mut counts = CellValues::new(constraints.size);
    for kind in &constraints.kinds {
        for ship in constraints.unhit_area.placements(kind.length) {
            counts.add_ship(ship, f64::from(kind.count));
        }
    }
    let cell = counts.best(candidates, symmetry)?;
    let placements = counts[cell].round() as usize;
    Choice::best(counts, candidates, symmetry, Why::Placements { placements, through_hits: false })
}

/// For each cell, the chance that a ship which has been hit goes on there, by the same weights.
pub fn chances_near_hits(constraints: &Constraints) -> CellValues {
    let mut chances = CellValues::new(constraints.size);
    for hit in constraints.hits.iter() {
        let mut weights = CellValues::new(constraints.size);
        for placement in constraints.placements_over(hit) {
            let ships = f64::from(constraints.kinds[placement.kind].count);
            weights.add_ship(placement.ship, ships * libm::pow(HIT_WEIGHT, placement.hits as f64));
        }
        // Every placement covers the hit itself, so its weight is their total.
        for cell in weights.positive(constraints.afloat_area).iter() {
            chances[cell] = chances[cell].max(weights[cell] / weights[hit]);
        }
    }
    chances
}

/// Aims by the placements that cover a hit, and strongly favours those that cover several.
fn follow_hits(
    constraints: &Constraints,
    candidates: CellSet,
    symmetry: Symmetry,
) -> Option<Choice> {
    let mut counts = CellValues::new(constraints.size);
    let mut scores = CellValues::new(constraints.size);
    for hit in constraints.hits.iter() {
        for placement in constraints.placements_over(hit) {
            let ships = f64::from(constraints.kinds[placement.kind].count);
            let hits = placement.hits as f64;
            // A placement comes up once for each of its hits, so each time it counts for a part.
            let share = ships / hits;
            counts.add_ship(placement.ship, share);
            scores.add_ship(placement.ship, share * libm::pow(HIT_WEIGHT, hits));
        }
    }
    let cell = scores.best(candidates, symmetry)?;
    let placements = counts[cell].round() as usize;
    Choice::best(scores, candidates, symmetry, Why::Placements { placements, through_hits: true })
}
