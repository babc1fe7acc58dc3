//! The part of a world that a terminal shows, drawn so that cells look square.

use crate::life::{Area, Extent};
use crate::ui::view::style::{self, Line};

/// A dead cell and a live one, two characters wide.
pub const WIDE: [&str; 2] = ["· ", "██"];
/// A character for two cells, one above the other, by which of them are alive.
const HALVES: [&str; 4] = [" ", "▀", "▄", "█"];

/// A rectangle of a world, and its scale.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    area: Area,
    /// The board, which the window never leaves.
    limit: Option<Area>,
    /// Whether a cell takes two characters, and not half of one.
    wide: bool,
}

impl Window {
    /// Centres on a frame, in some columns and rows of text, with large cells if it then fits.
    pub fn onto(frame: Area, bounded: bool, (columns, rows): (usize, usize)) -> Self {
        let (columns, rows) = (columns.max(2) as i64, rows.max(1) as i64);
        // On the plane, a pattern needs room to grow.
        let room = if bounded { 0 } else { 6 };
        let wide = 2 * (frame.extent.width + room) <= columns && frame.extent.height + room <= rows;
        let mut extent = if wide {
            Extent { width: columns / 2, height: rows }
        } else {
            Extent { width: columns, height: 2 * rows }
        };
        if bounded {
            extent = Extent {
                width: extent.width.min(frame.extent.width),
                height: extent.height.min(frame.extent.height),
            };
        }
        let mut window =
            Self { area: Area { extent, ..frame }, limit: bounded.then_some(frame), wide };
        window.centre_on(frame);
        window
    }

    /// The cells in view.
    pub fn area(&self) -> Area {
        self.area
    }

    /// Whether the whole board is in view.
    pub fn shows_all(&self) -> bool {
        self.limit == Some(self.area)
    }

    /// Moves its middle to the middle of an area.
    pub fn centre_on(&mut self, Area { left, top, extent }: Area) {
        self.move_to(
            left + (extent.width - self.area.extent.width) / 2,
            top + (extent.height - self.area.extent.height) / 2,
        );
    }

    /// Moves by some eighths of itself.
    pub fn pan(&mut self, right: i64, down: i64) {
        let Area { left, top, extent } = self.area;
        self.move_to(
            left + right * (extent.width / 8).max(1),
            top + down * (extent.height / 8).max(1),
        );
    }

    /// Moves its corner, but not off the board.
    fn move_to(&mut self, left: i64, top: i64) {
        let own = self.area.extent;
        (self.area.left, self.area.top) = self.limit.map_or((left, top), |board| {
            let (right, bottom) = (
                board.left + board.extent.width - own.width,
                board.top + board.extent.height - own.height,
            );
            (left.clamp(board.left, right), top.clamp(board.top, bottom))
        });
    }

    /// The picture.
    pub fn lines(&self, is_alive: impl Fn(i64, i64) -> bool) -> Vec<Line> {
        let Area { left, top, extent } = self.area;
        let look = |x, y| match (self.wide, is_alive(x, y)) {
            (true, false) => (WIDE[0], style::QUIET),
            (true, true) => (WIDE[1], style::LIFE),
            (false, upper) => {
                (HALVES[usize::from(upper) + 2 * usize::from(is_alive(x, y + 1))], style::LIFE)
            }
        };
        let line = |y| {
            (left..left + extent.width)
                .map(|x| look(x, y))
                .fold(Line::default(), |line, (text, style)| line.then(text, style))
        };
        (top..top + extent.height).step_by(if self.wide { 1 } else { 2 }).map(line).collect()
    }
}
