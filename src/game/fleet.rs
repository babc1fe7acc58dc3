//! A fleet: all the ships of one side, in legal places.

use std::fmt;

use super::{Draft, OwnBoard, PlacementError, Rules, Ship};

/// Every ship that the rules ask for, each on the board and clear of the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fleet {
    rules: Rules,
    ships: Vec<Ship>,
}

/// As much of a fleet as this computer knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KnownFleet {
    Whole(Fleet),
    /// Only the ships that its owner, across a network, has said were sunk.
    Sunk(Vec<Ship>),
    /// The side has no ships, since nobody fires at it.
    Absent,
}

impl KnownFleet {
    /// The ships that are known.
    pub fn ships(&self) -> &[Ship] {
        match self {
            Self::Whole(fleet) => fleet.ships(),
            Self::Sunk(ships) => ships,
            Self::Absent => &[],
        }
    }

    /// The board before the first shot. `None` unless the whole fleet is known.
    pub fn board(&self) -> Option<OwnBoard> {
        match self {
            Self::Whole(fleet) => Some(OwnBoard::new(fleet.clone())),
            Self::Sunk(_) | Self::Absent => None,
        }
    }
}

impl Fleet {
    /// Checks that a list of ships, in any order, is a whole and legal fleet.
    pub fn new(rules: &Rules, ships: &[Ship]) -> Result<Self, PlacementError> {
        let mut draft = Draft::new(rules);
        for &ship in ships {
            draft.add(ship)?;
        }
        draft.finish()
    }

    /// Makes a fleet of ships that a [`Draft`] has already checked.
    pub(super) fn from_checked(rules: Rules, ships: Vec<Ship>) -> Self {
        Self { rules, ships }
    }

    /// The rules that the fleet is legal under.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The ships, in the order in which they were placed.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }
}

impl fmt::Display for Fleet {
    /// `A1-A5,C1-C4`, as `--place` takes it.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ships: Vec<String> = self.ships.iter().map(Ship::to_string).collect();
        ships.join(",").fmt(f)
    }
}
