//! One board in its frame, scrolled to the part that matters.

use anstyle::Style;

use super::layout::{LABEL, Layout, grid_width};
use super::look::Look;
use crate::game::{Cell, notation};
use crate::ui::tui::terminal::Spot;
use crate::ui::view::board::Board;
use crate::ui::view::style::{self, Line};

/// What the screen remembers of a board from one frame to the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Panel {
    pub cursor: Option<Cell>,
    /// The first column and row in view.
    corner: (usize, usize),
    /// Where it was last drawn, and how, if it was.
    pub placed: Option<(Spot, Layout)>,
}

/// What is drawn over the board that has the cursor.
#[derive(Default)]
pub struct Overlay {
    pub cursor: Option<Cell>,
    pub looks: Vec<(Cell, Look)>,
}

impl Panel {
    /// The cell under a spot of the screen.
    pub fn cell_at(&self, board: &Board, (x, y): Spot) -> Option<Cell> {
        let ((left, top), layout) = self.placed?;
        let col = x.checked_sub(left + 1 + LABEL + 3 - layout.pitch)? / layout.pitch;
        let row = y.checked_sub(top + 1 + layout.labels)?;
        board
            .rules
            .size()
            .cell(self.corner.0 + col, self.corner.1 + row)
            .filter(|_| col < layout.cols && row < layout.rows)
    }

    /// Scrolls no further than it takes to show the cursor, or else the last shot, and draws.
    pub fn lines(&mut self, board: &Board, layout: &Layout, overlay: &Overlay) -> Vec<Line> {
        let side = board.rules.size().side();
        let focus = overlay.cursor.or(board.last);
        let scroll = |first: usize, shown: usize, at: Option<usize>| {
            at.map_or(first, |at| first.clamp((at + 1).saturating_sub(shown), at)).min(side - shown)
        };
        self.corner = (
            scroll(self.corner.0, layout.cols, focus.map(Cell::col)),
            scroll(self.corner.1, layout.rows, focus.map(Cell::row)),
        );
        let (cols, rows) = (
            self.corner.0..self.corner.0 + layout.cols,
            self.corner.1..self.corner.1 + layout.rows,
        );

        let lit = |is_cursors: bool| if is_cursors { style::STRONG } else { style::QUIET };
        let labels = |label: fn(usize) -> String| {
            let start = Line::new(&" ".repeat(LABEL + 2 - layout.pitch.min(LABEL)), style::PLAIN);
            let add = |line: Line, col| {
                line.then(
                    &format!("{:>1$}", label(col), layout.pitch),
                    lit(overlay.cursor.map(Cell::col) == Some(col)),
                )
            };
            cols.clone().fold(start, add)
        };
        let mut inside = vec![labels(|col| notation::column_letter(col).into())];
        inside.extend(board.is_numbered().then(|| labels(|col| (col + 1).to_string())));
        for row in rows.clone() {
            let label = Line::new(
                &format!("{:>2} ", row + 1),
                lit(overlay.cursor.map(Cell::row) == Some(row)),
            );
            let cells: Vec<Cell> =
                cols.clone().filter_map(|col| board.rules.size().cell(col, row)).collect();
            inside.push(label.then_each(&row_slots(board, &cells, layout.pitch, overlay)));
        }

        // The frame is heavy around the board that has the cursor, and has arrows where there is more.
        let [across, down, corners @ ..] = if overlay.cursor.is_some() {
            ["━", "┃", "┏", "┓", "┗", "┛"]
        } else {
            ["─", "│", "┌", "┐", "└", "┘"]
        };
        let frame = if overlay.cursor.is_some() { style::WATER } else { style::QUIET };
        let edge = |plain, arrow, more: bool| {
            if more { Line::new(arrow, style::STRONG) } else { Line::new(plain, frame) }
        };
        let rule = |ends: &[&str], caption: Line, arrow: Line| {
            let caption = caption.clip(layout.inner.saturating_sub(2));
            let rest = across.repeat(layout.inner.saturating_sub(caption.width() + 2));
            Line::new(ends[0], frame)
                .then(across, frame)
                .beside(0, caption)
                .then(&rest, frame)
                .beside(0, arrow)
                .then(ends[1], frame)
        };
        let mut lines = vec![rule(
            &corners[..2],
            Line::new(&format!(" {} ", board.title), style::STRONG),
            edge(across, "▲", rows.start > 0),
        )];
        lines.extend(inside.into_iter().enumerate().map(|(index, line)| {
            let (left, right) = (
                edge(down, "◄", index == 0 && cols.start > 0),
                edge(down, "►", index == 0 && cols.end < side),
            );
            left.beside(0, line).beside(layout.inner + 1, right)
        }));
        lines.push(rule(
            &corners[2..],
            Line::new(&format!(" {} ", board.footer), style::PLAIN),
            edge(across, "▼", rows.end < side),
        ));
        lines
    }
}

/// A row of cells, character by character. The last shot is in round brackets, and the cursor in
/// square ones, so that neither depends on colour.
fn row_slots(board: &Board, cells: &[Cell], pitch: usize, overlay: &Overlay) -> Vec<(char, Style)> {
    let mut slots = vec![(' ', style::PLAIN); grid_width(cells.len(), pitch) - LABEL];
    let middles = || (1..).step_by(pitch).zip(cells.iter().copied());
    for (middle, cell) in middles() {
        let painted = overlay.looks.iter().find(|(at, _)| *at == cell).map(|&(_, look)| look);
        let Look { glyph, fill, style } = painted.unwrap_or_else(|| Look::of(board, cell));
        slots[middle + 2 - pitch..=middle + 1].fill((fill, style));
        slots[middle].0 = glyph;
    }
    for (marked, brackets) in [(board.last, ['(', ')']), (overlay.cursor, ['[', ']'])] {
        let Some((middle, _)) = middles().find(|&(_, cell)| Some(cell) == marked) else { continue };
        let (glyph, own) = slots[middle];
        let style = if brackets[0] == '[' && own.get_bg_color().is_none() {
            style::STRONG.invert()
        } else {
            own.bold()
        };
        slots[middle - 1..=middle + 1]
            .copy_from_slice(&[brackets[0], glyph, brackets[1]].map(|c| (c, style)));
    }
    slots
}
