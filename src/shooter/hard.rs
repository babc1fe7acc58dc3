//! The `hard` level: always the cell that looks likeliest now, with no thought for later shots.

use super::constraints::Constraints;
use super::{Aim, CellValues, Odds, Why};
use crate::game::{Symmetry, TargetGrid};

/// How many times more a placement counts for each further hit that it explains.
const HIT_WEIGHT: f64 = 20.0;

/// By the odds under sonar rules, and by counting placements under the others.
pub fn aim(chart: &TargetGrid, turned: Symmetry) -> Option<Aim> {
    if chart.rules().tells_distance() {
        let cell = Odds::of(chart).chances.best(chart.unfired(), turned)?;
        return Some(Aim { cell, why: Why::Likeliest });
    }
    let room = Constraints::of(chart);
    let (mut placements, mut score) = (CellValues::new(room.size), CellValues::new(room.size));
    if room.hits.is_empty() {
        for kind in &room.kinds {
            room.calm
                .placements(kind.length)
                .for_each(|ship| placements.add_ship(ship, kind.count.into()));
        }
        score.add(&placements, 1.0);
    }
    for cover in room.hits.iter().flat_map(|hit| room.covers(hit)) {
        // A placement comes up once for each of its hits.
        let share = f64::from(room.kinds[cover.kind].count) / cover.hits as f64;
        placements.add_ship(cover.ship, share);
        score.add_ship(cover.ship, share * libm::pow(HIT_WEIGHT, cover.hits as f64));
    }
    let cell = score.best(chart.uncleared(), turned)?;
    let placements = placements[cell].round() as usize;
    Some(Aim { cell, why: Why::Placements { placements, through_hits: !room.hits.is_empty() } })
}
