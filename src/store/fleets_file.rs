//! A file of fleets, one on each line, for `simulate --fleets`.

use super::{Source, StoreError};
use crate::game::notation::{self, NotationError};
use crate::game::{Fleet, PlacementError, Rules};

/// The largest file that is read: some 100,000 fleets.
const MAX_BYTES: usize = 4 << 20;

/// Why a line is not a fleet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FleetError {
    Notation(NotationError),
    Placement(PlacementError),
    /// The file has no fleet at all.
    NoFleets,
}

/// Reads a fleet as `--place` takes it.
pub fn parse_fleet(text: &str, rules: &Rules) -> Result<Fleet, FleetError> {
    let ships = notation::ships(text, rules.size()).map_err(FleetError::Notation)?;
    Fleet::new(rules, &ships).map_err(FleetError::Placement)
}

impl Source {
    /// Reads at least one fleet. Empty rows, quotes and whatever follows a `#` are passed over.
    pub fn read_fleets(&self, rules: &Rules) -> Result<Vec<Fleet>, StoreError> {
        let error = |line, cause| StoreError::Fleets { path: self.name().into(), line, cause };
        let mut fleets = Vec::new();
        for (index, line) in self.read_text(MAX_BYTES)?.lines().enumerate() {
            let before_comment = line.split('#').next().unwrap_or_default();
            let text =
                before_comment.replace(['"', '\'', '|', '\u{feff}', '\u{200b}', '\u{1a}'], " ");
            let is_separator_line = text.trim().to_lowercase().starts_with("sep=");
            if text.contains(char::is_alphanumeric) && !is_separator_line {
                fleets.push(parse_fleet(&text, rules).map_err(|cause| error(index + 1, cause))?);
            }
        }
        if fleets.is_empty() {
            return Err(error(1, FleetError::NoFleets));
        }
        Ok(fleets)
    }
}
