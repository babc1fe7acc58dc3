//! Counts the neighbours in one tile, 64 cells at a time.
//!
//! A count is held bit-sliced: one word has the ones digit of 64 counts, another the twos, and so
//! on. Adding is then a few logical operations, and the loops over rows compile to vector code.

use super::word_rule::{BlockCount, WordRule};
use crate::life::tiling::{EMPTY_ROWS, Rows, TILE_HEIGHT};

/// Room for a tile's rows, the row above and the row below, rounded up to whole vectors.
const SLOTS: usize = TILE_HEIGHT + 4;

/// The two binary digits of 64 counts, each from 0 to 3.
#[derive(Clone, Copy)]
pub struct Sum {
    ones: u64,
    twos: u64,
}

/// Adds three bits at each of the 64 positions, as a full adder does.
#[inline(always)]
pub fn add(a: u64, b: u64, c: u64) -> Sum {
    Sum { ones: a ^ b ^ c, twos: (a & b) | ((a ^ b) & c) }
}

/// For each cell, how many of it and its left and right neighbours are alive.
///
/// Slot 0 is for the row above the tile, slot `r + 1` for its row `r`, and the slot after its last
/// row for the row below it.
#[repr(C, align(64))]
pub struct RowSums {
    /// Puts the tile's own rows on a vector's boundary.
    _padding: [u64; 3],
    ones: [u64; SLOTS],
    twos: [u64; SLOTS],
}

impl RowSums {
    /// The sums of rows that have no live cell.
    pub const ZERO: Self = Self { _padding: [0; 3], ones: [0; SLOTS], twos: [0; SLOTS] };

    /// Stores the sums of one row in its slot.
    #[inline(always)]
    pub fn set(&mut self, slot: usize, sum: Sum) {
        self.ones[slot] = sum.ones;
        self.twos[slot] = sum.twos;
    }

    /// The generation after `rows`, whose sums these are. Only the columns in `mask` can be alive.
    #[inline(always)]
    pub fn next_rows(&self, rows: &Rows, rule: impl WordRule, mask: u64) -> Rows {
        let mut next = EMPTY_ROWS;
        for row in 0..TILE_HEIGHT {
            next[row] = rule.next(rows[row], self.block_count(row)) & mask;
        }
        next
    }

    /// Counts the 3×3 blocks around a row's cells, by adding its sums to those above and below it.
    #[inline(always)]
    fn block_count(&self, row: usize) -> BlockCount {
        let low = add(self.ones[row], self.ones[row + 1], self.ones[row + 2]);
        let high = add(self.twos[row], self.twos[row + 1], self.twos[row + 2]);
        // The count is `low + 2 * high`, so `high.ones` is worth two and `high.twos` is worth four.
        let carry = high.ones & low.twos;
        BlockCount {
            ones: low.ones,
            twos: high.ones ^ low.twos,
            fours: high.twos ^ carry,
            eights: high.twos & carry,
        }
    }
}
