//! The odds of long ships, by stochastic enumeration.
//!
//! Fleets are built a ship at a time, starting with one for each open hit. While the layers of partial
//! fleets are small, all are kept and the result is exact. Otherwise each is kept with a chance in
//! step with its promise, and weighs one over that chance.

use rand::RngExt;
use rustc_hash::FxHashMap;

use super::Tally;
use super::paths::{Node, Paths};
use crate::game::{CellSet, Rules, Ship, TargetGrid};
use crate::seed::Random;
use crate::shooter::constraints::{Constraints, Cover};

/// The most steps of an exact count: some 25 MB and 20 ms.
const MAX_STEPS: usize = 56_000;
/// The independent runs of an estimate.
const RUNS: usize = 8;
/// The partial fleets in a run's layer, on an ordinary board.
const WIDTH: usize = 2_000;
/// What all the runs may cost together, in placements looked at: about 70 ms.
const WORK: usize = 6_000_000;
/// What a partial fleet costs besides its placements, in the same unit.
const FLEET_WORK: usize = 30;

/// All that the later ships need to know of a partial fleet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Partial {
    free: CellSet,
    /// The ships left to place, of each kind.
    left: [u8; Rules::MAX_FLEET],
}

/// A partial fleet in the graph.
struct Entry {
    partial: Partial,
    node: Node,
    /// A guess at its number of completions, but for a factor common to the layer.
    promise: f64,
}

/// Some ways to add a ship to a partial fleet, all alike in weight and promise.
struct Choices<'a> {
    kind: usize,
    count: usize,
    /// Twins are told apart, so a ship that is picked out by its place may be any of those left.
    twins: f64,
    promise: f64,
    ship: &'a dyn Fn(usize) -> Ship,
}

/// Which ship comes next, once every hit is covered.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    /// The one that starts first, row by row. The cells before it can then be forgotten, so that
    /// many partial fleets merge: good for counting.
    Scan,
    /// The longest, anywhere. Few partial fleets are then dead ends: good for sampling.
    Longest,
}

/// What stays the same through a chart's runs.
struct Builder {
    room: Constraints,
    /// The places for the ship on each hit, by the hit's index.
    covers: Vec<Vec<Cover>>,
    /// One over the number of places that each kind has.
    scarcity: Vec<f64>,
    /// For a number of hits, one over the chance that ships placed blindly would cover them.
    luck: Vec<f64>,
}

/// Counts every fleet. `None` if that is too much work.
pub fn count(chart: &TargetGrid) -> Option<Tally> {
    Builder::new(chart).run(None)
}

/// Whether a narrow run, which costs next to nothing, comes upon a fleet.
pub fn finds_a_fleet(chart: &TargetGrid, random: &mut Random) -> bool {
    Builder::new(chart).run(Some((16, random))).is_some_and(|tally| tally.total > 0.0)
}

/// One tally for each run. Many ships, or many ways to cover the hits, make the runs narrower.
pub fn sample(chart: &TargetGrid, random: &mut Random) -> Vec<Tally> {
    let builder = Builder::new(chart);
    let mut covers: Vec<usize> = builder.covers.iter().map(Vec::len).collect();
    covers.sort_unstable();
    let lengths = chart.afloat().iter().map(|&length| FLEET_WORK + usize::from(length));
    let fleet_work: usize =
        lengths.chain(covers.into_iter().rev().take(chart.afloat().len())).sum();
    let width = WIDTH.min(WORK / RUNS / fleet_work.max(1));
    (0..RUNS).filter_map(|_| builder.run(Some((width, random)))).collect()
}

impl Builder {
    /// Works out the places over hits, and the rough figures behind a promise.
    fn new(chart: &TargetGrid) -> Self {
        let room = Constraints::of(chart);
        let mut covers = vec![Vec::new(); room.size.area()];
        room.hits.iter().for_each(|hit| covers[room.size.index(hit)] = room.covers(hit));
        let scarcity = room
            .kinds
            .iter()
            .map(|kind| 1.0 / room.open.indexed_placements(kind.length).len().max(1) as f64)
            .collect();
        let ship_cells: f64 = chart.afloat().iter().copied().map(f64::from).sum();
        let per_hit = (room.open.len() as f64 / ship_cells).clamp(1.0, 6.0);
        let luck = std::iter::successors(Some(1.0), |luck| Some(luck * per_hit))
            .take(room.size.side() + 1)
            .collect();
        Self { room, covers, scarcity, luck }
    }

