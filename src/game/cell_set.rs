//! Sets of cells, as one word of bits for each row.

use std::ops::{BitAnd, BitOr, Range, Sub};

use super::{Cell, Ship, Size};

/// Some cells of a board. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet([u32; Size::MAX]);

/// The places for a ship of one length: the horizontal ones, then the vertical.
pub struct Placements {
    starts: [CellSet; 2],
    horizontal: usize,
    reach: usize,
}

/// The bits from one column to another, both included.
fn span(first: usize, last: usize) -> u32 {
    (2 << last) - (1 << first)
}

/// The rows, and the bits in each, of a ship and all within a margin of it.
fn surroundings(ship: Ship, margin: usize) -> (Range<usize>, u32) {
    let (first, last) = (ship.first(), ship.last());
    let rows = first.row().saturating_sub(margin)..(last.row() + margin + 1).min(Size::MAX);
    (rows, span(first.col().saturating_sub(margin), last.col() + margin))
}

/// The ship that reaches some columns right of a cell, or some rows below it.
fn ship_from(first: Cell, cols: usize, rows: usize) -> Ship {
    Ship::spanning(first, Cell::at(first.col() + cols, first.row() + rows))
}

impl Placements {
    /// How many there are.
    pub fn len(&self) -> usize {
        self.horizontal + self.starts[1].len()
    }

    /// The one at an index below [`Placements::len`].
    pub fn get(&self, index: usize) -> Ship {
        let (first, cols, rows) = match index.checked_sub(self.horizontal) {
            None => (self.starts[0].nth(index), self.reach, 0),
            Some(index) => (self.starts[1].nth(index), 0, self.reach),
        };
        ship_from(first.expect("the index is in range"), cols, rows)
    }
}

impl CellSet {
    /// The whole board.
    pub fn full(size: Size) -> Self {
        let mut set = Self::default();
        set.0[..size.side()].fill(span(0, size.side() - 1));
        set
    }

    /// The cells of a board that are at most `radius` steps from `centre`.
    pub fn disc(size: Size, centre: Cell, radius: u8) -> Self {
        let mut set = Self::default();
        for row in 0..size.side() {
            if let Some(reach) = usize::from(radius).checked_sub(row.abs_diff(centre.row())) {
                let last = (centre.col() + reach).min(size.side() - 1);
                set.0[row] = span(centre.col().saturating_sub(reach), last);
            }
        }
        set
    }

    /// The cells of a board that are exactly `radius` steps, at least one, from `centre`.
    pub fn ring(size: Size, centre: Cell, radius: u8) -> Self {
        Self::disc(size, centre, radius) - Self::disc(size, centre, radius - 1)
    }

    /// Whether the cell is a member.
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.row()] >> cell.col() & 1 == 1
    }

    /// Makes the cell a member.
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.row()] |= 1 << cell.col();
    }

    /// How many members there are.
    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones()).sum::<u32>() as usize
    }

    /// Whether there is no member.
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    /// The member at an index, row by row.
    pub fn nth(&self, mut index: usize) -> Option<Cell> {
        for (row, &bits) in self.0.iter().enumerate() {
            match index.checked_sub(bits.count_ones() as usize) {
                Some(rest) => index = rest,
                None => {
                    let rest = (0..index).fold(bits, |bits, _| bits & (bits - 1));
                    return Some(Cell::at(rest.trailing_zeros() as usize, row));
                }
            }
        }
        None
    }

    /// The members, row by row.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let (mut row, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                row += 1;
                bits = *self.0.get(row)?;
            }
            let col = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(Cell::at(col, row))
        })
    }

    /// Whether every cell of the ship is a member.
    pub fn holds(&self, ship: Ship) -> bool {
        let bits = span(ship.first().col(), ship.last().col());
        self.0[ship.first().row()..=ship.last().row()].iter().all(|row| row & bits == bits)
    }

    /// Removes a ship's cells, and all within `margin` of them, corners included.
    pub fn clear(&mut self, ship: Ship, margin: usize) {
        let (rows, bits) = surroundings(ship, margin);
        self.0[rows].iter_mut().for_each(|row| *row &= !bits);
    }

    /// Removes every cell that comes before one, row by row.
    pub fn clear_before(&mut self, cell: Cell) {
        self.0[..cell.row()].fill(0);
        self.0[cell.row()] &= u32::MAX << cell.col();
    }

    /// Whether counting alone shows that some ships cannot all lie on members. Where they may not
    /// touch, a ship owns 2 × (length + 1) cells with the water right of it and below it; and no
    /// two ships share one of the 2×2 blocks that tile the board.
    pub fn is_too_small_for(&self, lengths: impl Iterator<Item = u8>, margin: usize) -> bool {
        let add = |[cells, padded, blocks]: [usize; 3], length: usize| {
            [cells + length, padded + 2 * (length + 1), blocks + length.div_ceil(2)]
        };
        let [cells, padded, blocks] = lengths.map(usize::from).fold([0; 3], add);
        if margin == 0 {
            cells > self.len()
        } else {
            padded > self.padded_len() || blocks > self.block_count()
        }
    }

    /// How many members [`CellSet::clear`] would remove.
    pub fn count_within(&self, ship: Ship, margin: usize) -> usize {
        let (rows, bits) = surroundings(ship, margin);
        self.0[rows].iter().map(|row| (row & bits).count_ones() as usize).sum()
    }

    /// Every way to lay a ship on members alone, ready to be counted or picked from.
    pub fn indexed_placements(&self, length: u8) -> Placements {
        let (mut across, mut down) = (*self, *self);
        let reach = usize::from(length) - 1;
        for step in 1..=reach {
            across.0.iter_mut().zip(self.0).for_each(|(starts, row)| *starts &= row >> step);
            down.0.iter_mut().zip(&self.0[step..]).for_each(|(starts, row)| *starts &= row);
        }
        // A ship of one cell has no second way to lie.
        down.0[if reach == 0 { 0 } else { Size::MAX - reach }..].fill(0);
        Placements { horizontal: across.len(), starts: [across, down], reach }
    }

    /// The same ways, one by one.
    pub fn placements(&self, length: u8) -> impl Iterator<Item = Ship> + use<> {
        let Placements { starts: [across, down], reach, .. } = self.indexed_placements(length);
        let across = across.iter().map(move |first| ship_from(first, reach, 0));
        across.chain(down.iter().map(move |first| ship_from(first, 0, reach)))
    }

    /// How many cells the set covers once each member also claims those right of it and below it.
    fn padded_len(&self) -> usize {
        let above = [0].iter().chain(&self.0);
        let rows = self.0.iter().chain(&[0]).zip(above).map(|(row, above)| row | above);
        rows.map(|row| (row | row << 1).count_ones() as usize).sum()
    }

    /// How many of the 2×2 blocks that tile the board have a member.
    fn block_count(&self) -> usize {
        let rows = self.0.chunks(2).map(|pair| pair[0] | pair[1]);
        rows.map(|row| ((row | row >> 1) & 0x5555_5555).count_ones() as usize).sum()
    }

    /// Combines two sets row by row.
    fn zip(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        Self(std::array::from_fn(|row| combine(self.0[row], other.0[row])))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    /// Union.
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    /// Intersection.
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl Sub for CellSet {
    type Output = Self;

    /// Difference.
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl FromIterator<Cell> for CellSet {
    /// Repeats count once.
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}
