//! The odds: for each cell, the share of the fleets that agree with a chart and have an unhit ship there.
//!
//! They are counted exactly when that takes little work, and sampled otherwise. All work is bounded
//! by a count, and the samples come from a fixed seed, so one chart always has the same odds.

mod guess;
mod long_ships;
mod paths;
mod sonar_count;
mod sonar_walk;
#[cfg(test)]
mod tests;

use super::CellValues;
use super::rings::Rings;
use crate::game::TargetGrid;
use crate::seed::{Random, Seed, Stream};

/// The chance of a hit at every cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// Zero where a shot has landed.
    pub chances: CellValues,
    /// How far off any cell may be: 0 when exact, and 1 when sampling found too few fleets to say.
    pub margin: f64,
}

/// Some fleets, counted or sampled: their total weight, and the weight of those on each cell.
struct Tally {
    total: f64,
    cells: CellValues,
}

impl Odds {
    /// For any chart.
    pub fn of(chart: &TargetGrid) -> Self {
        match count(chart) {
            Some(tally) if tally.total > 0.0 => Self { margin: 0.0, ..pool(chart, &[tally]) },
            _ => sample(chart),
        }
    }

    /// Whether the chances were counted, and not estimated.
    pub fn is_exact(&self) -> bool {
        self.margin == 0.0
    }
}

/// Whether it can be proved, in bounded work, that no fleet agrees with a chart.
pub fn is_impossible(chart: &TargetGrid) -> bool {
    let found_at_once =
        !chart.rules().tells_distance() && long_ships::finds_a_fleet(chart, &mut random(chart));
    !found_at_once && count(chart).is_some_and(|tally| tally.total == 0.0)
}

/// Every fleet that agrees with a chart. `None` if that is too much work.
fn count(chart: &TargetGrid) -> Option<Tally> {
    if chart.rules().tells_distance() {
        sonar_count::count(chart.rules().size(), &Rings::of(chart))
    } else {
        long_ships::count(chart)
    }
}

/// An estimate from several independent runs.
fn sample(chart: &TargetGrid) -> Odds {
    let random = &mut random(chart);
    let runs = match chart.rules().tells_distance() {
        true => sonar_walk::sample(chart.rules().size(), &Rings::of(chart), random),
        false => long_ships::sample(chart, random),
    };
    pool(chart, &runs)
}

/// The stream that a chart's samples come from.
fn random(chart: &TargetGrid) -> Random {
    Seed::from_bits(0).stream(Stream::Odds, chart.shots().len() as u64)
}

/// Joins runs by their weights. The margin is three standard errors, from the runs' spread, at
/// the cell where they differ most.
fn pool(chart: &TargetGrid, runs: &[Tally]) -> Odds {
    let runs: Vec<&Tally> = runs.iter().filter(|run| run.total > 0.0).collect();
    if runs.is_empty() {
        return Odds { chances: guess::chances(chart), margin: 1.0 };
    }
    let total: f64 = runs.iter().map(|run| run.total).sum();
    let square = |x: f64| x * x;
    // Bessel's correction for unequal weights. It nears zero when one run outweighs the rest.
    let freedom = 1.0 - runs.iter().map(|run| square(run.total / total)).sum::<f64>();
    let (mut chances, mut variance) = (CellValues::new(chart.rules().size()), 0.0_f64);
    for cell in chart.unfired().iter() {
        let chance = runs.iter().map(|run| run.cells[cell]).sum::<f64>() / total;
        let spread: f64 =
            runs.iter().map(|run| square((run.cells[cell] - chance * run.total) / total)).sum();
        chances[cell] = chance.min(1.0);
        variance = variance.max(spread);
    }
    let margin = if freedom > 0.5 { 3.0 * (variance / freedom).sqrt() } else { 1.0 };
    Odds { chances, margin: margin.clamp(0.001, 1.0) }
}
