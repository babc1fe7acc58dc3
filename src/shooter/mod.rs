//! The computer's aim. Everything here works from a [`TargetGrid`], so it never sees a hidden fleet.

mod cell_values;
mod constraints;
mod expert;
mod hard;
mod level;
mod normal;
mod odds;
mod rings;
#[cfg(test)]
mod tests;

use rand::RngExt;

pub use cell_values::CellValues;
pub use level::{Level, Opponent};
pub use odds::{Odds, is_impossible};

use crate::game::{Cell, CellSet, Symmetry, TargetGrid};
use crate::seed::{Random, Seed, Stream};

/// A level with its source of chance. It keeps no memory: a shot depends on the seed and the
/// chart alone, so a resumed game goes on exactly as it would have.
#[derive(Clone, Copy, Debug)]
pub struct Shooter {
    level: Level,
    seed: Seed,
}

/// A cell to fire at, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    pub cell: Cell,
    pub why: Why,
}

/// The rule that chose a cell. `among` counts the cells that it drew from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Why {
    Anywhere {
        among: usize,
    },
    OnRing {
        centre: Cell,
        distance: u8,
        among: usize,
    },
    BesideHit {
        among: usize,
    },
    AlongLine {
        among: usize,
    },
    Likeliest,
    /// More placements cover it than any other cell, counting only those through a hit if there is one.
    Placements {
        placements: usize,
        through_hits: bool,
    },
    /// The entropy of the answer, which is weighed against the chance of a hit.
    Informative {
        bits: f64,
    },
    /// It looks for the shortest ship afloat.
    Hunt {
        length: u8,
    },
    LongShipsFirst,
    /// Only ships of one cell are left.
    Elimination {
        among: usize,
    },
    /// It goes on with a ship that has been hit.
    Finish,
}

/// An aim with the true odds beside it, for a person to learn from.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub aim: Aim,
    pub odds: Odds,
}

impl Aim {
    /// Adds the odds of the chart that it was taken on.
    pub fn with_odds(self, chart: &TargetGrid) -> Advice {
        Advice { aim: self, odds: Odds::of(chart) }
    }
}

impl Shooter {
    /// Two shooters with one seed fire alike.
    pub fn new(level: Level, seed: Seed) -> Self {
        Self { level, seed }
    }

    /// Chooses an unfired cell. The chart must have a ship afloat.
    pub fn aim(self, chart: &TargetGrid) -> Aim {
        let random = || self.seed.stream(Stream::Shots, chart.shots().len() as u64);
        // The scores treat every direction alike, so turning the board only settles their ties.
        let turned = || Symmetry::random(&mut self.seed.stream(Stream::Symmetry, 0));
        let aim = match self.level {
            Level::Easy => None,
            Level::Normal => normal::aim(chart, &mut random()),
            Level::Hard => hard::aim(chart, turned()),
            Level::Expert => expert::aim(chart, turned()),
        };
        aim.or_else(|| draw(chart.unfired(), &mut random(), |among| Why::Anywhere { among }))
            .expect("a ship afloat has an unfired cell")
    }
}

/// Aims at any of some cells, each as likely. `None` if there are none.
fn draw(cells: CellSet, random: &mut Random, why: impl Fn(usize) -> Why) -> Option<Aim> {
    let among = Some(cells.len()).filter(|&among| among > 0)?;
    let cell = cells.nth(random.random_range(0..among))?;
    Some(Aim { cell, why: why(among) })
}
