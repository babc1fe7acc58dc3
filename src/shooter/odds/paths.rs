//! Counts fleets as paths through a graph of partial fleets, by the forward-backward algorithm.
//!
//! Partial fleets that have the same future share a node, so the graph can be far smaller than the
//! number of fleets. Every term is positive, so nothing cancels.

use super::{CellValues, Tally};
use crate::game::{Ship, Size};

/// A partial fleet.
pub type Node = u32;

/// A graph that grows from one node, the empty fleet, a layer at a time.
pub struct Paths {
    /// The weight of the paths into each node.
    arriving: Vec<f64>,
    steps: Vec<Step>,
}

/// One decision, and the ship that it places, if any.
struct Step {
    from: Node,
    to: Node,
    factor: f64,
    ship: Option<Ship>,
}

impl Paths {
    pub const START: Node = 0;

    /// Just the start.
    pub fn new() -> Self {
        Self { arriving: vec![1.0], steps: Vec::new() }
    }

    /// The work done so far.
    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// The weight of the paths into a node.
    pub fn arriving(&self, node: Node) -> f64 {
        self.arriving[node as usize]
    }

    /// A node that nothing leads to yet.
    pub fn add_node(&mut self) -> Node {
        self.arriving.push(0.0);
        (self.arriving.len() - 1) as Node
    }

    /// Joins two nodes. All the steps into `from` must have been added.
    pub fn add_step(&mut self, from: Node, to: Node, factor: f64, ship: Option<Ship>) {
        self.arriving[to as usize] += self.arriving(from) * factor;
        self.steps.push(Step { from, to, factor, ship });
    }

    /// Walks back from the last nodes, each with its number of ways to finish. A step is on as many
    /// paths as arrive before it times those that leave after it.
    pub fn tally(&self, size: Size, ends: impl Iterator<Item = (Node, f64)>) -> Tally {
        let mut leaving = vec![0.0; self.arriving.len()];
        ends.for_each(|(node, ways)| leaving[node as usize] = ways);
        let mut cells = CellValues::new(size);
        for step in self.steps.iter().rev() {
            let onward = step.factor * leaving[step.to as usize];
            leaving[step.from as usize] += onward;
            if let Some(ship) = step.ship {
                cells.add_ship(ship, self.arriving(step.from) * onward);
            }
        }
        Tally { total: leaving[Self::START as usize], cells }
    }
}
