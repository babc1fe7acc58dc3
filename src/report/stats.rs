//! Statistics over finished games, seen from player 1's side.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::field::Decimal;
use crate::game::{Game, Side};

/// The most bars in a histogram.
const BINS: usize = 6;

/// The little that statistics need of a finished game, so that the game itself need not be kept.
#[derive(Clone, Copy, Debug)]
pub struct GameSummary {
    pub won: bool,
    pub turns: usize,
    cells: usize,
    ships: usize,
}

/// The row of `flota stats`.
#[derive(Default, Serialize)]
pub struct StatsRow {
    games: usize,
    won: usize,
    lost: usize,
    win_percent: Option<Decimal<2>>,
    won_turns_mean: Option<Decimal<2>>,
    won_turns_max: Option<usize>,
    won_turns_min: Option<usize>,
    lost_turns_mean: Option<Decimal<2>>,
    lost_turns_max: Option<usize>,
    lost_turns_min: Option<usize>,
    cells_mean: Option<Decimal<2>>,
    ships_mean: Option<Decimal<2>>,
}

/// The games that took some range of turns.
pub struct Bin {
    pub turns: RangeInclusive<usize>,
    pub won: usize,
    pub lost: usize,
}

impl GameSummary {
    /// The game must be over.
    pub fn of(game: &Game) -> Self {
        Self {
            won: game.ending().is_some_and(|ending| ending.winner == Side::One),
            turns: game.turns_played(),
            cells: game.rules().size().area(),
            ships: game.rules().lengths().len(),
        }
    }
}

impl StatsRow {
    /// A figure over no games is left undefined.
    pub fn new(games: &[GameSummary]) -> Self {
        let won: Vec<usize> = games.iter().filter(|game| game.won).map(|game| game.turns).collect();
        let lost: Vec<usize> =
            games.iter().filter(|game| !game.won).map(|game| game.turns).collect();
        Self {
            games: games.len(),
            won: won.len(),
            lost: lost.len(),
            win_percent: Decimal::ratio(100 * won.len(), games.len()),
            won_turns_mean: Decimal::ratio(won.iter().sum(), won.len()),
            won_turns_max: won.iter().copied().max(),
            won_turns_min: won.iter().copied().min(),
            lost_turns_mean: Decimal::ratio(lost.iter().sum(), lost.len()),
            lost_turns_max: lost.iter().copied().max(),
            lost_turns_min: lost.iter().copied().min(),
            cells_mean: Decimal::ratio(games.iter().map(|game| game.cells).sum(), games.len()),
            ships_mean: Decimal::ratio(games.iter().map(|game| game.ships).sum(), games.len()),
        }
    }
}

/// The games in a few equal ranges, from the shortest game to the longest.
pub fn histogram(games: &[GameSummary]) -> Vec<Bin> {
    let Some(least) = games.iter().map(|game| game.turns).min() else { return Vec::new() };
    let most = games.iter().map(|game| game.turns).max().unwrap_or(least);
    let width = (most - least + 1).div_ceil(BINS);

    let mut bins = Vec::new();
    for first in (least..=most).step_by(width) {
        bins.push(Bin { turns: first..=first + width - 1, won: 0, lost: 0 });
    }
    for game in games {
        let bin = &mut bins[(game.turns - least) / width];
        if game.won {
            bin.won += 1;
        } else {
            bin.lost += 1;
        }
    }
    bins
}
