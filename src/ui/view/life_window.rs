//! The part of a world that a terminal shows, drawn so that cells look square.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use super::style;
use crate::game::Direction;
use crate::life::format::Symbols;
use crate::life::{Area, Extent, World};

/// A cell that is two characters wide.
pub const WIDE: Symbols = Symbols { dead: "· ", alive: "██" };
/// The cells that a pattern on the plane should have to grow into, for it to get wide cells.
const ROOM_TO_GROW: i64 = 6;

/// A rectangle of a world, and its scale.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    area: Area,
    /// The board, which the window never leaves.
    limit: Option<Area>,
    /// Whether a cell takes two characters, and not half of one.
    is_wide: bool,
}

impl Window {
    /// Centres on a frame, with wide cells if it then fits. A bounded frame is never left.
    pub fn onto(frame: Area, is_bounded: bool, screen: Size) -> Self {
        let columns = i64::from(screen.width.max(2));
        let rows = i64::from(screen.height.max(1));
        let room = if is_bounded { 0 } else { ROOM_TO_GROW };
        let is_wide =
            2 * (frame.extent.width + room) <= columns && frame.extent.height + room <= rows;
        let mut extent = if is_wide {
            Extent { width: columns / 2, height: rows }
        } else {
            Extent { width: columns, height: 2 * rows }
        };
        if is_bounded {
            extent.width = extent.width.min(frame.extent.width);
            extent.height = extent.height.min(frame.extent.height);
        }
        let limit = is_bounded.then_some(frame);
        let mut window = Self { area: Area { extent, ..frame }, limit, is_wide };
        window.centre_on(frame);
        window
    }

    /// As much of a world at rest as fits on a screen.
    pub fn onto_world(world: &World, screen: Size) -> Self {
        Self::onto(world.frame(), true, screen)
    }

    /// The cells that are in view.
    pub fn area(&self) -> Area {
        self.area
    }

    /// Whether the whole board is in view.
    pub fn shows_all(&self) -> bool {
        self.limit == Some(self.area)
    }

    /// Moves its middle to the middle of an area.
    pub fn centre_on(&mut self, area: Area) {
        self.area.left = area.left + (area.extent.width - self.area.extent.width) / 2;
        self.area.top = area.top + (area.extent.height - self.area.extent.height) / 2;
        self.keep_on_board();
    }

    /// Moves by an eighth of itself.
    pub fn pan(&mut self, direction: Direction) {
        let across = (self.area.extent.width / 8).max(1);
        let down = (self.area.extent.height / 8).max(1);
        match direction {
            Direction::Up => self.area.top -= down,
            Direction::Down => self.area.top += down,
            Direction::Left => self.area.left -= across,
            Direction::Right => self.area.left += across,
        }
        self.keep_on_board();
    }

    /// Moves back onto the board, if there is one.
    fn keep_on_board(&mut self) {
        let Some(board) = self.limit else { return };
        let last_left = board.left + board.extent.width - self.area.extent.width;
        let last_top = board.top + board.extent.height - self.area.extent.height;
        self.area.left = self.area.left.clamp(board.left, last_left);
        self.area.top = self.area.top.clamp(board.top, last_top);
    }

    /// The picture, given whether the cell at an x and a y is alive.
    pub fn lines(&self, is_alive: impl Fn(i64, i64) -> bool) -> Vec<Line<'static>> {
        let Area { left, top, extent } = self.area;
        let rows_in_a_line = if self.is_wide { 1 } else { 2 };
        let mut lines = Vec::new();
        for y in (top..top + extent.height).step_by(rows_in_a_line) {
            let mut line = Line::default();
            for x in left..left + extent.width {
                if self.is_wide {
                    line.push_span(wide_cell(is_alive(x, y)));
                } else {
                    line.push_span(half_cells(is_alive(x, y), is_alive(x, y + 1)));
                }
            }
            lines.push(line);
        }
        lines
    }
}

/// Two characters for one cell.
fn wide_cell(is_alive: bool) -> Span<'static> {
    if is_alive {
        Span::styled(WIDE.alive, style::LIFE)
    } else {
        Span::styled(WIDE.dead, style::QUIET)
    }
}

/// One character for two cells, one above the other.
fn half_cells(upper: bool, lower: bool) -> Span<'static> {
    match (upper, lower) {
        (false, false) => Span::raw(" "),
        (true, false) => Span::styled("▀", style::LIFE),
        (false, true) => Span::styled("▄", style::LIFE),
        (true, true) => Span::styled("█", style::LIFE),
    }
}
