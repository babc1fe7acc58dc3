//! Estimates the fleets of long ships, by keeping a random part of each layer.

use rand::RngExt;

use super::builder::{Choices, Entry, FleetBuilder, Order};
use crate::game::TargetGrid;
use crate::seed::Random;
use crate::shooter::odds::fleet_graph::FleetGraph;
use crate::shooter::odds::tally::Tally;

/// How many independent runs make an estimate.
const RUNS: usize = 8;
/// How many partial fleets a run keeps in a layer, on an ordinary board.
const MAX_WIDTH: usize = 2_000;
/// How many partial fleets a run keeps in a layer when any one fleet will do.
const QUICK_WIDTH: usize = 16;
/// What all the runs may cost together, in placements looked at: about 70 ms.
const MAX_WORK: usize = 6_000_000;
/// What adding a ship costs besides its cells and its placements, in the same unit.
const WORK_PER_SHIP: usize = 30;

/// Whether a narrow run, which costs next to nothing, comes upon a fleet that agrees with a grid.
pub fn finds_a_fleet(grid: &TargetGrid, random: &mut Random) -> bool {
    let builder = FleetBuilder::new(grid);
    run(&builder, grid.afloat().len(), QUICK_WIDTH, random).total > 0.0
}

/// Samples the fleets that agree with a grid, and returns one tally for each run.
pub fn sample(grid: &TargetGrid, random: &mut Random) -> Vec<Tally> {
    let builder = FleetBuilder::new(grid);
    let width = affordable_width(&builder, grid.afloat());
    let mut tallies = Vec::new();
    for _ in 0..RUNS {
        tallies.push(run(&builder, grid.afloat().len(), width, random));
    }
    tallies
}

/// How many partial fleets a layer can keep: fewer with many ships, or many ways to cover the hits.
fn affordable_width(builder: &FleetBuilder, lengths: &[u8]) -> usize {
    let mut work_per_fleet = 0;
    for &length in lengths {
        work_per_fleet += WORK_PER_SHIP + usize::from(length);
    }
    // At worst, each ship is placed over one of the hits that have the most placements.
    let mut placement_counts: Vec<usize> = builder.hit_placements.iter().map(Vec::len).collect();
    placement_counts.sort_unstable();
    for count in placement_counts.iter().rev().take(lengths.len()) {
        work_per_fleet += count;
    }
    MAX_WIDTH.min(MAX_WORK / RUNS / work_per_fleet.max(1))
}

/// Builds a layer for each ship, keeping about `width` partial fleets in each.
fn run(builder: &FleetBuilder, ships: usize, width: usize, random: &mut Random) -> Tally {
    let mut graph = FleetGraph::new();
    let mut layer = builder.first_layer();
    for _ in 0..ships {
        layer = next_layer(builder, &layer, &mut graph, width, random);
    }
    builder.tally(&graph, &layer)
}

/// Picks about `width` of the next partial fleets, by systematic sampling: it takes choices at
/// even strides from a random start, and the stride is shorter where they are more important.
fn next_layer(
    builder: &FleetBuilder,
    layer: &[Entry],
    graph: &mut FleetGraph,
    width: usize,
    random: &mut Random,
) -> Vec<Entry> {
    let mut total_importance = 0.0;
    for entry in layer {
        builder.visit_choices(entry, Order::LongestFirst, |choices| {
            total_importance += importance(graph, entry, &choices) * choices.count as f64;
        });
    }
    let importance_per_pick = total_importance / width as f64;

    let mut next = Vec::with_capacity(width + width / 4);
    for entry in layer {
        builder.visit_choices(entry, Order::LongestFirst, |choices| {
            let stride = (importance_per_pick / importance(graph, entry, &choices)).max(1.0);
            let mut position = stride * random.random::<f64>();
            while position < choices.count as f64 {
                let ship = (choices.ship_at)(position as usize);
                let fleet = builder.with_ship(entry.fleet, ship, choices.kind);
                let node = graph.add_node();
                // The pick stands for all the choices in its stride.
                graph.add_edge(entry.node, node, choices.multiplicity * stride, Some(ship));
                next.push(Entry { fleet, node, promise: choices.promise });
                position += stride;
            }
        });
    }
    next
}

/// A guess at the weight of all the whole fleets that one of these choices leads to.
fn importance(graph: &FleetGraph, entry: &Entry, choices: &Choices) -> f64 {
    graph.weight_into(entry.node) * choices.multiplicity * choices.promise
}
