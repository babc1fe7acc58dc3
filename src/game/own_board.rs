//! One side's waters: a hidden fleet under fire.

use super::{Answer, Cell, Fleet, MoveError, TargetGrid};

/// A shot that has landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub cell: Cell,
    pub answer: Answer,
    /// For a sonar miss, the true distance, which only the log gets in full.
    pub distance: Option<u8>,
}

/// A fleet, and what the other side has learnt of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnBoard {
    fleet: Fleet,
    chart: TargetGrid,
}

impl OwnBoard {
    /// Before the first shot.
    pub fn new(fleet: Fleet) -> Self {
        Self { chart: TargetGrid::new(fleet.rules()), fleet }
    }

    /// The secret.
    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// All that the other side may see.
    pub fn grid(&self) -> &TargetGrid {
        &self.chart
    }

    /// Whether no ship is afloat.
    pub fn is_sunk(&self) -> bool {
        self.chart.afloat().is_empty()
    }

    /// Answers a shot, or refuses it and changes nothing.
    pub fn fire(&mut self, cell: Cell) -> Result<Shot, MoveError> {
        let (rules, unfired) = (self.fleet.rules(), self.chart.unfired());
        if !rules.size().contains(cell) {
            return Err(MoveError::OffBoard(cell));
        }
        if !unfired.contains(cell) {
            return Err(MoveError::Repeated(cell));
        }
        let mut distance = None;
        let answer = match self.fleet.ships().iter().find(|ship| ship.covers(cell)) {
            Some(ship) if ship.cells().any(|c| c != cell && unfired.contains(c)) => Answer::Hit,
            Some(&ship) => Answer::Sunk(ship),
            None if rules.tells_distance() => {
                let ships = self.fleet.ships().iter().map(|ship| ship.first());
                distance = ships.filter(|&c| unfired.contains(c)).map(|c| c.distance(cell)).min();
                distance.map_or(Answer::Far, Answer::reading)
            }
            None => Answer::Water,
        };
        self.chart.record(cell, answer);
        Ok(Shot { cell, answer, distance })
    }
}
