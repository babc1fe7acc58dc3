//! A shooter's results over many games, in memory that does not grow with them.

use std::collections::BTreeMap;
use std::time::Duration;

use super::Value;
use crate::arena::Trial;
use crate::seed::Seed;

pub const COLUMNS: &[&str] = &[
    "shooter",
    "games",
    "mean",
    "std_error",
    "min",
    "median",
    "p95",
    "max",
    "ms_per_shot",
    "forfeits",
    "seed",
];
/// The columns with one row for each game.
pub const EACH_COLUMNS: &[&str] = &["shooter", "game", "shots", "forfeit"];

/// All that the summary needs of the games so far.
#[derive(Debug, Default)]
pub struct Scores {
    /// How many games took each number of shots.
    games: BTreeMap<usize, u64>,
    forfeits: usize,
    answered: u64,
    thinking: Duration,
}

/// The row of one game.
pub fn each_row(shooter: Value, game: u64, trial: Trial) -> Vec<Value> {
    vec![
        shooter,
        Value::Count(game),
        trial.shots.into(),
        trial.forfeit.map(|why| Value::Word(why.into())).into(),
    ]
}

impl Scores {
    /// Counts a game in.
    pub fn add(&mut self, trial: Trial) {
        *self.games.entry(trial.shots).or_default() += 1;
        self.forfeits += usize::from(trial.forfeit.is_some());
        self.answered += trial.answered as u64;
        self.thinking += trial.thinking;
    }

    /// The summary of one or more games. The 95th percentile is by nearest rank.
    pub fn row(&self, shooter: Value, seed: Seed) -> Vec<Value> {
        let games: u64 = self.games.values().sum();
        let mean_of = |figure: &dyn Fn(f64) -> f64| {
            self.games
                .iter()
                .map(|(&shots, &times)| figure(shots as f64) * times as f64)
                .sum::<f64>()
                / games as f64
        };
        let mean = mean_of(&|shots| shots);
        let std_error = (games > 1).then(|| {
            (mean_of(&|shots| (shots - mean) * (shots - mean)) / (games - 1) as f64).sqrt()
        });
        let median = (self.at_rank(games.div_ceil(2)) + self.at_rank(games / 2 + 1)) as f64 / 2.0;
        let ms_per_shot = (self.answered > 0)
            .then(|| 1000.0 * self.thinking.as_secs_f64() / self.answered as f64);
        vec![
            shooter,
            Value::Count(games),
            Value::Decimal(mean, 3),
            std_error.map(|error| Value::Decimal(error, 3)).into(),
            self.at_rank(1).into(),
            Value::Decimal(median, 1),
            self.at_rank((95 * games).div_ceil(100)).into(),
            self.at_rank(games).into(),
            ms_per_shot.map(|ms| Value::Decimal(ms, 4)).into(),
            self.forfeits.into(),
            Value::Count(seed.into()),
        ]
    }

    /// The shots of the game at a rank, counted from 1 for the shortest.
    fn at_rank(&self, rank: u64) -> usize {
        let mut seen = 0;
        let reaches = |&(_, times): &(&usize, &u64)| {
            seen += times;
            seen >= rank
        };
        self.games.iter().find(reaches).map_or(0, |(&shots, _)| shots)
    }
}
