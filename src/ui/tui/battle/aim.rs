//! What the cursor is for, and what it shows where it rests: a ship's preview, a ring, a chance.

use anstyle::Style;

use super::look::{Look, SHADES};
use super::panel::Overlay;
use crate::game::{Answer, Cell, CellSet, Direction, Placing, Ship, Side};
use crate::ui::input::words as typed;
use crate::ui::view::board::{Board, Mark};
use crate::ui::view::style;
use crate::ui::{Explain, i18n, tr};

/// What pointing at a cell would do.
#[derive(Clone, Copy)]
pub enum Target<'a> {
    /// Fire at a side's board.
    Fire(Side),
    /// Place the next ship.
    Place(&'a Placing),
}

/// The cursor at rest on a board.
pub struct Pointer<'a> {
    pub target: Target<'a>,
    pub board: &'a Board,
    pub cell: Cell,
    /// The way that a ship being placed lies.
    pub heading: Direction,
}

impl Target<'_> {
    /// The index of its board in the scene.
    pub fn board(self) -> usize {
        match self {
            Self::Fire(side) => side as usize,
            Self::Place(_) => 0,
        }
    }

    /// The line that lists the keys.
    pub fn keys(self) -> String {
        match self {
            Self::Fire(_) => tr!("keys-fire"),
            Self::Place(placing) if placing.wanted() == Some(1) => tr!("keys-place-one"),
            Self::Place(_) => tr!("keys-place"),
        }
    }
}

impl Pointer<'_> {
    /// The cell or the ship that Enter would give. A ship slides back rather than leave the board,
    /// and one that has been begun goes on cell by cell.
    pub fn choice(&self) -> Ship {
        let size = self.board.rules.size();
        let length = match self.target {
            Target::Place(placing) if placing.begun().is_empty() => placing.wanted().unwrap_or(1),
            _ => 1,
        };
        let mut starts =
            (0..).map_while(|back| size.walk(self.cell, self.heading.opposite(), back));
        starts
            .find_map(|start| Ship::heading(size, start, self.heading, length))
            .unwrap_or(self.cell.into())
    }

    /// Where the cursor should start, so that a new ship is not previewed on top of the last.
    pub fn nearest_room(&self) -> Cell {
        let Target::Place(placing) = self.target else { return self.cell };
        let free = placing.draft().free();
        let fits = |&cell: &Cell| {
            !placing.begun().contains(&cell) && free.holds(Self { cell, ..*self }.choice())
        };
        free.iter().filter(fits).min_by_key(|cell| cell.distance(self.cell)).unwrap_or(self.cell)
    }

    /// What to draw on the board, and what to say under it, with some text typed so far.
    pub fn describe(&self, typed: &str) -> (Overlay, Option<(String, Style)>) {
        let mut overlay = Overlay { cursor: Some(self.cell), looks: Vec::new() };
        let said = match self.target {
            Target::Place(placing) => self.preview(placing, typed, &mut overlay),
            Target::Fire(_) => self
                .reading(&mut overlay)
                .or_else(|| self.chance())
                .map(|text| (text, style::QUIET)),
        };
        (overlay, said)
    }

    /// Draws what Enter would place, and says whether it fits, by trying it on a copy.
    fn preview(
        &self,
        placing: &Placing,
        typed: &str,
        overlay: &mut Overlay,
    ) -> Option<(String, Style)> {
        let ships = if typed.is_empty() {
            vec![self.choice()]
        } else {
            typed::ships(typed, placing).ok()?
        };
        let (look, said) = match placing.clone().add(&ships) {
            Ok(()) => {
                let look = Look {
                    style: style::solid(style::WATER),
                    ..Look::of_mark(Mark::Ship, self.board)
                };
                (look, (tr!("preview-fits", ship = ships.last()?.to_string()), style::SHIP))
            }
            Err(why) => {
                (Look::new('×', style::solid(style::SUNK)), (why.explain(), style::WARNING))
            }
        };
        overlay.looks.extend(ships.iter().flat_map(|ship| ship.cells()).map(|cell| (cell, look)));
        Some(said)
    }

    /// On a sonar reading, draws its ring and the water inside it.
    fn reading(&self, overlay: &mut Overlay) -> Option<String> {
        let Mark::Shot(answer) = self.board.at(self.cell) else { return None };
        let (size, empty) = (self.board.rules.size(), answer.empty_radius()?);
        let mut paint = |cells: CellSet, look| {
            overlay.looks.extend(
                cells
                    .iter()
                    .filter(|&cell| self.board.at(cell) == Mark::Unknown)
                    .map(|cell| (cell, look)),
            );
        };
        paint(CellSet::disc(size, self.cell, empty), Look::of_mark(Mark::Clear, self.board));
        let Answer::Near(distance) = answer else {
            return Some(tr!("ring-far", cell = self.cell.to_string()));
        };
        paint(CellSet::ring(size, self.cell, distance), Look::new('○', style::ACCENT));
        Some(tr!("ring-near", cell = self.cell.to_string(), distance = distance))
    }

    /// Under a heat map, its scale and the chance at the cursor.
    fn chance(&self) -> Option<String> {
        let heat = self.board.heat.as_ref()?;
        let (full, here) = (i18n::percent(heat.full()), i18n::percent(heat.chances[self.cell]));
        Some(tr!(
            "heat-scale",
            shades = String::from_iter(SHADES),
            full = full,
            cell = self.cell.to_string(),
            here = here
        ))
    }
}
