//! How boards share a window of any size: side by side, stacked or scrolled, and never wrapped.

use crate::ui::view::board::Board;

/// The columns between two boards, at the least.
pub const GAP: usize = 2;
/// The columns that a row's label takes.
pub const LABEL: usize = 3;
/// With fewer columns of cells than this, one board alone is better than two.
const NARROWEST: usize = 6;

/// Where the boards go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    SideBySide,
    Stacked,
    /// Only the board that has the cursor.
    Alone,
}

/// The measurements that all of a scene's boards share.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub arrangement: Arrangement,
    /// The columns of text from one cell to the next: 3, or 2 where that shows more.
    pub pitch: usize,
    /// The cells in view.
    pub cols: usize,
    pub rows: usize,
    /// The columns of text inside a frame.
    pub inner: usize,
    /// The lines of column labels.
    pub labels: usize,
}

impl Layout {
    /// The first way that shows the boards whole, or else the one that scrolls least.
    pub fn choose(boards: &[Board], width: usize, height: usize) -> Self {
        let [beside, stacked, alone] =
            [Arrangement::SideBySide, Arrangement::Stacked, Arrangement::Alone]
                .map(|way| Self::fit(boards, way, width, height));
        let side = boards[0].rules.size().side();
        let whole =
            [beside, stacked].into_iter().find(|layout| layout.cols.min(layout.rows) == side);
        whole.unwrap_or(if beside.cols == side || (beside.cols >= NARROWEST && side > 10) {
            beside
        } else {
            alone
        })
    }

    /// For ordinary output, which has all the height it needs and cannot be scrolled.
    pub fn unscrolled(boards: &[Board], width: usize) -> Self {
        let [beside, stacked] = [Arrangement::SideBySide, Arrangement::Stacked]
            .map(|way| Self::fit(boards, way, width, usize::MAX));
        if beside.cols == beside.rows { beside } else { stacked }
    }

    /// As many cells as one arrangement has room for, at the wider pitch if that shows every column.
    fn fit(boards: &[Board], arrangement: Arrangement, width: usize, height: usize) -> Self {
        let (rules, labels) = (&boards[0].rules, 1 + usize::from(boards[0].is_numbered()));
        let across = if arrangement == Arrangement::SideBySide { boards.len() } else { 1 };
        let down = if arrangement == Arrangement::Stacked { boards.len() } else { 1 };
        let (side, room) = (
            rules.size().side(),
            (width.saturating_sub(GAP * (across - 1)) / across).saturating_sub(2),
        );
        // Column numbers of two digits would run together at a pitch of 2.
        let pitch = if grid_width(side, 3) <= room || (labels > 1 && side > 9) { 3 } else { 2 };
        let cols = (room.saturating_sub(grid_width(0, pitch)) / pitch).clamp(1, side);
        let rows = (height / down).saturating_sub(2 + labels).clamp(1, side);
        // A small board still needs a frame that its title and its list of ships fit on.
        let captions = if rules.tells_distance() { 25 } else { 32 };
        Self {
            arrangement,
            pitch,
            cols,
            rows,
            inner: grid_width(cols, pitch).max(captions.min(room)),
            labels,
        }
    }

    /// The columns of text of one board with its frame.
    pub fn width(&self) -> usize {
        self.inner + 2
    }

    /// The lines of one board with its frame.
    pub fn height(&self) -> usize {
        self.rows + self.labels + 2
    }
}

/// The columns of text of a row's label and some cells, with room for brackets around each end.
pub fn grid_width(cols: usize, pitch: usize) -> usize {
    LABEL + cols * pitch + 3 - pitch
}
