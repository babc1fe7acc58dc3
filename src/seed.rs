//! Seeds, and the independent random streams that each one opens.

use std::fmt;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

/// The generator behind every random choice. Unlike `StdRng`, it is the same on every machine.
pub type Random = ChaCha8Rng;

/// A number of up to 15 digits, which is the most that a spreadsheet keeps intact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(u64);

/// What a stream is for. The values are part of every seeded game.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Fleet = 1,
    Shots = 2,
    Offspring = 3,
    Symmetry = 4,
    Odds = 5,
    Soup = 6,
}

/// The seeds that a game derives from its own. The values are part of every seeded game.
#[derive(Clone, Copy, Debug)]
pub enum Child {
    FirstShooter = 0,
    SecondShooter = 1,
    NextGame = 2,
    Hints = 3,
}

impl Seed {
    pub const MAX: u64 = 999_999_999_999_999;

    /// `None` past 15 digits.
    pub fn new(number: u64) -> Option<Self> {
        (number <= Self::MAX).then_some(Self(number))
    }

    /// Folds any 64 random bits into a seed.
    pub fn from_bits(bits: u64) -> Self {
        Self(bits % (Self::MAX + 1))
    }

    /// Opens a stream that owes nothing to what other streams have drawn.
    pub fn stream(self, stream: Stream, index: u64) -> Random {
        let words = [self.0, stream as u64, index, 0].map(u64::to_le_bytes);
        Random::from_seed(std::array::from_fn(|byte| words[byte / 8][byte % 8]))
    }

    /// The seed for one of a game's needs.
    pub fn child_for(self, child: Child) -> Self {
        self.child(child as u64)
    }

    /// The seed of one member of a family, such as one game of a series.
    pub fn child(self, index: u64) -> Self {
        Self::from_bits(rand::Rng::next_u64(&mut self.stream(Stream::Offspring, index)))
    }
}

impl From<Seed> for u64 {
    /// The number itself.
    fn from(seed: Seed) -> Self {
        seed.0
    }
}

impl fmt::Display for Seed {
    /// Plain digits.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
