//! Counts the fleets of long ships exactly, by keeping every partial fleet.

use std::iter::repeat_n;

use rustc_hash::FxHashMap;

use super::builder::{Entry, FleetBuilder, Order, PartialFleet};
use crate::game::TargetGrid;
use crate::shooter::constraints::Constraints;
use crate::shooter::odds::fleet_graph::{FleetGraph, Node};
use crate::shooter::odds::tally::Tally;

/// The most placements that a count may try: some 25 MB and 20 ms.
const MAX_PLACEMENTS: usize = 56_000;

/// Counts every fleet that agrees with a grid. Returns `None` if that is too much work.
pub fn count(grid: &TargetGrid) -> Option<Tally> {
    let builder = FleetBuilder::new(grid);
    let mut graph = FleetGraph::new();
    let mut layer = builder.first_layer();
    let mut placements = 0;
    for _ in 0..grid.afloat().len() {
        // Measuring a layer is much cheaper than building it, so give up before that.
        for entry in &layer {
            builder.visit_choices(entry, Order::RowByRow, |choices| placements += choices.count);
            if placements > MAX_PLACEMENTS {
                return None;
            }
        }
        layer = next_layer(&builder, &layer, &mut graph);
    }
    Some(builder.tally(&graph, &layer))
}

/// Adds a ship to each partial fleet of a layer in every way, and merges the equal results.
fn next_layer(builder: &FleetBuilder, layer: &[Entry], graph: &mut FleetGraph) -> Vec<Entry> {
    let mut next = Vec::new();
    let mut nodes: FxHashMap<PartialFleet, Node> = FxHashMap::default();
    for entry in layer {
        let hits_are_covered = builder.uncovered_hits(&entry.fleet).is_empty();
        builder.visit_choices(entry, Order::RowByRow, |choices| {
            for index in 0..choices.count {
                let ship = (choices.ship_at)(index);
                let mut fleet = builder.with_ship(entry.fleet, ship, choices.kind);
                if hits_are_covered {
                    fleet.free.clear_before(ship.first());
                }
                if is_dead_end(&builder.constraints, &fleet) {
                    continue;
                }
                let node = *nodes.entry(fleet).or_insert_with(|| {
                    let node = graph.add_node();
                    next.push(Entry { fleet, node, promise: 1.0 });
                    node
                });
                graph.add_edge(entry.node, node, choices.multiplicity, Some(ship));
            }
        });
    }
    next
}

/// Whether the free cells are plainly too few for the ships that are still to be placed.
fn is_dead_end(constraints: &Constraints, fleet: &PartialFleet) -> bool {
    let kinds = constraints.kinds.iter().zip(fleet.ships_left);
    let lengths = kinds.flat_map(|(kind, left)| repeat_n(kind.length, usize::from(left)));
    fleet.free.is_too_small_for(lengths, constraints.gap)
}