    /// Builds every layer: whole, or thinned at random to about a width.
    fn run(&self, mut thinning: Option<(usize, &mut Random)>) -> Option<Tally> {
        let mut left = [0; Rules::MAX_FLEET];
        left.iter_mut().zip(&self.room.kinds).for_each(|(left, kind)| *left = kind.count);
        let (mut paths, mut steps) = (Paths::new(), 0);
        let mut layer = vec![Entry {
            partial: Partial { free: self.room.open, left },
            node: Paths::START,
            promise: 1.0,
        }];
        for _ in 0..left.iter().sum() {
            layer = match &mut thinning {
                None => self.whole_layer(&layer, &mut paths, &mut steps)?,
                Some((width, random)) => self.thin_layer(&layer, &mut paths, *width, random),
            };
        }
        let whole = layer.iter().filter(|entry| (entry.partial.free & self.room.hits).is_empty());
        Some(paths.tally(self.room.size, whole.map(|entry| (entry.node, 1.0))))
    }

    /// Every next partial fleet, with equal ones merged. `None` if there are too many.
    fn whole_layer(
        &self,
        layer: &[Entry],
        paths: &mut Paths,
        steps: &mut usize,
    ) -> Option<Vec<Entry>> {
        for entry in layer {
            self.choices(entry, Order::Scan, |choices| *steps += choices.count);
            if *steps > MAX_STEPS {
                return None;
            }
        }
        let (mut next, mut nodes) = (Vec::new(), FxHashMap::default());
        for entry in layer {
            self.choices(entry, Order::Scan, |choices| {
                for ship in (0..choices.count).map(choices.ship) {
                    let mut partial = self.with(entry.partial, ship, choices.kind);
                    if (entry.partial.free & self.room.hits).is_empty() {
                        partial.free.clear_before(ship.first());
                    }
                    let left = self.room.kinds.iter().zip(partial.left);
                    let lengths =
                        left.flat_map(|(kind, left)| std::iter::repeat_n(kind.length, left.into()));
                    if partial.free.is_too_small_for(lengths, self.room.margin) {
                        continue;
                    }
                    let &mut node = nodes.entry(partial).or_insert_with(|| {
                        next.push(Entry { partial, node: paths.add_node(), promise: 1.0 });
                        next[next.len() - 1].node
                    });
                    paths.add_step(entry.node, node, choices.twins, Some(ship));
                }
            });
        }
        Some(next)
    }

    /// About `width` of the next partial fleets, by systematic sampling.
    fn thin_layer(
        &self,
        layer: &[Entry],
        paths: &mut Paths,
        width: usize,
        random: &mut Random,
    ) -> Vec<Entry> {
        let worth = |arriving: f64, choices: &Choices| arriving * choices.twins * choices.promise;
        let mut total = 0.0;
        for entry in layer {
            self.choices(entry, Order::Longest, |choices| {
                total += worth(paths.arriving(entry.node), &choices) * choices.count as f64
            });
        }
        let mut next = Vec::with_capacity(width + width / 4);
        for entry in layer {
            self.choices(entry, Order::Longest, |choices| {
                let stride =
                    (total / width as f64 / worth(paths.arriving(entry.node), &choices)).max(1.0);
                let mut at = stride * random.random::<f64>();
                while at < choices.count as f64 {
                    let (ship, node) = ((choices.ship)(at as usize), paths.add_node());
                    paths.add_step(entry.node, node, choices.twins * stride, Some(ship));
                    next.push(Entry {
                        partial: self.with(entry.partial, ship, choices.kind),
                        node,
                        promise: choices.promise,
                    });
                    at += stride;
                }
            });
        }
        next
    }

    /// The ways to place the next ship: over the first hit not yet covered, or else anywhere.
    fn choices(
        &self,
        Entry { partial, promise, .. }: &Entry,
        order: Order,
        mut take: impl FnMut(Choices),
    ) {
        if let Some(hit) = (partial.free & self.room.hits).iter().next() {
            for &Cover { ship, kind, hits } in &self.covers[self.room.size.index(hit)] {
                if partial.left[kind] > 0 && partial.free.holds(ship) {
                    let promise = promise * self.scarcity[kind] * self.luck[hits];
                    take(Choices {
                        kind,
                        count: 1,
                        twins: partial.left[kind].into(),
                        promise,
                        ship: &|_| ship,
                    });
                }
            }
            return;
        }
        for kind in (0..self.room.kinds.len()).filter(|&kind| partial.left[kind] > 0) {
            let berths = partial.free.indexed_placements(self.room.kinds[kind].length);
            let twins = if order == Order::Scan { partial.left[kind].into() } else { 1.0 };
            let promise = promise * self.scarcity[kind];
            take(Choices {
                kind,
                count: berths.len(),
                twins,
                promise,
                ship: &|index| berths.get(index),
            });
            if order == Order::Longest {
                break;
            }
        }
    }

    /// A partial fleet with one more ship.
    fn with(&self, mut partial: Partial, ship: Ship, kind: usize) -> Partial {
        partial.free.clear(ship, self.room.margin);
        partial.left[kind] -= 1;
        partial
    }
}
