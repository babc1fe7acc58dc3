//! What happens in a game, put into words.

use anstyle::Style;

use super::{i18n, style, tr};
use crate::game::{Answer, Ending, Reason, RuleSet, Shot, Side, TargetGrid, notation};
use crate::shooter::{Advice, Opponent, Why};

/// Who is playing, which decides what each side is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cast {
    /// "You" against the computer.
    Solo,
    /// Two people.
    Duel,
    /// The computer against itself.
    Demo,
}

impl From<Opponent> for Cast {
    /// Player 1 is a person.
    fn from(opponent: Opponent) -> Self {
        if opponent.is_computer() { Self::Solo } else { Self::Duel }
    }
}

impl Cast {
    /// The case that a message selects on to name a side.
    pub fn who(self, side: Side) -> &'static str {
        match (self, side) {
            (Self::Solo, Side::One) => "you",
            (Self::Solo, Side::Two) => "computer",
            (Self::Duel, _) => "player",
            (Self::Demo, _) => "demo",
        }
    }
}

/// The name that players know a rule set by.
pub fn title(set: RuleSet) -> String {
    match set {
        RuleSet::Sonar => tr!("title-sonar"),
        RuleSet::Barquitos => tr!("title-barquitos"),
        RuleSet::Classic => tr!("title-classic"),
    }
}

/// Who fired where, and what came of it. A sonar miss tells no more than its mark.
pub fn shot(cast: Cast, side: Side, shot: Shot) -> (String, Style) {
    let (result, style) = match shot.answer {
        Answer::Water => (tr!("result-miss"), style::PLAIN),
        Answer::Near(distance) => (tr!("result-near", distance = distance), style::PLAIN),
        Answer::Far => (tr!("result-far"), style::PLAIN),
        Answer::Hit => (tr!("result-hit"), style::HIT),
        Answer::Sunk(ship) if ship.length() == 1 => (tr!("result-sunk"), style::SUNK),
        Answer::Sunk(ship) => {
            (tr!("result-sunk-ship", length = ship.length(), ship = ship.to_string()), style::SUNK)
        }
    };
    let fired = tr!("fired", who = cast.who(side), n = side.number(), cell = shot.cell.to_string());
    (format!("{fired} {result}"), style)
}

/// The ships afloat: their lengths, where those differ and fit under a board, or else their count.
pub fn afloat(chart: &TargetGrid) -> String {
    let (afloat, all) = (chart.afloat(), chart.rules().lengths());
    if chart.rules().tells_distance() || afloat.is_empty() || all.len() > 8 {
        return tr!("afloat-count", afloat = afloat.len(), all = all.len());
    }
    tr!("afloat-lengths", lengths = notation::write_lengths(afloat).replace(',', " "))
}

/// Who won, and how.
pub fn ending(cast: Cast, Ending { winner, reason, turns }: Ending) -> String {
    let (who, n) = (cast.who(winner), winner.number());
    match reason {
        Reason::Fleet => tr!("end-fleet", who = who, n = n, turns = turns),
        Reason::Limit => tr!("end-limit", who = who, n = n, turns = turns),
        Reason::Resign => tr!("end-resign", who = who, n = n),
    }
}

/// A chance as a percentage. It is never rounded to 0 or 100 unless it is certain.
pub fn percent(chance: f64) -> String {
    let rounded = match 100.0 * chance {
        near if (1e-7..1.0).contains(&near) => "<1".into(),
        near if (99.0..100.0 - 1e-7).contains(&near) => "99".into(),
        percent => format!("{percent:.0}"),
    };
    tr!("percent", number = rounded)
}

/// The computer's reason for a shot.
pub fn reason(advice: &Advice) -> String {
    tr!("reason", cell = advice.aim.cell.to_string(), because = because(advice))
}

/// The cell suggested to a person, and why.
pub fn hint(advice: &Advice) -> String {
    tr!("hint", cell = advice.aim.cell.to_string(), because = because(advice))
}

/// Why a cell was chosen, as the end of one sentence, with its figures.
fn because(Advice { aim, odds }: &Advice) -> String {
    let percent = percent(odds.chances[aim.cell]);
    let chance = match odds.margin {
        _ if odds.is_exact() => tr!("chance-exact", percent = percent),
        ..0.05 => tr!("chance-near", percent = percent),
        margin => tr!("chance-rough", percent = percent, margin = (100.0 * margin).ceil()),
    };
    match aim.why {
        Why::Anywhere { among } => tr!("why-anywhere", among = among),
        Why::OnRing { centre, distance, among } => {
            tr!("why-ring", centre = centre.to_string(), distance = distance, among = among)
        }
        Why::BesideHit { among } => tr!("why-beside", among = among),
        Why::AlongLine { among } => tr!("why-line", among = among),
        _ if odds.is_exact() && odds.chances[aim.cell] > 1.0 - 1e-9 => tr!("why-certain"),
        Why::Likeliest => tr!("why-likeliest", chance = chance),
        Why::Placements { placements, through_hits: false } => {
            tr!("why-placements", placements = placements, chance = chance)
        }
        Why::Placements { placements, .. } => {
            tr!("why-placements-hit", placements = placements, chance = chance)
        }
        Why::Informative { bits } => {
            tr!("why-informative", chance = chance, bits = i18n::decimal(bits, 1))
        }
        Why::Hunt { length } => tr!("why-hunt", chance = chance, length = length),
        Why::LongShipsFirst => tr!("why-long-ships", chance = chance),
        Why::Elimination { among } => tr!("why-elimination", chance = chance, among = among),
        Why::Finish => tr!("why-finish", chance = chance),
    }
}
