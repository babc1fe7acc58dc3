//! The board's geometry: its size, its cells and the four directions.

/// The side of a square board, from 2 to 26.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(u8);

/// A position on a board. Cells sort row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    col: u8,
}

/// A way to go along a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Size {
    pub const MIN: usize = 2;
    /// There is one letter for each column.
    pub const MAX: usize = 26;
    pub const STANDARD: Self = Self(10);

    /// `None` outside 2 to 26.
    pub fn new(side: usize) -> Option<Self> {
        (Self::MIN..=Self::MAX).contains(&side).then_some(Self(side as u8))
    }

    /// Cells along one edge.
    pub fn side(self) -> usize {
        self.0.into()
    }

    /// Cells in all.
    pub fn area(self) -> usize {
        self.side() * self.side()
    }

    /// The cell at a column and row counted from 0, if the board has it.
    pub fn cell(self, col: usize, row: usize) -> Option<Cell> {
        (col < self.side() && row < self.side()).then(|| Cell::at(col, row))
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |col| Cell { row, col }))
    }

    /// A cell's place in [`Size::cells`].
    pub fn index(self, cell: Cell) -> usize {
        cell.row() * self.side() + cell.col()
    }

    /// Whether this board is large enough to have the cell.
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.0 && cell.col < self.0
    }

    /// The cell some steps away, unless that is off the board.
    pub fn walk(self, from: Cell, direction: Direction, steps: usize) -> Option<Cell> {
        let along = |at: usize, step: i8| at.checked_add_signed(isize::from(step) * steps as isize);
        let (right, down) = direction.offset();
        self.cell(along(from.col(), right)?, along(from.row(), down)?)
    }
}

impl Cell {
    /// For coordinates that are known to be on the board. Others go through [`Size::cell`].
    pub(super) fn at(col: usize, row: usize) -> Self {
        Self { row: row as u8, col: col as u8 }
    }

    /// From 0, at the left.
    pub fn col(self) -> usize {
        self.col.into()
    }

    /// From 0, at the top.
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The Manhattan distance: steps along rows and columns.
    pub fn distance(self, other: Self) -> u8 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The columns to the right and the rows down of one step.
    pub fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
