//! A set of live cells on the plane, kept in tiles so that empty space costs nothing.

use rustc_hash::FxHashMap;

use super::{Extent, PatternError};

/// The columns of a tile: the bits of a word, with the leftmost cell lowest.
pub const TILE_WIDTH: i64 = 64;
/// The rows of a tile.
pub const TILE_HEIGHT: usize = 32;
/// The most tiles that a world may have. The engine takes 600 bytes for each.
pub const MAX_TILES: usize = 200_000;

/// A tile's cells.
pub type Rows = [u64; TILE_HEIGHT];
/// A tile's column and row among tiles.
pub type TilePlace = (i64, i64);

/// Live cells. No tile in it is empty, so equal sets compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cells(FxHashMap<TilePlace, Rows>);

/// A rectangle. `x` grows to the right and `y` downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub left: i64,
    pub top: i64,
    pub extent: Extent,
}

/// The tile that has a cell, and the cell's column and row in it.
pub fn locate(x: i64, y: i64) -> (TilePlace, u32, usize) {
    let height = TILE_HEIGHT as i64;
    (
        (x.div_euclid(TILE_WIDTH), y.div_euclid(height)),
        x.rem_euclid(TILE_WIDTH) as u32,
        y.rem_euclid(height) as usize,
    )
}

/// The live cells in a tile.
pub fn population(rows: &Rows) -> u64 {
    rows.iter().map(|row| u64::from(row.count_ones())).sum()
}

/// The smallest rectangle around the live cells of some tiles. `None` if there are none.
pub fn bounds<'a>(tiles: impl Iterator<Item = (TilePlace, &'a Rows)>) -> Option<Area> {
    let corners = |((col, band), rows): (TilePlace, &Rows)| {
        let (x, y, any) = (
            col * TILE_WIDTH,
            band * TILE_HEIGHT as i64,
            rows.iter().fold(0, |any, row| any | row),
        );
        let (top, bottom) =
            (rows.iter().position(|&row| row != 0)?, rows.iter().rposition(|&row| row != 0)?);
        Some([
            x + i64::from(any.trailing_zeros()),
            y + top as i64,
            x + i64::from(any.ilog2()),
            y + bottom as i64,
        ])
    };
    let around =
        |a: [i64; 4], b: [i64; 4]| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])];
    let [left, top, right, bottom] = tiles.filter_map(corners).reduce(around)?;
    Some(Area { left, top, extent: Extent { width: right - left + 1, height: bottom - top + 1 } })
}

impl Area {
    /// A rectangle about the origin, placed as Golly places a bounded grid.
    pub fn centred(extent: Extent) -> Self {
        Self { left: -(extent.width / 2), top: -(extent.height / 2), extent }
    }

    /// Whether another lies wholly inside.
    pub fn contains(self, other: Self) -> bool {
        (0..=self.extent.width - other.extent.width).contains(&(other.left - self.left))
            && (0..=self.extent.height - other.extent.height).contains(&(other.top - self.top))
    }
}

impl Cells {
    /// How far from the origin a file may put a cell.
    pub const REACH: i64 = 1_000_000_000_000;

    /// Brings some cells in a row to life.
    pub fn add_run(&mut self, x: i64, y: i64, length: i64) -> Result<(), PatternError> {
        if [x, y, x + length].iter().any(|at| at.abs() > Self::REACH) {
            return Err(PatternError::TooFar);
        }
        for done in (0..length).step_by(TILE_WIDTH as usize) {
            self.add_word(x + done, y, u64::MAX >> (TILE_WIDTH - (length - done).min(TILE_WIDTH)))?;
        }
        Ok(())
    }

    /// Brings to life those of the 64 cells from `x` on whose bits are set.
    pub fn add_word(&mut self, x: i64, y: i64, bits: u64) -> Result<(), PatternError> {
        let ((col, band), shift, row) = locate(x, y);
        for (col, bits) in [(col, bits << shift), (col + 1, bits.unbounded_shr(u64::BITS - shift))]
        {
            if bits != 0 {
                self.0.entry((col, band)).or_insert([0; TILE_HEIGHT])[row] |= bits;
            }
        }
        if self.0.len() > MAX_TILES { Err(PatternError::TooLarge) } else { Ok(()) }
    }

    /// Adds a tile's cells with its top left corner anywhere.
    pub fn add_tile(
        &mut self,
        (col, band): TilePlace,
        rows: &Rows,
        dx: i64,
        dy: i64,
    ) -> Result<(), PatternError> {
        let (x, top) = (col * TILE_WIDTH + dx, band * TILE_HEIGHT as i64 + dy);
        (top..).zip(rows).try_for_each(|(y, &bits)| self.add_word(x, y, bits))
    }

    /// The same cells, moved.
    pub fn shifted(self, dx: i64, dy: i64) -> Result<Self, PatternError> {
        if (dx, dy) == (0, 0) {
            return Ok(self);
        }
        let mut moved = Self::default();
        self.tiles().try_for_each(|(place, rows)| moved.add_tile(place, rows, dx, dy))?;
        Ok(moved)
    }

    /// Row by row, so that whatever is built from them is the same on every run.
    pub fn tiles(&self) -> impl Iterator<Item = (TilePlace, &Rows)> {
        let mut tiles: Vec<_> = self.0.iter().map(|(&place, rows)| (place, rows)).collect();
        tiles.sort_unstable_by_key(|&((col, band), _)| (band, col));
        tiles.into_iter()
    }

    /// Whether a cell is alive.
    pub fn contains(&self, x: i64, y: i64) -> bool {
        let (place, col, row) = locate(x, y);
        self.0.get(&place).is_some_and(|rows| rows[row] >> col & 1 == 1)
    }

    /// How many are alive.
    pub fn population(&self) -> u64 {
        self.0.values().map(population).sum()
    }

    /// The smallest rectangle around the live cells. `None` if there are none.
    pub fn bounds(&self) -> Option<Area> {
        bounds(self.0.iter().map(|(&place, rows)| (place, rows)))
    }

    /// Hands over each unbroken run of live cells as its `x`, `y` and length, row by row.
    pub fn each_run<E>(
        &self,
        mut take: impl FnMut(i64, i64, i64) -> Result<(), E>,
    ) -> Result<(), E> {
        let tiles: Vec<_> = self.tiles().collect();
        for band in tiles.chunk_by(|a, b| a.0.1 == b.0.1) {
            for row in 0..TILE_HEIGHT {
                let y = band[0].0.1 * TILE_HEIGHT as i64 + row as i64;
                let mut run = 0..0;
                for &((col, _), rows) in band {
                    let mut bits = rows[row];
                    while bits != 0 {
                        let (skipped, length) = (
                            bits.trailing_zeros(),
                            (bits >> bits.trailing_zeros()).trailing_ones(),
                        );
                        bits &= u64::MAX.unbounded_shl(skipped + length);
                        let x = col * TILE_WIDTH + i64::from(skipped);
                        if run.end != x && !run.is_empty() {
                            take(run.start, y, run.end - run.start)?;
                        }
                        run = if run.end == x { run.start } else { x }..x + i64::from(length);
                    }
                }
                if !run.is_empty() {
                    take(run.start, y, run.end - run.start)?;
                }
            }
        }
        Ok(())
    }
}
