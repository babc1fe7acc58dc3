//! Statistics over finished games, seen from the side of the data directory's owner.

use std::ops::RangeInclusive;

use serde::Serialize;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::achievements::StandardWin;
use super::field::{Decimal, Word};
use crate::game::{RuleSet, Side};
use crate::seats::Seat;
use crate::shooter::Level;
use crate::store::log::Record;

/// The most bars in a histogram.
const BINS: usize = 6;

/// What games can be grouped by. Each is also the name of the column that says the group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Grouping {
    Rules,
    Opponent,
    Size,
    Day,
    Month,
}

/// One group of games. A day or a month is `None` for the games whose time is lost.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Rules(RuleSet),
    Opponent(Seat),
    Size(usize),
    Day(Option<String>),
    Month(Option<String>),
}

/// The little that statistics need of a finished game, so that the game itself need not be kept.
#[derive(Clone, Debug)]
pub struct GameSummary {
    pub group: Option<Group>,
    pub won: bool,
    pub turns: usize,
    /// The level that the owner played against, if the game was of that kind.
    pub level: Option<Level>,
    pub standard_win: Option<StandardWin>,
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
    // A row of a group has one of the rest, and any other row has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent: Option<Word>,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<Option<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    month: Option<Option<String>>,
}

/// The games that took some range of turns.
pub struct Bin {
    pub turns: RangeInclusive<usize>,
    pub won: usize,
    pub lost: usize,
}

impl GameSummary {
    /// The game must be over. With no owner in it, it is seen from player 1's side.
    pub fn of(record: &Record, grouping: Option<Grouping>) -> Self {
        let game = &record.game;
        let own_side = record.seats.owner().unwrap_or(Side::One);
        let date = |pattern| record.local_date().map(|date| date.strftime(pattern).to_string());
        let level = match record.seats.opponent() {
            Seat::Computer(level) if record.seats.owner().is_some() => Some(level),
            _ => None,
        };
        Self {
            group: grouping.map(|grouping| match grouping {
                Grouping::Rules => Group::Rules(game.rules().set()),
                Grouping::Opponent => Group::Opponent(record.seats.opponent()),
                Grouping::Size => Group::Size(game.rules().size().side()),
                Grouping::Day => Group::Day(date("%Y-%m-%d")),
                Grouping::Month => Group::Month(date("%Y-%m")),
            }),
            won: game.ending().is_some_and(|ending| ending.winner == own_side),
            turns: game.turns_played(),
            level,
            standard_win: StandardWin::of(game, own_side),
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
            ..Self::default()
        }
    }

    /// The same row, with a last column that says its group.
    pub fn in_group(mut self, group: &Group) -> Self {
        match group {
            Group::Rules(set) => self.rules = Some(Word(set.into())),
            Group::Opponent(seat) => self.opponent = Some(Word((*seat).into())),
            Group::Size(side) => self.size = Some(*side),
            Group::Day(day) => self.day = Some(day.clone()),
            Group::Month(month) => self.month = Some(month.clone()),
        }
        self
    }

    /// A row that has the columns of a grouping, for naming them.
    pub fn blank_for(grouping: Grouping) -> Self {
        Self::default().in_group(&match grouping {
            Grouping::Rules => Group::Rules(RuleSet::Sonar),
            Grouping::Opponent => Group::Opponent(Seat::Person),
            Grouping::Size => Group::Size(0),
            Grouping::Day => Group::Day(None),
            Grouping::Month => Group::Month(None),
        })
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
