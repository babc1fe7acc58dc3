//! A shooter's results over many games, in memory that does not grow with them.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;

use super::field::{Decimal, Text, Word};
use crate::arena::Trial;
use crate::seed::Seed;
use crate::shooter::Level;

/// What a report calls a shooter.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum ShooterName {
    Level(Word),
    Bot(Text),
}

/// A row of `flota simulate`.
#[derive(Default, Serialize)]
pub struct SummaryRow {
    shooter: ShooterName,
    games: u64,
    mean: Decimal<3>,
    std_error: Option<Decimal<3>>,
    min: usize,
    median: Decimal<1>,
    p95: usize,
    max: usize,
    ms_per_shot: Option<Decimal<4>>,
    forfeits: usize,
    seed: u64,
}

/// A row of `flota simulate --each`.
#[derive(Default, Serialize)]
pub struct TrialRow {
    shooter: ShooterName,
    game: u64,
    shots: usize,
    forfeit: Option<Word>,
}

/// All that the summary needs of the games so far.
#[derive(Debug, Default)]
pub struct Scores {
    /// How many games took each number of shots.
    games_by_shots: BTreeMap<usize, u64>,
    forfeits: usize,
    replies: u64,
    thinking: Duration,
}

impl ShooterName {
    /// A level's name, which a table translates.
    pub fn of_level(level: Level) -> Self {
        Self::Level(Word(level.into()))
    }

    /// A bot's name, which is shown as it was given.
    pub fn of_bot(name: &str) -> Self {
        Self::Bot(Text(name.into()))
    }
}

impl Default for ShooterName {
    /// No shooter has this name.
    fn default() -> Self {
        Self::of_bot("")
    }
}

impl TrialRow {
    /// Games are numbered from 1.
    pub fn new(shooter: ShooterName, game: u64, trial: Trial) -> Self {
        let forfeit = trial.forfeit.map(|forfeit| Word(forfeit.into()));
        Self { shooter, game, shots: trial.shots, forfeit }
    }
}

impl Scores {
    /// Counts one more game in.
    pub fn add(&mut self, trial: Trial) {
        *self.games_by_shots.entry(trial.shots).or_default() += 1;
        self.forfeits += usize::from(trial.forfeit.is_some());
        self.replies += trial.replies as u64;
        self.thinking += trial.thinking;
    }

    /// The summary of one or more games. The 95th percentile is by nearest rank.
    pub fn summary(&self, shooter: ShooterName, seed: Seed) -> SummaryRow {
        let games = self.games();
        let mean = self.mean_of(|shots| shots);
        let variance = self.mean_of(|shots| (shots - mean) * (shots - mean));
        let middle_two = self.shots_at_rank(games.div_ceil(2)) + self.shots_at_rank(games / 2 + 1);
        let milliseconds = 1000.0 * self.thinking.as_secs_f64();
        SummaryRow {
            shooter,
            games,
            mean: Decimal(mean),
            std_error: (games > 1).then(|| Decimal((variance / (games - 1) as f64).sqrt())),
            min: self.shots_at_rank(1),
            median: Decimal(middle_two as f64 / 2.0),
            p95: self.shots_at_rank((95 * games).div_ceil(100)),
            max: self.shots_at_rank(games),
            ms_per_shot: (self.replies > 0).then(|| Decimal(milliseconds / self.replies as f64)),
            forfeits: self.forfeits,
            seed: seed.into(),
        }
    }

    /// How many games have been counted in.
    fn games(&self) -> u64 {
        self.games_by_shots.values().sum()
    }

    /// The mean, over all games, of a figure that is worked out from a game's shots.
    fn mean_of(&self, figure: impl Fn(f64) -> f64) -> f64 {
        let mut sum = 0.0;
        for (&shots, &games) in &self.games_by_shots {
            sum += figure(shots as f64) * games as f64;
        }
        sum / self.games() as f64
    }

    /// The shots of the game at a rank, counted from 1 for the shortest.
    fn shots_at_rank(&self, rank: u64) -> usize {
        let mut seen = 0;
        for (&shots, &games) in &self.games_by_shots {
            seen += games;
            if seen >= rank {
                return shots;
            }
        }
        0
    }
}
