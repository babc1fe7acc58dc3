//! The results of a tournament: game by game, and as standings.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use serde::Serialize;

use super::export::TableCell;
use super::field::{Decimal, Text, Word};
use crate::arena::{DuelGame, Entrant};
use crate::game::EndReason;
use crate::text::printable;

/// How many standard errors a 95% interval reaches to each side.
const Z: f64 = 1.959_963_984_540_054;

/// A row of `flota duel --each`.
#[derive(Default, Serialize)]
pub struct DuelGameRow {
    game: u64,
    player1: Text,
    player2: Text,
    winner: usize,
    reason: Word,
    turns: usize,
}

/// A row of `flota duel`.
#[derive(Default, Serialize)]
pub struct StandingRow {
    rank: usize,
    player: Text,
    games: usize,
    won: usize,
    lost: usize,
    win_percent: Option<Decimal<2>>,
    win_low: Decimal<2>,
    win_high: Decimal<2>,
    forfeits: usize,
}

/// Who has beaten whom so far. Entrants are known by their indices.
pub struct Standings {
    titles: Vec<String>,
    /// How often the entrant of each row has beaten that of each column.
    wins: Vec<Vec<usize>>,
    forfeits: Vec<usize>,
}

/// Who beat whom, as a table for people. Its rows are numbered, best first, and so are its columns.
pub struct WinsTable {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<TableCell>>,
}

impl DuelGameRow {
    /// Games are numbered from 1 through the whole tournament.
    pub fn new(number: u64, game: &DuelGame, entrants: &[Entrant]) -> Self {
        let ending = game.ending();
        Self {
            game: number,
            player1: Text(entrants[game.entrants.one].title.clone()),
            player2: Text(entrants[game.entrants.two].title.clone()),
            winner: ending.winner.number(),
            reason: Word(ending.reason.into()),
            turns: ending.turns,
        }
    }
}

impl Standings {
    /// Starts with no game played.
    pub fn new(entrants: &[Entrant]) -> Self {
        let count = entrants.len();
        let titles = entrants.iter().map(|entrant| entrant.title.clone()).collect();
        Self { titles, wins: vec![vec![0; count]; count], forfeits: vec![0; count] }
    }

    /// Counts a finished game in.
    pub fn add(&mut self, game: &DuelGame) {
        let ending = game.ending();
        let loser = game.entrants[ending.winner.other()];
        self.wins[game.entrants[ending.winner]][loser] += 1;
        if ending.reason == EndReason::Forfeit {
            self.forfeits[loser] += 1;
        }
    }

    /// A row for each entrant, best first. Those with as many wins share a rank.
    pub fn rows(&self) -> Vec<StandingRow> {
        let mut rows = Vec::new();
        for entrant in self.best_first() {
            let won = self.won(entrant);
            let lost: usize = self.wins.iter().map(|row| row[entrant]).sum();
            let better = (0..self.titles.len()).filter(|&other| self.won(other) > won).count();
            let interval = wilson_interval(won, won + lost);
            rows.push(StandingRow {
                rank: better + 1,
                player: Text(self.titles[entrant].clone()),
                games: won + lost,
                won,
                lost,
                win_percent: Decimal::ratio(100 * won, won + lost),
                win_low: Decimal(100.0 * interval.start()),
                win_high: Decimal(100.0 * interval.end()),
                forfeits: self.forfeits[entrant],
            });
        }
        rows
    }

    /// How often each entrant beat each other one.
    pub fn wins_table(&self) -> WinsTable {
        let order = self.best_first();
        let mut table = WinsTable { columns: vec!["player".into()], rows: Vec::new() };
        for (place, &entrant) in order.iter().enumerate() {
            table.columns.push(format!("#{}", place + 1));
            let title = printable(&self.titles[entrant]);
            let mut row = vec![TableCell::Text(format!("#{} {title}", place + 1))];
            for &other in &order {
                let wins = TableCell::Count(self.wins[entrant][other] as u64);
                row.push(if other == entrant { TableCell::Empty } else { wins });
            }
            table.rows.push(row);
        }
        table
    }

    /// The games that an entrant has won against all the others.
    fn won(&self, entrant: usize) -> usize {
        self.wins[entrant].iter().sum()
    }

    /// The entrants by their wins. Those that tie stay in the order in which they were entered.
    fn best_first(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.titles.len()).collect();
        order.sort_by_key(|&entrant| Reverse(self.won(entrant)));
        order
    }
}

/// The shares of wins, from 0 to 1, that agree with a result at 95%. Unlike the usual interval,
/// Wilson's stays sound near all or none.
fn wilson_interval(won: usize, games: usize) -> RangeInclusive<f64> {
    let won = won as f64;
    let games = games as f64;
    let centre = (won + Z * Z / 2.0) / (games + Z * Z);
    let reach = Z * (won * (games - won) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
    (centre - reach).max(0.0)..=(centre + reach).min(1.0)
}
