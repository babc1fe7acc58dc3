//! Exact sonar odds: decides the cells on rings one by one, and deals the other ships by a binomial.
//!
//! All that the later cells need to know is how many ships are used, and which of the rings begun
//! but not finished already have theirs.

use rustc_hash::FxHashMap;

use super::paths::{Node, Paths};
use super::{Rings, Tally};
use crate::game::{Cell, CellSet, Size};

/// The most steps to take: some 20 MB and 30 ms.
const MAX_STEPS: usize = 700_000;

/// A cell to decide. Each unfinished ring has a bit, which a later ring may take over.
struct Decision {
    cell: Cell,
    /// The rings that a ship here would satisfy.
    meets: u64,
    /// The rings that have no cell after this one.
    ends: u64,
}

/// Counts every fleet. `None` if that is too much work.
pub fn count(size: Size, puzzle: &Rings) -> Option<Tally> {
    let mut paths = Paths::new();
    if puzzle.rings.iter().any(CellSet::is_empty) {
        return Some(paths.tally(size, std::iter::empty()));
    }
    let decisions = order(&puzzle.rings)?;
    let mut layer: Vec<((u64, usize), Node)> = vec![((0, 0), Paths::START)];
    let mut nodes = FxHashMap::default();
    for &Decision { cell, meets, ends } in &decisions {
        if paths.steps() + 2 * layer.len() > MAX_STEPS {
            return None;
        }
        nodes.clear();
        for ((met, used), from) in std::mem::take(&mut layer) {
            for (met, used, ship) in [(met, used, None), (met | meets, used + 1, Some(cell.into()))]
            {
                if met & ends == ends && used <= puzzle.ships {
                    let state = (met & !ends, used);
                    let &mut to = nodes.entry(state).or_insert_with(|| {
                        layer.push((state, paths.add_node()));
                        layer[layer.len() - 1].1
                    });
                    paths.add_step(from, to, 1.0, ship);
                }
            }
        }
    }

    let loose = puzzle.candidates - decisions.iter().map(|decision| decision.cell).collect();
    let dealt = || layer.iter().map(|&((_, used), node)| (node, puzzle.ships - used));
    let mut tally =
        paths.tally(size, dealt().map(|(node, ships)| (node, binomial(loose.len(), ships))));
    let on_loose: f64 = dealt()
        .map(|(node, ships)| paths.arriving(node) * binomial(loose.len(), ships) * ships as f64)
        .sum();
    let each = on_loose / loose.len() as f64;
    loose.iter().for_each(|cell| tally.cells[cell] = each);
    Some(tally)
}

/// The cells on rings, in an order that keeps few rings unfinished: a ring that has been begun
/// before one that has not, and the one with the least left first. `None` if the bits run out.
fn order(rings: &[CellSet]) -> Option<Vec<Decision>> {
    let mut left: Vec<(CellSet, u64)> = rings.iter().map(|&ring| (ring, 0)).collect();
    let (mut decisions, mut taken) = (Vec::new(), 0_u64);
    while let Some(&(next, _)) = left.iter().min_by_key(|(cells, bit)| (*bit == 0, cells.len())) {
        for cell in next.iter() {
            let (mut meets, mut ends) = (0, 0);
            for (cells, bit) in left.iter_mut().filter(|(cells, _)| cells.contains(cell)) {
                if *bit == 0 {
                    *bit = 1_u64.checked_shl(taken.trailing_ones())?;
                    taken |= *bit;
                }
                cells.clear(cell.into(), 0);
                meets |= *bit;
                ends |= if cells.is_empty() { *bit } else { 0 };
            }
            taken &= !ends;
            decisions.push(Decision { cell, meets, ends });
        }
        left.retain(|(cells, _)| !cells.is_empty());
    }
    Some(decisions)
}

/// In floating point, since the largest has 203 digits.
fn binomial(n: usize, k: usize) -> f64 {
    (0..k).fold(1.0, |ways, i| ways * n.saturating_sub(i) as f64 / (i + 1) as f64)
}
