//! A summed-area table: counts the marks in any rectangle from four running totals.

use std::ops::Range;

/// For each corner of a square grid, the marks above it and left of it.
pub struct Sums {
    stride: usize,
    before: Vec<u16>,
}

impl Sums {
    /// For marks at some distinct columns and rows below `side`.
    pub fn new(side: usize, marks: impl Iterator<Item = (usize, usize)>) -> Self {
        let stride = side + 1;
        let mut before = vec![0; stride * stride];
        marks.for_each(|(col, row)| before[(row + 1) * stride + col + 1] = 1);
        for row in 1..stride {
            let (above, rest) = before[(row - 1) * stride..].split_at_mut(stride);
            let mut in_row = 0;
            for (sum, above) in rest.iter_mut().zip(above) {
                in_row += *sum;
                *sum = in_row + *above;
            }
        }
        Self { stride, before }
    }

    /// The marks in some columns of some rows.
    #[inline]
    pub fn within(&self, cols: Range<usize>, rows: Range<usize>) -> usize {
        let before = |col: usize, row: usize| usize::from(self.before[row * self.stride + col]);
        before(cols.end, rows.end) + before(cols.start, rows.start)
            - before(cols.start, rows.end)
            - before(cols.end, rows.start)
    }
}
