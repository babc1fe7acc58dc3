//! The settings as a report of one row.

use super::Value;
use crate::store::{Lang, Settings};

pub const COLUMNS: &[&str] = &["rules", "size", "ships", "fleet", "opponent", "lang"];

/// `spoken` stands in while no language has been saved.
pub fn row(Settings { rules, opponent, lang }: &Settings, spoken: Lang) -> Vec<Value> {
    vec![
        Value::Word(rules.set().into()),
        rules.size().side().into(),
        rules.lengths().len().into(),
        Value::Lengths(if rules.tells_distance() { Vec::new() } else { rules.lengths().to_vec() }),
        Value::Word(opponent.into()),
        Value::Word(lang.unwrap_or(spoken).into()),
    ]
}
