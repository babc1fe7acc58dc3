//! The computer's aim. Everything here works from a [`Chart`], so it never sees a hidden fleet.

mod level;
mod normal;

use rand::RngExt;

pub use level::{Level, Opponent};

use crate::game::{Cell, CellSet, Chart};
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
    Anywhere { among: usize },
    OnRing { centre: Cell, distance: u8, among: usize },
    BesideHit { among: usize },
    AlongLine { among: usize },
}

impl Shooter {
    /// Two shooters with one seed fire alike.
    pub fn new(level: Level, seed: Seed) -> Self {
        Self { level, seed }
    }

    /// Chooses an unfired cell. The chart must have a ship afloat.
    pub fn aim(self, chart: &Chart) -> Aim {
        let random = &mut self.seed.stream(Stream::Shots, chart.shots().len() as u64);
        let aim = match self.level {
            Level::Easy => None,
            Level::Normal => normal::aim(chart, random),
        };
        aim.or_else(|| draw(chart.unfired(), random, |among| Why::Anywhere { among }))
            .expect("a ship afloat has an unfired cell")
    }
}

/// Aims at any of some cells, each as likely. `None` if there are none.
fn draw(cells: CellSet, random: &mut Random, why: impl Fn(usize) -> Why) -> Option<Aim> {
    let among = Some(cells.len()).filter(|&among| among > 0)?;
    let cell = cells.iter().nth(random.random_range(0..among))?;
    Some(Aim { cell, why: why(among) })
}
