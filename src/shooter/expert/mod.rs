//! The `expert` level: a score for each rule set, which weighs a hit now against what helps later.
//! `master` has the same scores, with a prior that it has learnt.
//!
//! The long-ship scores treat ships as independent, which is far cheaper than the true odds and,
//! by measurement, plays as well. `docs/strategy.md` explains each term.

mod barquitos;
mod classic;
mod hit_ships;
mod slots;
mod sonar;
mod summed_area;

pub use barquitos::room_left;
pub use sonar::{HIT_BITS, bits as sonar_bits};

use super::{Choice, Prior, hard};
use crate::game::{RuleSet, Symmetry, TargetGrid};

/// Aims by the rule set's own score, or as `hard` does if that score would take too much work.
pub fn choose(grid: &TargetGrid, symmetry: Symmetry, prior: &Prior) -> Option<Choice> {
    let choice = match grid.rules().set() {
        RuleSet::Sonar => sonar::choose(grid, symmetry, prior),
        RuleSet::Barquitos => barquitos::choose(grid, symmetry, prior),
        RuleSet::Classic => classic::choose(grid, symmetry, prior),
    };
    choice.or_else(|| hard::choose(grid, symmetry, prior))
}
