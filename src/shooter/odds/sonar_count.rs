//! Exact sonar odds: decides the cells on rings one by one, and deals the other ships by a binomial.
//!
//! All that the later cells need to know is how many ships are used, and which of the rings begun
//! but not finished already have theirs. Each such ring has a bit in a word, which a later ring
//! may take over.

use rustc_hash::FxHashMap;

use super::fleet_graph::{FleetGraph, Node, PathEnd};
use super::tally::Tally;
use crate::game::{Cell, CellSet, Size};
use crate::shooter::sonar_constraints::SonarConstraints;

/// The most edges that the graph may have: some 20 MB and 30 ms.
const MAX_EDGES: usize = 700_000;

/// A cell that either has a ship or has none.
struct Decision {
    cell: Cell,
    /// The bits of the rings that a ship here would satisfy.
    on_rings: u64,
    /// The bits of the rings that have no cell after this one.
    finished_rings: u64,
}

/// All that the later decisions need to know about the earlier ones.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// The bits of the unfinished rings that already have a ship.
    satisfied_rings: u64,
    ships_used: usize,
}

/// A state as a member of a layer, which holds the states after some number of decisions.
struct Entry {
    state: State,
    node: Node,
}

/// A ring whose cells are being put in order.
struct PendingRing {
    cells_left: CellSet,
    /// The ring's bit, or 0 until it has been begun.
    bit: u64,
}

/// Counts every fleet that meets the constraints. Returns `None` if that is too much work.
pub fn count(size: Size, constraints: &SonarConstraints) -> Option<Tally> {
    let mut graph = FleetGraph::new();
    if constraints.rings.iter().any(CellSet::is_empty) {
        return Some(graph.tally(size, &[]));
    }
    let decisions = order_decisions(&constraints.rings)?;
    let start = State { satisfied_rings: 0, ships_used: 0 };
    let mut layer = vec![Entry { state: start, node: FleetGraph::START }];
    let mut nodes = FxHashMap::default();
    for decision in &decisions {
        if graph.edge_count() + 2 * layer.len() > MAX_EDGES {
            return None;
        }
        layer = next_layer(&layer, decision, constraints.ships, &mut graph, &mut nodes);
    }
    let on_rings: CellSet = decisions.iter().map(|decision| decision.cell).collect();
    let off_rings = constraints.candidates - on_rings;
    Some(deal_other_ships(size, &graph, &layer, off_rings, constraints.ships))
}

/// Takes a decision both ways from each state of a layer, and merges the equal results. `nodes` is
/// scratch space, passed in so that its memory is reused.
fn next_layer(
    layer: &[Entry],
    decision: &Decision,
    ships: usize,
    graph: &mut FleetGraph,
    nodes: &mut FxHashMap<State, Node>,
) -> Vec<Entry> {
    nodes.clear();
    let mut next = Vec::new();
    for entry in layer {
        for ship in [None, Some(decision.cell.into())] {
            let mut state = entry.state;
            if ship.is_some() {
                state.satisfied_rings |= decision.on_rings;
                state.ships_used += 1;
            }
            let leaves_a_ring_empty = decision.finished_rings & !state.satisfied_rings != 0;
            if leaves_a_ring_empty || state.ships_used > ships {
                continue;
            }
            state.satisfied_rings &= !decision.finished_rings;
            let node = *nodes.entry(state).or_insert_with(|| {
                let node = graph.add_node();
                next.push(Entry { state, node });
                node
            });
            graph.add_edge(entry.node, node, 1.0, ship);
        }
    }
    next
}

/// Finishes the count. The ships that a state has not used may be on any cells off the rings, so
/// those cells all have the same odds.
fn deal_other_ships(
    size: Size,
    graph: &FleetGraph,
    last_layer: &[Entry],
    off_rings: CellSet,
    ships: usize,
) -> Tally {
    let mut ends = Vec::with_capacity(last_layer.len());
    let mut weight_off_rings = 0.0;
    for entry in last_layer {
        let ships_left = ships - entry.state.ships_used;
        let ways = binomial(off_rings.len(), ships_left);
        ends.push(PathEnd { node: entry.node, ways });
        weight_off_rings += graph.weight_into(entry.node) * ways * ships_left as f64;
    }
    let mut tally = graph.tally(size, &ends);
    let weight_per_cell = weight_off_rings / off_rings.len() as f64;
    for cell in off_rings.iter() {
        tally.cells[cell] = weight_per_cell;
    }
    tally
}

/// Puts the cells on rings in an order that keeps few rings unfinished. Returns `None` if the
/// unfinished rings would outnumber the bits.
fn order_decisions(rings: &[CellSet]) -> Option<Vec<Decision>> {
    let mut pending: Vec<PendingRing> =
        rings.iter().map(|&ring| PendingRing { cells_left: ring, bit: 0 }).collect();
    let mut decisions = Vec::new();
    let mut bits_in_use: u64 = 0;
    while let Some(cells) = next_ring_cells(&pending) {
        for cell in cells.iter() {
            let mut decision = Decision { cell, on_rings: 0, finished_rings: 0 };
            for ring in &mut pending {
                if !ring.cells_left.contains(cell) {
                    continue;
                }
                if ring.bit == 0 {
                    let lowest_unused = bits_in_use.trailing_ones();
                    ring.bit = 1_u64.checked_shl(lowest_unused)?;
                    bits_in_use |= ring.bit;
                }
                ring.cells_left.clear(cell.into(), 0);
                decision.on_rings |= ring.bit;
                if ring.cells_left.is_empty() {
                    decision.finished_rings |= ring.bit;
                }
            }
            bits_in_use &= !decision.finished_rings;
            decisions.push(decision);
        }
        pending.retain(|ring| !ring.cells_left.is_empty());
    }
    Some(decisions)
}

/// The cells left on the ring to finish next. A ring that has been begun goes before one that has
/// not, and then the one with the fewest cells left goes first.
fn next_ring_cells(pending: &[PendingRing]) -> Option<CellSet> {
    let ring = pending.iter().min_by_key(|ring| (ring.bit == 0, ring.cells_left.len()))?;
    Some(ring.cells_left)
}

/// The ways to choose `k` of `n` things. It is a float, since the largest has 203 digits.
fn binomial(n: usize, k: usize) -> f64 {
    let mut ways = 1.0;
    for chosen in 0..k {
        ways = ways * n.saturating_sub(chosen) as f64 / (chosen + 1) as f64;
    }
    ways
}
