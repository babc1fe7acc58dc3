//! The bot's side of the protocol: one of flota's levels, told the results of any shots at all.

use super::protocol;
use crate::game::{Answer, Cell, CellSet, Rules, RulesError, Size, TargetGrid, notation};
use crate::seed::Seed;
use crate::shooter::{self, Level, Odds, Shooter};
use crate::text::excerpt;

/// A bot, for game after game.
pub struct BotServer {
    level: Level,
    seed: Seed,
    games: u64,
    chart: Option<TargetGrid>,
    /// Held for the next question, since only questions are answered.
    objection: Option<ProtocolError>,
}

/// The answer to a question.
#[derive(Debug)]
pub enum Reply {
    Shot(Cell),
    Odds(Odds),
    Error(ProtocolError),
}

/// Why a line was dropped, or a question has no answer.
#[derive(Debug)]
pub enum ProtocolError {
    NoGame,
    BadStart(String),
    Malformed(String),
    Rules(RulesError, Size),
    /// No fleet would give this result after the earlier ones.
    Contradiction(String),
}

impl BotServer {
    /// Outside any game.
    pub fn new(level: Level, seed: Seed) -> Self {
        Self { level, seed, games: 0, chart: None, objection: None }
    }

    /// Takes in one line, and answers it if it is a question. Unknown words are passed over.
    pub fn hear(&mut self, line: &str) -> Option<Reply> {
        let lower = line.to_lowercase();
        let (words, quoted) = (protocol::words(&lower), || excerpt(line.trim()));
        let heard = match *words.first()? {
            "fire" => {
                return Some(self.answer(|shooter, chart| Reply::Shot(shooter.aim(chart).cell)));
            }
            "odds" => return Some(self.answer(|_, chart| Reply::Odds(Odds::of(chart)))),
            "new" => {
                (self.games, self.chart, self.objection) = (self.games + 1, None, None);
                let rules =
                    read_rules(&words).unwrap_or_else(|| Err(ProtocolError::BadStart(quoted())));
                rules.map(|rules| TargetGrid::new(&rules))
            }
            "miss" | "hit" | "sunk" => {
                let chart = self.chart.as_ref()?;
                let result = protocol::read_result(&words, chart.rules())
                    .ok_or_else(|| ProtocolError::Malformed(quoted()));
                result.and_then(|(cell, answer)| {
                    with_result(chart, cell, answer)
                        .ok_or_else(|| ProtocolError::Contradiction(quoted()))
                })
            }
            _ => return None,
        };
        match heard {
            Ok(chart) => self.chart = Some(chart).filter(|chart| !chart.afloat().is_empty()),
            Err(objection) => _ = self.objection.get_or_insert(objection),
        }
        None
    }

    /// The objection that is waiting, once, or else what `reply` makes of the game.
    fn answer(&mut self, reply: impl Fn(Shooter, &TargetGrid) -> Reply) -> Reply {
        match (self.objection.take(), &self.chart) {
            (None, Some(chart)) => {
                reply(Shooter::new(self.level, self.seed.child(self.games)), chart)
            }
            (objection, _) => Reply::Error(objection.unwrap_or(ProtocolError::NoGame)),
        }
    }
}

/// Reads the words of `new`. `None` if they are malformed.
fn read_rules(words: &[&str]) -> Option<Result<Rules, ProtocolError>> {
    let [_, set, size, fleet] = words else { return None };
    let size = Size::new(size.parse().ok()?)?;
    let rules = Rules::new(set.parse().ok()?, size, &notation::lengths(fleet)?);
    Some(rules.and_then(Rules::with_room).map_err(|why| ProtocolError::Rules(why, size)))
}

/// The chart with one more result, unless that can be shown to contradict it.
fn with_result(chart: &TargetGrid, cell: Cell, answer: Answer) -> Option<TargetGrid> {
    let is_emptied =
        || chart.shots().iter().any(|(at, said)| said.empty_radius() >= Some(at.distance(cell)));
    let fits = match answer {
        Answer::Water | Answer::Near(_) | Answer::Far => chart.unfired().contains(cell),
        _ if !chart.uncleared().contains(cell) || is_emptied() => false,
        Answer::Hit => true,
        Answer::Sunk(ship) => {
            (CellSet::from(ship) - chart.open_hits()).iter().eq([cell])
                && chart.afloat().contains(&ship.length())
                && chart.open_hits().count_within(ship, chart.rules().margin())
                    < ship.length().into()
        }
    };
    let mut next = chart.clone();
    next.record(cell, answer);
    (fits && !shooter::is_impossible(&next)).then_some(next)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_game, cases};

    proptest! {
        #![proptest_config(cases(48))]

        /// Whoever chose the shots.
        #[test]
        fn true_results_are_never_dropped(game in any_game()) {
            let (chart, mut adviser) = (game.seen_by(crate::game::Side::One), BotServer::new(Level::Expert, Seed::from_bits(1)));
            adviser.hear(&protocol::new_game(chart.rules()));
            for &(cell, answer) in chart.shots() {
                adviser.hear(&protocol::result(cell, answer));
                prop_assert!(adviser.objection.is_none(), "{:?}", adviser.objection);
            }
            prop_assert_eq!(adviser.chart.as_ref(), Some(chart).filter(|chart| !chart.afloat().is_empty()));
        }

        /// Made-up results leave a game that a shot can still be chosen in.
        #[test]
        fn fuzz(
            new in "new (sonar 4 1,1,1|barquitos 4 2,2,1|classic 4 3,2,1|[a-z0-9, ]{0,12})",
            lines in prop::collection::vec("(miss|hit|sunk) [A-D][1-4]( [0-5]| far| [A-D][1-4](-[A-D][1-4])?)?|\\PC{0,9}", 0..120),
        ) {
            let mut adviser = BotServer::new(Level::Expert, Seed::from_bits(1));
            adviser.hear(&new);
            for line in lines {
                adviser.hear(&line);
                adviser.objection = None;
                if let (Some(Reply::Shot(cell)), Some(chart)) = (adviser.hear("fire"), &adviser.chart) {
                    prop_assert!(chart.unfired().contains(cell) && Odds::of(chart).is_exact());
                }
            }
        }
    }
}
