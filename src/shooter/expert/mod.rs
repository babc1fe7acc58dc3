//! The `expert` level: a score for each rule set, which weighs a hit now against what helps later.
//!
//! The long-ship scores treat ships as independent, which is far cheaper than the true odds and,
//! by measurement, plays as well. `docs/strategy.md` explains each term.

mod barquitos;
mod classic;
mod hit_ships;
mod sonar;
mod sums;

use super::{Aim, hard};
use crate::game::{RuleSet, Symmetry, TargetGrid};

/// Where its own score would take too much work, it aims as `hard` does.
pub fn aim(chart: &TargetGrid, turned: Symmetry) -> Option<Aim> {
    let aim = match chart.rules().set() {
        RuleSet::Sonar => sonar::aim(chart, turned),
        RuleSet::Barquitos => barquitos::aim(chart, turned),
        RuleSet::Classic => classic::aim(chart, turned),
    };
    aim.or_else(|| hard::aim(chart, turned))
}
