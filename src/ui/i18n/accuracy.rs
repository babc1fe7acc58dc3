//! Tells a person how well they shot.

use rayon::prelude::*;

use super::{events, percent, tr};
use crate::game::{Game, Shot, Side};
use crate::report::analysis::{Accuracy, ReviewedShot};
use crate::seats::{Seat, Seats};

/// The latest shots that a review covers. More would keep someone waiting on a large board.
const REVIEWED: usize = 100;

/// Two sentences for each person who has fired. It takes a while, since it works out the odds.
pub fn review(game: &Game, seats: &Seats) -> Vec<String> {
    let mut all = Vec::new();
    for side in Side::BOTH.into_iter().filter(|&side| seats[side] == Seat::Person) {
        let shots: Vec<Shot> = game.shots().filter(|shot| shot.side == side).collect();
        let latest = &shots[shots.len().saturating_sub(REVIEWED)..];
        let reviewed: Vec<_> =
            latest.par_iter().map(|&shot| ReviewedShot::new(game, shot)).collect();
        if let Some(accuracy) = Accuracy::of(&reviewed) {
            all.extend(sentences(seats, side, &accuracy));
        }
    }
    all
}

/// Two sentences on a side's shooting: its accuracy, and its worst shot.
fn sentences(seats: &Seats, side: Side, accuracy: &Accuracy) -> [String; 2] {
    let mut overall = tr!(
        "review-accuracy",
        who = events::who(seats, side),
        n = events::called(seats, side),
        accuracy = percent(accuracy.mean / accuracy.best_mean),
        mean = percent(accuracy.mean),
        best = percent(accuracy.best_mean),
    );
    if accuracy.first_turn > 1 {
        overall = format!("{overall} {}", tr!("review-since", turn = accuracy.first_turn));
    }
    let worst = match accuracy.worst {
        None => tr!("review-no-worst"),
        Some(worst) => tr!(
            "review-worst",
            turn = worst.shot.turn,
            cell = worst.shot.cell.to_string(),
            chance = percent(worst.chance),
            other = worst.best_cell.to_string(),
            best = percent(worst.best_chance),
        ),
    };
    [overall, worst]
}
