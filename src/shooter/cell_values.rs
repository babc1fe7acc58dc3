//! A figure for each cell of a board, and picking the cell with the best.

use std::ops::{Index, IndexMut};

use crate::game::{Cell, CellSet, Ship, Size, Symmetry};

/// Figures this close are equal but for rounding.
const TIE: f64 = 1e-9;

/// A chance or a score for every cell.
#[derive(Clone, Debug, PartialEq)]
pub struct CellValues {
    size: Size,
    values: Vec<f64>,
}

impl CellValues {
    /// Zero everywhere.
    pub fn new(size: Size) -> Self {
        Self { size, values: vec![0.0; size.area()] }
    }

    /// Row by row.
    pub fn values(&self) -> &[f64] {
        &self.values
    }

    /// Adds to each cell of a ship.
    pub fn add_ship(&mut self, ship: Ship, amount: f64) {
        ship.cells().for_each(|cell| self[cell] += amount);
    }

    /// Adds to each cell that touches a ship, at a side or a corner.
    pub fn add_border(&mut self, ship: Ship, amount: f64) {
        let side = self.size.side();
        let around = |first: usize, last: usize| first.saturating_sub(1)..side.min(last + 2);
        let cols = around(ship.first().col(), ship.last().col());
        for row in around(ship.first().row(), ship.last().row()) {
            self.values[row * side..][cols.clone()].iter_mut().for_each(|value| *value += amount);
        }
        self.add_ship(ship, -amount);
    }

    /// Adds a multiple of another grid.
    pub fn add(&mut self, other: &Self, times: f64) {
        self.values.iter_mut().zip(&other.values).for_each(|(value, more)| *value += times * more);
    }

    /// Those of some cells whose figure is above zero.
    pub fn positive(&self, cells: CellSet) -> CellSet {
        cells.iter().filter(|&cell| self[cell] > 0.0).collect()
    }

    /// The best of some cells. A tie goes to the first, row by row, on the board as it is turned.
    pub fn best(&self, among: CellSet, turned: Symmetry) -> Option<Cell> {
        let top = among.iter().map(|cell| self[cell]).reduce(f64::max)?;
        let tied = among.iter().filter(|&cell| self[cell] >= top - TIE);
        tied.min_by_key(|&cell| turned.cell(self.size, cell))
    }
}

impl Index<Cell> for CellValues {
    type Output = f64;

    /// A cell's figure.
    fn index(&self, cell: Cell) -> &f64 {
        &self.values[self.size.index(cell)]
    }
}

impl IndexMut<Cell> for CellValues {
    /// A cell's figure, to change.
    fn index_mut(&mut self, cell: Cell) -> &mut f64 {
        &mut self.values[self.size.index(cell)]
    }
}
