//! What counting and sampling share: partial fleets, and the ways to add a ship to one.

use crate::game::{CellSet, Rules, Ship, TargetGrid};
use crate::shooter::constraints::{Constraints, HitPlacement};
use crate::shooter::odds::fleet_graph::{FleetGraph, Node, PathEnd};
use crate::shooter::odds::tally::Tally;

/// The most that covering one hit multiplies a partial fleet's promise by.
const MAX_HIT_FACTOR: f64 = 6.0;

/// All that the later ships need to know about the ships placed so far.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PartialFleet {
    /// The cells that the later ships may lie on.
    pub free: CellSet,
    /// For each kind, the ships still to be placed.
    pub ships_left: [u8; Rules::MAX_FLEET],
}

/// A partial fleet as a member of a layer.
pub struct Entry {
    pub fleet: PartialFleet,
    pub node: Node,
    /// A guess at the number of ways to complete it, but for a factor common to the layer.
    pub promise: f64,
}

/// Some ways to add a ship to a partial fleet, all alike in weight and promise.
pub struct Choices<'a> {
    pub kind: usize,
    pub count: usize,
    /// Gives the ship of each choice, for an index below `count`.
    pub ship_at: &'a dyn Fn(usize) -> Ship,
    /// How many ships a choice stands for. One picked out by where it lies may be any of its kind.
    pub multiplicity: f64,
    /// The promise of the partial fleet that a choice leads to.
    pub promise: f64,
}

/// Which ship comes next, once every hit is covered.
#[derive(Clone, Copy)]
pub enum Order {
    /// The one that starts first, row by row. The cells before it can then be forgotten, so that
    /// many partial fleets merge: good for counting.
    RowByRow,
    /// The longest, anywhere. Few partial fleets are then dead ends: good for sampling.
    LongestFirst,
}

/// Extends partial fleets. It holds what is the same for all those of one grid.
pub struct FleetBuilder {
    pub constraints: Constraints,
    /// For each cell, row by row, the placements over it if it is a hit.
    pub hit_placements: Vec<Vec<HitPlacement>>,
    /// For each kind, one over its number of placements.
    kind_factors: Vec<f64>,
    /// For a number of hits, one over the chance that ships placed blindly would cover them.
    hit_factors: Vec<f64>,
}

impl FleetBuilder {
    /// Works out the placements over the hits, and the rough factors that make up a promise.
    pub fn new(grid: &TargetGrid) -> Self {
        let constraints = Constraints::of(grid);
        let size = constraints.size;
        let mut hit_placements = vec![Vec::new(); size.area()];
        for hit in constraints.hits.iter() {
            hit_placements[size.index(hit)] = constraints.placements_over(hit);
        }

        let mut kind_factors = Vec::new();
        for kind in &constraints.kinds {
            let placements = constraints.afloat_area.indexed_placements(kind.length);
            kind_factors.push(1.0 / placements.len().max(1) as f64);
        }

        let ship_cells: f64 = grid.afloat().iter().map(|&length| f64::from(length)).sum();
        let area = constraints.afloat_area.len() as f64;
        let factor_per_hit = (area / ship_cells).clamp(1.0, MAX_HIT_FACTOR);
        let mut hit_factors = vec![1.0; size.side() + 1];
        for hits in 1..hit_factors.len() {
            hit_factors[hits] = hit_factors[hits - 1] * factor_per_hit;
        }
        Self { constraints, hit_placements, kind_factors, hit_factors }
    }

    /// The first layer, which holds only the fleet with no ship placed.
    pub fn first_layer(&self) -> Vec<Entry> {
        let mut ships_left = [0; Rules::MAX_FLEET];
        for (index, kind) in self.constraints.kinds.iter().enumerate() {
            ships_left[index] = kind.count;
        }
        let fleet = PartialFleet { free: self.constraints.afloat_area, ships_left };
        vec![Entry { fleet, node: FleetGraph::START, promise: 1.0 }]
    }

    /// The hits that no ship of a partial fleet lies on.
    pub fn uncovered_hits(&self, fleet: &PartialFleet) -> CellSet {
        fleet.free & self.constraints.hits
    }

    /// Hands `visit` the ways to place the next ship: over the first uncovered hit if there is one,
    /// and otherwise anywhere. They are not returned in a list, because this is the inner loop.
    pub fn visit_choices(&self, entry: &Entry, order: Order, mut visit: impl FnMut(Choices)) {
        let fleet = &entry.fleet;
        if let Some(hit) = self.uncovered_hits(fleet).iter().next() {
            let placements = &self.hit_placements[self.constraints.size.index(hit)];
            for &HitPlacement { ship, kind, hits } in placements {
                if fleet.ships_left[kind] > 0 && fleet.free.holds(ship) {
                    visit(Choices {
                        kind,
                        count: 1,
                        ship_at: &|_| ship,
                        multiplicity: f64::from(fleet.ships_left[kind]),
                        promise: entry.promise * self.kind_factors[kind] * self.hit_factors[hits],
                    });
                }
            }
            return;
        }
        for kind in 0..self.constraints.kinds.len() {
            if fleet.ships_left[kind] == 0 {
                continue;
            }
            let placements = fleet.free.indexed_placements(self.constraints.kinds[kind].length);
            let choices = Choices {
                kind,
                count: placements.len(),
                ship_at: &|index| placements.get(index),
                multiplicity: 1.0,
                promise: entry.promise * self.kind_factors[kind],
            };
            match order {
                Order::RowByRow => {
                    visit(Choices { multiplicity: f64::from(fleet.ships_left[kind]), ..choices });
                }
                Order::LongestFirst => {
                    visit(choices);
                    break;
                }
            }
        }
    }

    /// Returns a partial fleet with one more ship of a kind.
    pub fn with_ship(&self, mut fleet: PartialFleet, ship: Ship, kind: usize) -> PartialFleet {
        fleet.free.clear(ship, self.constraints.gap);
        fleet.ships_left[kind] -= 1;
        fleet
    }

    /// Counts the fleets of the last layer that cover every hit.
    pub fn tally(&self, graph: &FleetGraph, last_layer: &[Entry]) -> Tally {
        let mut ends = Vec::with_capacity(last_layer.len());
        for entry in last_layer {
            if self.uncovered_hits(&entry.fleet).is_empty() {
                ends.push(PathEnd { node: entry.node, ways: 1.0 });
            }
        }
        graph.tally(self.constraints.size, &ends)
    }
}
