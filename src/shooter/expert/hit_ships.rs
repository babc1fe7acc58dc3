//! Where the ships that have been hit may lie, found by trying every way to cover all the hits.

use crate::game::{CellSet, Ship};
use crate::shooter::CellValues;
use crate::shooter::constraints::{Constraints, HitPlacement};

/// The most hits and placements that the search may look at.
const MAX_WORK: usize = 200_000;

/// What the hits on ships afloat say about the fleet.
pub struct HitShips {
    /// Each way in which a ship that has been hit may lie.
    pub possible: Vec<PossibleShip>,
    /// For each kind, the expected number of ships that have no hit.
    pub expected_unhit: Vec<f64>,
}

/// A placement, with the chance that a ship really lies there.
pub struct PossibleShip {
    pub ship: Ship,
    pub chance: f64,
}

/// A placement that the search tries.
#[derive(Clone, Copy)]
struct Candidate {
    placement: HitPlacement,
    /// The chance that one ship of its kind would lie there, before the hits are considered.
    prior: f64,
    /// The total weight of the ways to cover all the hits that use this placement.
    weight: f64,
}

/// A depth-first search, which covers the first uncovered hit in every possible way.
struct Search<'a> {
    constraints: &'a Constraints,
    /// The placements over each hit, with the hits taken row by row.
    candidates: Vec<Vec<Candidate>>,
    /// For each kind, the ships that have not been placed.
    ships_left: Vec<u8>,
    work_left: usize,
}

impl HitShips {
    /// Runs the search. `prior` gives the chance that one ship of a kind would take a placement.
    /// Returns `None` if nothing covers the hits, or if there are too many ways to, as after a
    /// person's scattered shots.
    pub fn of(constraints: &Constraints, prior: impl Fn(HitPlacement) -> f64) -> Option<Self> {
        let mut search = Search::new(constraints, prior);
        let total = search.cover_hits(constraints.afloat_area, 1.0)?;
        if total == 0.0 || total.is_nan() {
            return None;
        }
        let mut possible = Vec::new();
        let mut expected_unhit: Vec<f64> =
            constraints.kinds.iter().map(|kind| f64::from(kind.count)).collect();
        for candidate in search.candidates.iter().flatten() {
            if candidate.weight > 0.0 {
                let chance = candidate.weight / total;
                possible.push(PossibleShip { ship: candidate.placement.ship, chance });
                expected_unhit[candidate.placement.kind] -= chance;
            }
        }
        Some(Self { possible, expected_unhit })
    }

    /// For each cell, the chance that a ship that has been hit lies on it.
    pub fn chances(&self, constraints: &Constraints) -> CellValues {
        let mut chances = CellValues::new(constraints.size);
        for possible in &self.possible {
            chances.add_ship(possible.ship, possible.chance);
        }
        chances
    }
}

impl<'a> Search<'a> {
    /// Lists the placements over each hit, with no ship placed yet.
    fn new(constraints: &'a Constraints, prior: impl Fn(HitPlacement) -> f64) -> Self {
        let mut candidates = Vec::new();
        for hit in constraints.hits.iter() {
            let placements = constraints.placements_over(hit);
            let mut over_hit = Vec::with_capacity(placements.len());
            for placement in placements {
                over_hit.push(Candidate { placement, prior: prior(placement), weight: 0.0 });
            }
            candidates.push(over_hit);
        }
        let ships_left = constraints.kinds.iter().map(|kind| kind.count).collect();
        Self { constraints, candidates, ships_left, work_left: MAX_WORK }
    }

    /// Adds up the weights of all the ways to cover the hits that are still in `free`, given the
    /// weight of the ships placed so far. Returns `None` when the work runs out.
    fn cover_hits(&mut self, free: CellSet, weight_so_far: f64) -> Option<f64> {
        let first_uncovered = self.constraints.hits.iter().position(|hit| free.contains(hit));
        let Some(hit_index) = first_uncovered else { return Some(weight_so_far) };
        let candidate_count = self.candidates[hit_index].len();
        self.work_left = self.work_left.checked_sub(hit_index + candidate_count)?;

        let mut total = 0.0;
        for index in 0..candidate_count {
            let candidate = self.candidates[hit_index][index];
            let HitPlacement { ship, kind, .. } = candidate.placement;
            if self.ships_left[kind] == 0 || !free.holds(ship) {
                continue;
            }
            let next_weight = weight_so_far * candidate.prior * f64::from(self.ships_left[kind]);
            let mut next_free = free;
            next_free.clear(ship, self.constraints.gap);

            self.ships_left[kind] -= 1;
            let weight = self.cover_hits(next_free, next_weight)?;
            self.ships_left[kind] += 1;

            self.candidates[hit_index][index].weight += weight;
            total += weight;
        }
        Some(total)
    }
}
