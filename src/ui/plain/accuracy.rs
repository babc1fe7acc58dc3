//! Tells a person how well they shot.

use crate::game::Side;
use crate::report::analysis::Accuracy;
use crate::seats::Seats;
use crate::ui::i18n::{events, percent};
use crate::ui::tr;

/// Two sentences on a side's shooting: its accuracy, and its worst shot.
pub fn sentences(seats: &Seats, side: Side, accuracy: &Accuracy) -> [String; 2] {
    let mut overall = tr!(
        "review-accuracy",
        who = events::who(seats, side),
        n = side.number(),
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
