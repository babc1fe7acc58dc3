//! The eight ways to turn or mirror a square board.

use rand::RngExt;

use super::{Cell, Ship, Size};
use crate::seed::Random;

/// A rotation or reflection of the board. Each is some choice of three reflections, made in order.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry {
    /// Swaps left and right.
    mirror_cols: bool,
    /// Swaps top and bottom.
    mirror_rows: bool,
    /// Swaps rows and columns.
    transpose: bool,
}

impl Symmetry {
    /// Leaves the board as it is.
    pub const NONE: Self = Self { mirror_cols: false, mirror_rows: false, transpose: false };

    /// Lists the eight symmetries.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for mirror_cols in [false, true] {
            for mirror_rows in [false, true] {
                for transpose in [false, true] {
                    all.push(Self { mirror_cols, mirror_rows, transpose });
                }
            }
        }
        all
    }

    /// Draws one of the eight symmetries, each as likely as the others.
    pub fn random(random: &mut Random) -> Self {
        Self {
            mirror_cols: random.random(),
            mirror_rows: random.random(),
            transpose: random.random(),
        }
    }

    /// Where a cell goes when a board of this size is turned or mirrored.
    pub fn cell(self, size: Size, cell: Cell) -> Cell {
        let last = size.side() - 1;
        let col = if self.mirror_cols { last - cell.col() } else { cell.col() };
        let row = if self.mirror_rows { last - cell.row() } else { cell.row() };
        if self.transpose { Cell::at(row, col) } else { Cell::at(col, row) }
    }

    /// Where a ship goes when a board of this size is turned or mirrored.
    pub fn ship(self, size: Size, ship: Ship) -> Ship {
        let one_end = self.cell(size, ship.first());
        let other_end = self.cell(size, ship.last());
        Ship::spanning(one_end.min(other_end), one_end.max(other_end))
    }
}
