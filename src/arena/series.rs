//! A numbered series of random fleets, the same for every shooter.

use crate::game::{Draft, Fleet, PlacementError, Rules};
use crate::seed::{Seed, Stream};

/// The fleets that one seed gives.
pub struct Series {
    seed: Seed,
    empty: Draft,
    /// Found out once, since finding it out is the slowest part of a crowded game.
    is_crowded: bool,
}

impl Series {
    /// Draws no fleet yet.
    pub fn new(rules: &Rules, seed: Seed) -> Self {
        let empty = Draft::new(rules);
        let is_crowded = empty.is_crowded(&mut seed.stream(Stream::Fleet, 0));
        Self { seed, empty, is_crowded }
    }

    /// The seed of the whole series, which repeats it.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Each game has its own seed, so the order of playing them makes no difference.
    pub fn game_seed(&self, game: u64) -> Seed {
        self.seed.child(game)
    }

    /// The fleet of the game with this number.
    pub fn fleet(&self, game: u64) -> Result<Fleet, PlacementError> {
        let mut random = self.game_seed(game).stream(Stream::Fleet, 0);
        if self.is_crowded {
            self.empty.fill_crowded(&mut random)
        } else {
            self.empty.fill(&mut random)
        }
    }
}
