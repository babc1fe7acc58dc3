//! A finished game's shots, each beside the best that its player could have known of.

use serde::Serialize;

use super::field::{Decimal, GameName, Word};
use crate::game::{Cell, Game, Shot, Symmetry};
use crate::shooter::Odds;
use crate::store::GameId;

/// A shot must fall short of the best by more than this to be called the worst.
const SMALLEST_LOSS: f64 = 0.005;

/// One shot, with the odds as they stood before it.
#[derive(Clone, Copy, Debug)]
pub struct ReviewedShot {
    pub shot: Shot,
    pub chance: f64,
    pub best_cell: Cell,
    pub best_chance: f64,
    /// How far off the chances may be.
    pub margin: f64,
}

/// A row of `flota analyze`.
#[derive(Default, Serialize)]
pub struct AnalysisRow {
    turn: usize,
    player: usize,
    cell: String,
    result: Word,
    chance: Decimal<4>,
    best_cell: String,
    best_chance: Decimal<4>,
    game: GameName,
}

/// One side's reviewed shots in brief.
pub struct Accuracy {
    pub first_turn: usize,
    /// The mean chance of its shots.
    pub mean: f64,
    /// The mean chance of the likeliest cells.
    pub best_mean: f64,
    /// The shot that fell furthest short, if any did by more than the odds can be off.
    pub worst: Option<ReviewedShot>,
}

impl ReviewedShot {
    /// Works out the odds that the shot's player had. This is the slow part of a review.
    pub fn new(game: &Game, shot: Shot) -> Self {
        let grid = game.seen_before(shot);
        let Odds { chances, margin } = Odds::of(&grid);
        let best_cell =
            chances.best(grid.unfired(), Symmetry::NONE).expect("the shot's own cell was unfired");
        Self {
            shot,
            chance: chances[shot.cell],
            best_cell,
            best_chance: chances[best_cell],
            margin,
        }
    }

    /// How much less likely to hit the shot was than the best cell.
    fn loss(&self) -> f64 {
        self.best_chance - self.chance
    }
}

impl AnalysisRow {
    /// The margin is not a column: a terminal is told the largest.
    pub fn new(id: &GameId, reviewed: &ReviewedShot) -> Self {
        Self {
            turn: reviewed.shot.turn,
            player: reviewed.shot.side.number(),
            cell: reviewed.shot.cell.to_string(),
            result: Word(reviewed.shot.answer.word()),
            chance: Decimal(reviewed.chance),
            best_cell: reviewed.best_cell.to_string(),
            best_chance: Decimal(reviewed.best_chance),
            game: id.into(),
        }
    }
}

impl Accuracy {
    /// `None` if there were no shots.
    pub fn of(shots: &[ReviewedShot]) -> Option<Self> {
        let count = shots.len() as f64;
        let poor = shots.iter().filter(|shot| shot.loss() > shot.margin.max(SMALLEST_LOSS));
        Some(Self {
            first_turn: shots.first()?.shot.turn,
            mean: shots.iter().map(|shot| shot.chance).sum::<f64>() / count,
            best_mean: shots.iter().map(|shot| shot.best_chance).sum::<f64>() / count,
            worst: poor.max_by(|a, b| a.loss().total_cmp(&b.loss())).copied(),
        })
    }
}
