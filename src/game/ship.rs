//! A ship: a straight run of cells.

use super::{Cell, CellSet, Direction, Size};

/// A horizontal or vertical run of cells, held from its top or left end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ship {
    first: Cell,
    last: Cell,
}

impl Ship {
    /// The ship with these ends, in either order. `None` unless they share a row or a column.
    pub fn between(a: Cell, b: Cell) -> Option<Self> {
        (a.row() == b.row() || a.col() == b.col()).then(|| Self::spanning(a.min(b), a.max(b)))
    }

    /// The ship that starts at a cell and runs one way. `None` if it leaves the board.
    pub fn heading(size: Size, start: Cell, direction: Direction, length: u8) -> Option<Self> {
        Self::between(start, size.walk(start, direction, usize::from(length) - 1)?)
    }

    /// For ends that are known to be in line and in order.
    pub(super) fn spanning(first: Cell, last: Cell) -> Self {
        Self { first, last }
    }

    /// The top or left end.
    pub fn first(self) -> Cell {
        self.first
    }

    /// The bottom or right end.
    pub fn last(self) -> Cell {
        self.last
    }

    /// In cells.
    pub fn length(self) -> u8 {
        self.first.distance(self.last) + 1
    }

    /// From the first to the last.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let down = usize::from(self.first.row() != self.last.row());
        (0..usize::from(self.length()))
            .map(move |i| Cell::at(self.first.col() + i * (1 - down), self.first.row() + i * down))
    }

    /// Whether the cell is part of the ship.
    pub fn covers(self, cell: Cell) -> bool {
        self.gap(cell.into()) == (0, 0)
    }

    /// The least steps across, and the least steps down, from this ship to another.
    pub fn gap(self, other: Self) -> (usize, usize) {
        let along = |axis: fn(Cell) -> usize| {
            let before = axis(other.first).saturating_sub(axis(self.last));
            before.max(axis(self.first).saturating_sub(axis(other.last)))
        };
        (along(Cell::col), along(Cell::row))
    }
}

impl From<Cell> for Ship {
    /// A ship of one cell.
    fn from(cell: Cell) -> Self {
        Self::spanning(cell, cell)
    }
}

impl From<Ship> for CellSet {
    /// The ship's cells.
    fn from(ship: Ship) -> Self {
        ship.cells().collect()
    }
}
