//! A summed-area table, which counts the points in any rectangle from four running totals.

use std::ops::Range;

/// A square of a table, counted from 0. Unlike a cell, it need not be on the board.
#[derive(Clone, Copy)]
pub struct Point {
    pub col: usize,
    pub row: usize,
    /// How many points are on the square.
    pub count: u16,
}

/// Some points on a square table, ready to be counted.
pub struct SummedArea {
    /// The totals in a row, which is one more than the table's side.
    width: usize,
    /// For each corner of a square, row by row, the points that are above it and left of it.
    totals: Vec<u16>,
}

impl SummedArea {
    /// Builds the totals. The points must be distinct, with columns and rows below `side`.
    pub fn new(side: usize, points: impl Iterator<Item = Point>) -> Self {
        let width = side + 1;
        let mut totals = vec![0; width * width];
        for point in points {
            totals[(point.row + 1) * width + point.col + 1] = point.count;
        }
        for row in 1..width {
            let (row_above, this_row) = totals[(row - 1) * width..].split_at_mut(width);
            let mut in_this_row = 0;
            for (total, total_above) in this_row.iter_mut().zip(row_above) {
                in_this_row += *total;
                *total = in_this_row + *total_above;
            }
        }
        Self { width, totals }
    }

    /// Counts the points in the rectangle where some columns cross some rows.
    #[inline]
    pub fn count(&self, cols: Range<usize>, rows: Range<usize>) -> usize {
        self.before(cols.end, rows.end) + self.before(cols.start, rows.start)
            - self.before(cols.start, rows.end)
            - self.before(cols.end, rows.start)
    }

    /// Counts the points that are left of a column and above a row.
    #[inline]
    fn before(&self, col: usize, row: usize) -> usize {
        usize::from(self.totals[row * self.width + col])
    }
}
