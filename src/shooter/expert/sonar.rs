//! The expert under sonar rules: the best mix of a likely hit and an informative miss.
//!
//! It needs the chance of every answer at every cell. By inclusion and exclusion, the fleets that
//! meet all the rings number Σ ± C(candidates outside some of the rings, ships). Taking a disc
//! out of the candidates counts those with no ship within its radius.

use super::sums::Sums;
use crate::game::{Answer, Cell, CellSet, Size, Symmetry, TargetGrid};
use crate::shooter::rings::Rings;
use crate::shooter::{Aim, CellValues, Why};

/// The bits of information that a certain hit is worth.
const HIT_BITS: f64 = 6.0;
/// The bits that each step of the expected reading is worth, for the water that it clears.
const STEP_BITS: f64 = 0.05;
/// The most terms of the sum to work through.
const MAX_TERMS: usize = 1024;
/// How much larger the terms may be than their sum, before rounding would show in it.
const MAX_CANCELLATION: f64 = 1e9;
/// The radii of the discs: 0 to the sonar's range.
const RADII: usize = Answer::SONAR_RANGE as usize + 1;

/// `None` if the sum has too many terms, or loses too many digits.
pub fn aim(chart: &TargetGrid, turned: Symmetry) -> Option<Aim> {
    let (size, puzzle) = (chart.rules().size(), Rings::of(chart));
    let (terms, ways) = (terms(&puzzle)?, relative_ways(&puzzle));
    let values = || terms.iter().map(|(cells, times)| times * ways[cells.len()]);
    let total: f64 = values().sum();
    if values().map(f64::abs).sum::<f64>() >= total * MAX_CANCELLATION {
        return None;
    }

    // For each cell and radius, the chance that no ship is that near.
    let mut clear: Vec<(Cell, [f64; RADII])> =
        chart.unfired().iter().map(|cell| (cell, [0.0; RADII])).collect();
    for &(cells, times) in &terms {
        let (discs, all, times) = (Discs::new(size, cells), cells.len(), times / total);
        for (cell, clear) in &mut clear {
            for (radius, chance) in clear.iter_mut().enumerate() {
                *chance += times * ways[all - discs.count(*cell, radius)];
            }
        }
    }
    let (mut score, mut bits) = (CellValues::new(size), CellValues::new(size));
    for &(cell, clear) in &clear {
        let hit = 1.0 - clear[0];
        let answers = clear.windows(2).map(|pair| pair[0] - pair[1]).chain([hit, clear[RADII - 1]]);
        bits[cell] = answers
            .filter(|&chance| chance > 1e-12)
            .map(|chance| -chance * libm::log2(chance))
            .sum();
        score[cell] = HIT_BITS * hit + bits[cell] + STEP_BITS * clear.iter().sum::<f64>();
    }
    let cell = score.best(chart.unfired(), turned)?;
    Some(Aim { cell, why: Why::Informative { bits: bits[cell].max(0.0) } })
}

/// The sum's terms: some cells, and how many times their fleets count. Equal ones are merged.
fn terms(puzzle: &Rings) -> Option<Vec<(CellSet, f64)>> {
    let mut terms = vec![(puzzle.candidates, 1.0)];
    for &ring in &puzzle.rings {
        let missing_it: Vec<_> =
            terms.iter().map(|&(cells, times)| (cells - ring, -times)).collect();
        terms.extend(missing_it.into_iter().filter(|(cells, _)| cells.len() >= puzzle.ships));
        terms.sort_by_key(|&(cells, _)| cells);
        terms.dedup_by(|later, kept| {
            kept.1 += if later.0 == kept.0 { later.1 } else { 0.0 };
            later.0 == kept.0
        });
        terms.retain(|&(_, times)| times != 0.0);
        if terms.len() > MAX_TERMS {
            return None;
        }
    }
    Some(terms)
}

/// C(n, ships) for every n up to the number of candidates, as a share of the last.
fn relative_ways(puzzle: &Rings) -> Vec<f64> {
    let mut ways = vec![1.0; puzzle.candidates.len() + 1];
    for n in (1..ways.len()).rev() {
        ways[n - 1] = ways[n] * n.saturating_sub(puzzle.ships) as f64 / n as f64;
    }
    ways
}

/// Counts a set's cells in any disc at once. On a board turned by 45° a disc is a square.
struct Discs {
    size: Size,
    sums: Sums,
}

impl Discs {
    /// For one set.
    fn new(size: Size, cells: CellSet) -> Self {
        Self {
            size,
            sums: Sums::new(
                2 * (size.side() + RADII),
                cells.iter().map(|cell| turned_place(size, cell)),
            ),
        }
    }

    /// The set's cells within a radius of a centre.
    fn count(&self, centre: Cell, radius: usize) -> usize {
        let (col, row) = turned_place(self.size, centre);
        self.sums.within(col - radius..col + radius + 1, row - radius..row + radius + 1)
    }
}

/// Where a cell is on the turned board, inside a rim that is wide enough for the largest disc.
fn turned_place(size: Size, cell: Cell) -> (usize, usize) {
    (RADII + size.side() + cell.col() - cell.row(), RADII + cell.col() + cell.row())
}
