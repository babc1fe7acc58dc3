//! The eight ways to turn or mirror a square board.

use rand::RngExt;

use super::{Cell, Ship, Size};
use crate::seed::Random;

/// A rotation or reflection of the board.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry {
    mirror_cols: bool,
    mirror_rows: bool,
    transpose: bool,
}

impl Symmetry {
    /// Leaves the board as it is.
    pub const NONE: Self = Self { mirror_cols: false, mirror_rows: false, transpose: false };

    /// Each of the eight is as likely.
    pub fn random(random: &mut Random) -> Self {
        Self {
            mirror_cols: random.random(),
            mirror_rows: random.random(),
            transpose: random.random(),
        }
    }

    /// Where a cell goes.
    pub fn cell(self, size: Size, cell: Cell) -> Cell {
        let mirror = |on, at| if on { size.side() - 1 - at } else { at };
        let (col, row) =
            (mirror(self.mirror_cols, cell.col()), mirror(self.mirror_rows, cell.row()));
        if self.transpose { Cell::at(row, col) } else { Cell::at(col, row) }
    }

    /// Where a ship goes.
    pub fn ship(self, size: Size, ship: Ship) -> Ship {
        let (a, b) = (self.cell(size, ship.first()), self.cell(size, ship.last()));
        Ship::spanning(a.min(b), a.max(b))
    }
}
