//! Something for the tests to shoot at.

use crate::game::{Answer, Cell, Fleet, OwnBoard, TargetGrid};

/// A hidden fleet, with the grid of the shots fired at it.
#[derive(Clone)]
pub struct Target {
    board: OwnBoard,
}

impl Target {
    /// Starts with no shot fired.
    pub fn new(fleet: Fleet) -> Self {
        Self { board: OwnBoard::new(fleet) }
    }

    /// Answers a shot and records it. A repeated shot fails the test.
    pub fn fire(&mut self, cell: Cell) -> Answer {
        self.board.fire(cell).expect("the cell is unfired").answer
    }

    /// All that a shooter may see.
    pub fn grid(&self) -> &TargetGrid {
        self.board.grid()
    }

    /// Where the ships really are.
    pub fn fleet(&self) -> &Fleet {
        self.board.fleet()
    }

    /// Whether every ship has been sunk.
    pub fn is_sunk(&self) -> bool {
        self.grid().afloat().is_empty()
    }
}
