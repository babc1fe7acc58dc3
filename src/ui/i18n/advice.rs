//! A shooter's reason for a shot, put into words.

use super::tr;
use crate::shooter::{Advice, Why};

/// A chance this close to 0 or 1 is certain, but for rounding.
const CERTAIN: f64 = 1e-9;
/// An estimate whose margin is below this is called "about". A larger margin is spelt out.
const SMALL_MARGIN: f64 = 0.05;

/// A chance as a percentage. It is never rounded to 0 or 100 unless it is certain.
pub fn percent(chance: f64) -> String {
    let number = if (CERTAIN..0.01).contains(&chance) {
        "<1".into()
    } else if (0.99..1.0 - CERTAIN).contains(&chance) {
        "99".into()
    } else {
        format!("{:.0}", 100.0 * chance)
    };
    tr!("percent", number = number)
}

/// The computer's reason for a shot of its own.
pub fn reason(advice: &Advice) -> String {
    tr!("reason", cell = advice.aim.cell.to_string(), because = because(advice))
}

/// The cell that is suggested to a person, and why.
pub fn hint(advice: &Advice) -> String {
    tr!("hint", cell = advice.aim.cell.to_string(), because = because(advice))
}

/// The chance that the shot hits, worded as surely as it is known.
fn chance_of_hit(advice: &Advice) -> String {
    let percent = percent(advice.odds.chances[advice.aim.cell]);
    if advice.odds.is_exact() {
        tr!("chance-exact", percent = percent)
    } else if advice.odds.margin < SMALL_MARGIN {
        tr!("chance-near", percent = percent)
    } else {
        tr!("chance-rough", percent = percent, margin = (100.0 * advice.odds.margin).ceil())
    }
}

/// Why a cell was chosen, as the end of one sentence, with its figures.
fn because(advice: &Advice) -> String {
    let chance = chance_of_hit(advice);
    let is_certain = advice.odds.is_exact() && advice.odds.chances[advice.aim.cell] > 1.0 - CERTAIN;
    match advice.aim.why {
        Why::Anywhere { among } => tr!("why-anywhere", among = among),
        Why::OnRing { centre, distance, among } => {
            tr!("why-ring", centre = centre.to_string(), distance = distance, among = among)
        }
        Why::BesideHit { among } => tr!("why-beside", among = among),
        Why::AlongLine { among } => tr!("why-line", among = among),
        // The rules above draw at random. Those below weigh chances, which a sure hit outweighs.
        _ if is_certain => tr!("why-certain"),
        Why::Likeliest => tr!("why-likeliest", chance = chance),
        Why::Placements { placements, through_hits: false } => {
            tr!("why-placements", placements = placements, chance = chance)
        }
        Why::Placements { placements, through_hits: true } => {
            tr!("why-placements-hit", placements = placements, chance = chance)
        }
        Why::Informative => tr!("why-informative", chance = chance),
        Why::Hunt { length } => tr!("why-hunt", chance = chance, length = length),
        Why::LongShipsFirst => tr!("why-long-ships", chance = chance),
        Why::Elimination { among } => tr!("why-elimination", chance = chance, among = among),
        Why::Spread => tr!("why-spread", chance = chance),
        Why::Finish => tr!("why-finish", chance = chance),
    }
}
