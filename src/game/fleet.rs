//! Fleets: a draft that takes only legal ships, and the whole fleet that it becomes.

use super::{Cell, CellSet, NoRoom, Rules, Ship};

/// A whole, legal fleet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fleet {
    rules: Rules,
    ships: Vec<Ship>,
}

/// The ships placed so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    rules: Rules,
    ships: Vec<Ship>,
    missing: Vec<u8>,
}

/// Why a ship, or a cell of one, cannot go where it was put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlacementError {
    OffBoard,
    /// The fleet has no ship of this length left.
    Surplus(Ship),
    /// The ship that was asked for has another length.
    WrongLength {
        given: u8,
        wanted: u8,
    },
    Overlaps(Ship),
    Touches(Ship),
    TouchesCorner(Ship),
    /// The cell is not at either end of the ship being built.
    Detached(Cell),
    /// No ship of this length can pass through the cell.
    Cramped {
        cell: Cell,
        length: u8,
    },
    /// The other ships could not be placed after it.
    BlocksTheRest,
    /// The fleet still lacks this many ships.
    Incomplete(usize),
    /// The remaining ships could not be placed at random.
    NoRoom(NoRoom),
}

impl Fleet {
    /// Checks a list of ships, in any order.
    pub fn new(rules: &Rules, ships: &[Ship]) -> Result<Self, PlacementError> {
        let mut draft = Draft::new(rules);
        ships.iter().try_for_each(|&ship| draft.add(ship))?;
        draft.finish()
    }

    /// The rules that it is legal under.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// In the order of placing.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }
}

impl Draft {
    /// An empty board.
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), ships: Vec::new(), missing: rules.lengths().to_vec() }
    }

    /// The rules that it follows.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// In the order of placing.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// The lengths still to place, longest first.
    pub fn missing(&self) -> &[u8] {
        &self.missing
    }

    /// The cells that another ship may use.
    pub fn free(&self) -> CellSet {
        let mut free = CellSet::full(self.rules.size());
        self.ships.iter().for_each(|&ship| free.clear(ship, self.rules.margin()));
        free
    }

    /// Checks that a ship is on the board and clear of the others, whatever its length.
    pub fn check_clear(&self, ship: Ship) -> Result<(), PlacementError> {
        if !self.rules.size().contains(ship.last()) {
            return Err(PlacementError::OffBoard);
        }
        let gaps = self.ships.iter().map(|&other| (ship.gap(other), other));
        let too_near = gaps.filter(|((cols, rows), _)| *cols.max(rows) <= self.rules.margin());
        match too_near.min_by_key(|((cols, rows), _)| cols + rows) {
            None => Ok(()),
            Some(((0, 0), other)) => Err(PlacementError::Overlaps(other)),
            Some(((1, 1), other)) => Err(PlacementError::TouchesCorner(other)),
            Some((_, other)) => Err(PlacementError::Touches(other)),
        }
    }

    /// Places a ship of any missing length, or changes nothing.
    pub fn add(&mut self, ship: Ship) -> Result<(), PlacementError> {
        let slot = self.missing.iter().position(|&length| length == ship.length());
        let slot = slot.ok_or(PlacementError::Surplus(ship))?;
        self.check_clear(ship)?;
        self.missing.remove(slot);
        self.ships.push(ship);
        Ok(())
    }

    /// Takes back the last ship.
    pub fn pop(&mut self) -> Option<Ship> {
        let ship = self.ships.pop()?;
        let slot = self.missing.partition_point(|&length| length > ship.length());
        self.missing.insert(slot, ship.length());
        Some(ship)
    }

    /// The fleet, if no ship is missing.
    pub fn finish(self) -> Result<Fleet, PlacementError> {
        match self.missing.len() {
            0 => Ok(Fleet { rules: self.rules, ships: self.ships }),
            missing => Err(PlacementError::Incomplete(missing)),
        }
    }
}
