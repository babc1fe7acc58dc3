//! How a cell is drawn on the full screen. Its character always says as much as its colour.

use anstyle::Style;

use crate::game::{Answer, Cell};
use crate::ui::view::board::{Board, Heat, Mark};
use crate::ui::view::style;

/// From the least likely to the likeliest.
pub const SHADES: [char; 4] = ['░', '▒', '▓', '█'];

/// A cell's character, the one on each side of it, and their style.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub glyph: char,
    pub fill: char,
    pub style: Style,
}

impl Look {
    /// A character between spaces.
    pub fn new(glyph: char, style: Style) -> Self {
        Self { glyph, fill: ' ', style }
    }

    /// A mark. Ships are solid blocks, so that a long one reads as one thing.
    pub fn of_mark(mark: Mark, board: &Board) -> Self {
        let (glyph, style) = mark.look(&board.rules);
        let glyph = glyph.chars().next().unwrap_or(' ');
        match mark {
            Mark::Unknown => Self::new('·', style),
            Mark::Ship | Mark::Shot(Answer::Hit | Answer::Sunk(_)) => {
                Self::new(glyph, style::solid(style))
            }
            Mark::Clear | Mark::Shot(_) => Self::new(glyph, style),
        }
    }

    /// A cell's mark, or its heat where the board has odds and the cell no mark.
    pub fn of(board: &Board, cell: Cell) -> Self {
        match (board.at(cell), &board.heat) {
            (Mark::Unknown, Some(heat)) => Self::of_heat(heat, cell),
            (mark, _) => Self::of_mark(mark, board),
        }
    }

    /// Denser for a better chance, and a dot for none.
    fn of_heat(heat: &Heat, cell: Cell) -> Self {
        let level = (SHADES.len() as f64 * heat.chances[cell] / heat.full()).ceil() as usize;
        match level.min(SHADES.len()).checked_sub(1) {
            _ if heat.suggested == Some(cell) => Self::new('◆', style::solid(style::ACCENT)),
            Some(level) => Self { glyph: SHADES[level], fill: SHADES[level], style: style::HEAT },
            None => Self::new('·', style::QUIET),
        }
    }
}
