//! A finished game's shots, each beside the best that its player could have known of.

use rayon::prelude::*;

use super::Value;
use crate::game::{Cell, Event, Game, Shot, Side, Symmetry};
use crate::shooter::Odds;

pub const COLUMNS: &[&str] =
    &["turn", "player", "cell", "result", "chance", "best_cell", "best_chance"];

/// One shot, with the odds as they stood before it.
#[derive(Clone, Copy, Debug)]
pub struct Reviewed {
    pub turn: usize,
    pub side: Side,
    pub shot: Shot,
    pub chance: f64,
    pub best_cell: Cell,
    pub best_chance: f64,
    /// How far off the chances may be.
    pub margin: f64,
}

/// One side's reviewed shots in brief.
pub struct Summary {
    pub first_turn: usize,
    /// The mean chance of its shots, and of the likeliest cells.
    pub mean: f64,
    pub best_mean: f64,
    /// The shot that fell furthest short, if any did by more than the odds can be off.
    pub worst: Option<Reviewed>,
}

/// Reviews the shots of the turns and sides that are `wanted`, on all cores, and calls `done` after each.
pub fn review(
    game: &Game,
    wanted: impl Fn(usize, Side) -> bool + Sync,
    done: impl Fn() + Sync,
) -> Vec<Reviewed> {
    let review = |event: &Event| {
        let &Event::Shot { turn, side, shot } = event else { return None };
        let chart = wanted(turn, side).then(|| game.seen_by(side).after(turn - 1))?;
        let Odds { chances, margin } = Odds::of(&chart);
        let best_cell = chances.best(chart.unfired(), Symmetry::NONE)?;
        done();
        Some(Reviewed {
            turn,
            side,
            shot,
            chance: chances[shot.cell],
            best_cell,
            best_chance: chances[best_cell],
            margin,
        })
    };
    game.events().par_iter().filter_map(review).collect()
}

impl Reviewed {
    /// Its row of the report.
    pub fn row(&self) -> Vec<Value> {
        vec![
            self.turn.into(),
            self.side.number().into(),
            Value::Text(self.shot.cell.to_string()),
            Value::Word(self.shot.answer.word()),
            Value::Decimal(self.chance, 4),
            Value::Text(self.best_cell.to_string()),
            Value::Decimal(self.best_chance, 4),
        ]
    }
}

impl Summary {
    /// `None` if there were no shots.
    pub fn of(shots: &[Reviewed]) -> Option<Self> {
        let mean = |chance: fn(&Reviewed) -> f64| {
            shots.iter().map(chance).sum::<f64>() / shots.len() as f64
        };
        let loss = |shot: &Reviewed| shot.best_chance - shot.chance;
        let poor = shots.iter().copied().filter(|shot| loss(shot) > shot.margin.max(0.005));
        Some(Self {
            first_turn: shots.first()?.turn,
            mean: mean(|shot| shot.chance),
            best_mean: mean(|shot| shot.best_chance),
            worst: poor.max_by(|a, b| loss(a).total_cmp(&loss(b))),
        })
    }
}
