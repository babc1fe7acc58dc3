//! The list of games: one row for each.

use super::Value;
use crate::game::Side;
use crate::store::GameId;
use crate::store::log::Record;

pub const COLUMNS: &[&str] =
    &["game", "finished", "rules", "size", "ships", "opponent", "winner", "reason", "turns"];

/// An unfinished game has no time, winner or reason.
pub fn row(id: &GameId, record: &Record) -> Vec<Value> {
    let (rules, ending) = (record.game.rules(), record.game.ending());
    let finished = ending.and(record.times.last().copied().flatten());
    vec![
        id.into(),
        finished.map(Value::Time).into(),
        Value::Word(rules.set().into()),
        rules.size().side().into(),
        rules.lengths().len().into(),
        Value::Word(record.opponent.into()),
        ending.map(|ending| player(ending.winner, record)).into(),
        ending.map(|ending| Value::Word(ending.reason.into())).into(),
        record.game.turns_begun().into(),
    ]
}

/// 1 or 2, which a table spells out.
fn player(side: Side, record: &Record) -> Value {
    let words =
        if record.opponent.is_computer() { ["you", "computer"] } else { ["first", "second"] };
    Value::Coded(side.number(), words[side as usize])
}
