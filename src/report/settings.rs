//! The settings as a report of one row.

use serde::Serialize;

use super::field::{Lengths, Text, Word};
use crate::settings::{Lang, Settings};

/// The row of `flota config show`.
#[derive(Default, Serialize)]
pub struct SettingsRow {
    rules: Word,
    size: usize,
    ships: usize,
    /// Empty under rules whose ships all have one cell.
    fleet: Lengths,
    opponent: Word,
    lang: Word,
    name: Text,
    firing: Word,
}

impl SettingsRow {
    /// `spoken` stands in while no language has been saved.
    pub fn new(settings: &Settings, spoken: Lang) -> Self {
        let rules = &settings.rules;
        let fleet = if rules.allows_long_ships() { rules.lengths().to_vec() } else { Vec::new() };
        Self {
            rules: Word(rules.set().into()),
            size: rules.size().side(),
            ships: rules.lengths().len(),
            fleet: Lengths(fleet),
            opponent: Word(settings.opponent.into()),
            lang: Word(settings.lang.unwrap_or(spoken).into()),
            name: Text(settings.name.as_ref().map(ToString::to_string).unwrap_or_default()),
            firing: Word(rules.firing().into()),
        }
    }
}
