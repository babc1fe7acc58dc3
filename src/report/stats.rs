//! Statistics over finished games, seen from player 1's side.

use std::ops::RangeInclusive;

use super::Value;
use crate::game::{Game, Side};

pub const COLUMNS: &[&str] = &[
    "games",
    "won",
    "lost",
    "win_percent",
    "won_turns_mean",
    "won_turns_max",
    "won_turns_min",
    "lost_turns_mean",
    "lost_turns_max",
    "lost_turns_min",
    "cells_mean",
    "ships_mean",
];

/// The little that statistics need of a finished game.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    pub won: bool,
    pub turns: usize,
    cells: usize,
    ships: usize,
}

impl From<&Game> for Played {
    /// Lets a game go as soon as it has been read.
    fn from(game: &Game) -> Self {
        Self {
            won: game.ending().is_some_and(|ending| ending.winner == Side::One),
            turns: game.turns_begun(),
            cells: game.rules().size().area(),
            ships: game.rules().lengths().len(),
        }
    }
}

/// The one row of the report.
pub fn row(games: &[Played]) -> Vec<Value> {
    let turns = |won| games.iter().filter(move |game| game.won == won).map(|game| game.turns);
    let (won, lost) = (turns(true).count(), turns(false).count());
    let percent = Value::ratio(100 * won as u64, games.len() as u64);
    let mut row = vec![games.len().into(), won.into(), lost.into(), percent];
    for won in [true, false] {
        row.extend([mean(turns(won)), turns(won).max().into(), turns(won).min().into()]);
    }
    row.extend([
        mean(games.iter().map(|game| game.cells)),
        mean(games.iter().map(|game| game.ships)),
    ]);
    row
}

/// The games that took some range of turns.
pub struct Bin {
    pub turns: RangeInclusive<usize>,
    pub won: usize,
    pub lost: usize,
}

/// The games in a few equal ranges, from the shortest game to the longest.
pub fn histogram(games: &[Played]) -> Vec<Bin> {
    const BINS: usize = 6;
    let turns = || games.iter().map(|game| game.turns);
    let Some((least, most)) = turns().min().zip(turns().max()) else { return Vec::new() };
    let width = (most - least + 1).div_ceil(BINS);
    let bin = |first| {
        let turns = first..=first + width - 1;
        let count = |won| {
            games.iter().filter(|game| game.won == won && turns.contains(&game.turns)).count()
        };
        Bin { won: count(true), lost: count(false), turns }
    };
    (least..=most).step_by(width).map(bin).collect()
}

/// Empty when there is nothing to average.
fn mean(values: impl Iterator<Item = usize>) -> Value {
    let (sum, count) = values.fold((0, 0), |(sum, count), value| (sum + value as u64, count + 1));
    Value::ratio(sum, count)
}
