//! One generation of one tile, 64 cells at a time.
//!
//! A count is held bit-sliced: one word has the ones digit of 64 counts, another the twos, and so
//! on. Adding is then a few logical operations, and the loops over rows compile to vector code.

use super::Rule;
use super::cells::{Rows, TILE_HEIGHT};

/// How many of a cell and its left and right neighbours are alive, for each cell of a row.
pub type Trio = [u64; 2];

/// Decides 64 cells from their states and the four digits of their 3×3 blocks' counts.
pub trait Decide: Copy {
    /// The cells that are alive next.
    fn next(self, alive: u64, count: [u64; 4]) -> u64;
}

/// B3/S23, which is common enough to have a formula of its own.
#[derive(Clone, Copy)]
pub struct Conway;

/// Any rule, as a table from a block's count to all ones or all zeros.
#[derive(Clone, Copy)]
pub struct Table {
    dead: [u64; 10],
    /// Where a live cell's fate differs from a dead one's.
    differs: [u64; 10],
}

impl Decide for Conway {
    /// A block of 3, or a block of 4 with a live middle. The eights digit cannot matter.
    #[inline(always)]
    fn next(self, alive: u64, [ones, twos, fours, _]: [u64; 4]) -> u64 {
        (ones & twos & !fours) | (alive & !ones & !twos & fours)
    }
}

impl From<Rule> for Table {
    /// A block's count includes its middle cell.
    fn from(rule: Rule) -> Self {
        let word = |lives: bool| if lives { u64::MAX } else { 0 };
        let dead = std::array::from_fn(|count| word(rule.lives(false, count)));
        let differs = std::array::from_fn(|count| {
            dead[count] ^ word(count > 0 && rule.lives(true, count - 1))
        });
        Self { dead, differs }
    }
}

impl Decide for Table {
    /// A tree of selectors, one level for each digit.
    #[inline(always)]
    fn next(self, alive: u64, [ones, twos, fours, eights]: [u64; 4]) -> u64 {
        let select = |digit: u64, off: u64, on: u64| off ^ (digit & (off ^ on));
        let at = |count: usize| self.dead[count] ^ (alive & self.differs[count]);
        let pair = |count| select(ones, at(count), at(count + 1));
        let below_eight =
            select(fours, select(twos, pair(0), pair(2)), select(twos, pair(4), pair(6)));
        select(eights, below_eight, pair(8))
    }
}

/// A full adder: the ones and the twos of three bits.
#[inline(always)]
pub fn add(a: u64, b: u64, c: u64) -> Trio {
    [a ^ b ^ c, (a & b) | ((a ^ b) & c)]
}

/// The trios of a tile's rows, after the row above it and before the row below.
#[repr(C, align(64))]
pub struct Trios {
    /// Puts the tile's own rows on a vector's boundary.
    _padding: [u64; 3],
    ones: [u64; TILE_HEIGHT + 4],
    twos: [u64; TILE_HEIGHT + 4],
}

impl Trios {
    /// All zero.
    pub const NONE: Self =
        Self { _padding: [0; 3], ones: [0; TILE_HEIGHT + 4], twos: [0; TILE_HEIGHT + 4] };

    /// Sets a row's, where the row above the tile is 0.
    #[inline(always)]
    pub fn set(&mut self, row: usize, trio: Trio) {
        [self.ones[row], self.twos[row]] = trio;
    }

    /// The tile's next rows: adds each row's trios to those above and below it.
    #[inline(always)]
    pub fn next(&self, rows: &Rows, rule: impl Decide, mask: u64) -> Rows {
        let mut next = [0; TILE_HEIGHT];
        for row in 0..TILE_HEIGHT {
            let [ones, carry] = add(self.ones[row], self.ones[row + 1], self.ones[row + 2]);
            let [twos, fours] = add(self.twos[row], self.twos[row + 1], self.twos[row + 2]);
            next[row] = rule.next(
                rows[row],
                [ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry],
            ) & mask;
        }
        next
    }
}
