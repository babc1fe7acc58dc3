//! How the computer chooses its shots. Everything here works from a [`TargetGrid`], so it never
//! sees a hidden fleet.

mod aim;
mod cell_values;
mod choice;
mod clue;
mod coach;
mod constraints;
mod expert;
mod flaw;
mod hard;
mod level;
mod normal;
mod odds;
mod plausible;
mod salvo;
mod sonar_constraints;
#[cfg(test)]
mod target;
#[cfg(test)]
mod tests;

pub use aim::{Advice, Aim, Why};
pub use cell_values::CellValues;
pub use clue::{Clue, Gain};
pub use coach::{Coach, Grade, Verdict, accuracy};
pub use flaw::Flaw;
pub use level::Level;
pub use odds::Odds;
pub use plausible::is_plausible;

use self::choice::Choice;
use crate::game::{Symmetry, TargetGrid};
use crate::seed::{Random, Seed, Stream};

/// A level with its source of chance. It keeps no memory: a shot depends on the seed and the
/// grid alone, so a resumed game goes on exactly as it would have.
#[derive(Clone, Copy, Debug)]
pub struct Shooter {
    level: Level,
    seed: Seed,
}

impl Shooter {
    /// Makes a shooter. Two with the same level and seed fire alike.
    pub fn new(level: Level, seed: Seed) -> Self {
        Self { level, seed }
    }

    /// Chooses an unfired cell. The grid must have a ship afloat.
    pub fn aim(self, grid: &TargetGrid) -> Aim {
        let chosen = match self.level {
            Level::Easy => None,
            Level::Normal => normal::aim(grid, &mut self.random(grid)),
            Level::Hard | Level::Expert => self.choose(grid).map(|choice| choice.aim),
        };
        if let Some(aim) = chosen {
            return aim;
        }
        Aim::at_random(grid.unfired(), &mut self.random(grid), |among| Why::Anywhere { among })
            .expect("a ship afloat has an unfired cell")
    }

    /// Scores the cells, if this is a level that does.
    fn choose(self, grid: &TargetGrid) -> Option<Choice> {
        match self.level {
            Level::Easy | Level::Normal => None,
            Level::Hard => hard::choose(grid, self.symmetry()),
            Level::Expert => expert::choose(grid, self.symmetry()),
        }
    }

    /// Starts the random numbers for the next shot. Each shot has a stream of its own.
    fn random(self, grid: &TargetGrid) -> Random {
        self.seed.stream(Stream::Shots, grid.shots().len() as u64)
    }

    /// How the board is turned or mirrored for the whole game. The scores treat every direction
    /// alike, so this only settles their ties.
    fn symmetry(self) -> Symmetry {
        Symmetry::random(&mut self.seed.stream(Stream::Symmetry, 0))
    }
}
