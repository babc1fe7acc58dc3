//! How far off an estimate may be, judged by how much its independent runs differ.

use super::tally::Tally;
use crate::game::TargetGrid;

/// The smallest margin that an estimate claims, so that it is never taken for an exact count.
const MIN_MARGIN: f64 = 0.001;
/// The margin of chances that could be anything.
pub const UNKNOWN_MARGIN: f64 = 1.0;
/// How many standard errors make a margin.
const STANDARD_ERRORS: f64 = 3.0;

/// How far off the pooled chances may be, judged at the cell where the runs differ most.
pub fn margin(grid: &TargetGrid, runs: &[Tally]) -> f64 {
    let total: f64 = runs.iter().map(|run| run.total).sum();
    let squared_shares: f64 = runs.iter().map(|run| square(run.total / total)).sum();
    // Bessel's correction for unequal weights. It nears zero when one run outweighs the rest.
    let correction = 1.0 - squared_shares;

    let mut largest_variance: f64 = 0.0;
    for cell in grid.unfired().iter() {
        let on_cell: f64 = runs.iter().map(|run| run.cells[cell]).sum();
        let chance = on_cell / total;
        let mut variance = 0.0;
        for run in runs {
            variance += square((run.cells[cell] - chance * run.total) / total);
        }
        largest_variance = largest_variance.max(variance);
    }
    if correction > 0.5 {
        let standard_error = (largest_variance / correction).sqrt();
        (STANDARD_ERRORS * standard_error).clamp(MIN_MARGIN, UNKNOWN_MARGIN)
    } else {
        UNKNOWN_MARGIN
    }
}

/// Multiplies a number by itself. Unlike `powi`, this rounds alike on every platform.
fn square(x: f64) -> f64 {
    x * x
}
