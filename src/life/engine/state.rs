//! The engine as its callers see it: a world that can be advanced and asked about.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::grid::Grid;
use super::step;
use super::tile::parity;
use super::word_rule::{Conway, RuleTable};
use crate::life::geometry::Point;
use crate::life::tiling::{self, CellPlace, EMPTY_ROWS, Rows, TilePlace};
use crate::life::{Area, Cells, Extent, PatternError, Rule, RuleSpec, World};

/// A world in motion.
pub struct Engine {
    spec: RuleSpec,
    /// The cell of the world from which the grid counts: a board's top left one, if there is a board.
    origin: Point,
    grid: Grid,
    generation: u64,
}

impl Engine {
    /// Starts a world at generation 0. Fails if it and its surroundings need too many tiles.
    pub fn new(world: World) -> Result<Self, PatternError> {
        let spec = world.spec();
        let origin = match spec.board {
            Some(board) => board.area().corner(),
            None => Point::default(),
        };
        let cells = world.into_cells().shifted(-origin.x, -origin.y)?;
        let grid = Grid::new(cells, spec.board)?;
        Ok(Self { spec, origin, grid, generation: 0 })
    }

    /// How many generations have been run.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// The rule, and the board if there is one.
    pub fn spec(&self) -> RuleSpec {
        self.spec
    }

    /// Runs some generations. After an error the engine is of no further use.
    pub fn advance(&mut self, generations: u64) -> Result<(), PatternError> {
        let end = self.generation + generations;
        if self.spec.rule == Rule::LIFE {
            step::run(&mut self.grid, Conway, &mut self.generation, end)
        } else {
            let table = RuleTable::from(self.spec.rule);
            step::run(&mut self.grid, table, &mut self.generation, end)
        }
    }

    /// Whether the cell at a position is alive now.
    pub fn is_alive(&self, x: i64, y: i64) -> bool {
        let cell = CellPlace::of(x - self.origin.x, y - self.origin.y);
        let Some(tile) = self.grid.tile_at(cell.tile) else {
            return false;
        };
        cell.is_alive_in(&tile.rows[parity(self.generation)])
    }

    /// How many cells are alive now.
    pub fn population(&self) -> u64 {
        self.live_tiles().map(|(_, rows)| tiling::population(rows)).sum()
    }

    /// The smallest rectangle around the live cells. `None` if there are none.
    pub fn bounds(&self) -> Option<Area> {
        let in_grid = tiling::bounds(self.live_tiles())?;
        let left = self.origin.x + in_grid.left;
        let top = self.origin.y + in_grid.top;
        Some(Area { left, top, extent: in_grid.extent })
    }

    /// A rectangle of one live cell, to point a view at. `None` if there are none.
    pub fn some_life(&self) -> Option<Area> {
        let (place, rows) = self.live_tiles().next()?;
        let row = rows.iter().position(|&row| row != 0)?;
        let col = rows[row].trailing_zeros();
        let corner = place.corner();
        let left = self.origin.x + corner.x + i64::from(col);
        let top = self.origin.y + corner.y + row as i64;
        Some(Area { left, top, extent: Extent { width: 1, height: 1 } })
    }

    /// A hash of the live cells and their places.
    pub fn fingerprint(&self) -> u64 {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        // The tiles' hashes are added up, so that the order in which they are kept cannot matter.
        let mut sum: u64 = 0;
        for tile in self.live_tiles() {
            sum = sum.wrapping_add(hasher.hash_one(tile));
        }
        sum
    }

    /// A copy of the current generation.
    pub fn world(&self) -> Result<World, PatternError> {
        let mut cells = Cells::default();
        for (place, rows) in self.live_tiles() {
            cells.add_tile(place, rows, self.origin.x, self.origin.y)?;
        }
        World::new(self.spec, cells)
    }

    /// How many tiles take up memory, so that a test can see that they are used again.
    #[cfg(test)]
    pub fn tile_count(&self) -> usize {
        self.grid.tiles().len()
    }

    /// The place and the current rows of each tile that has a live cell.
    fn live_tiles(&self) -> impl Iterator<Item = (TilePlace, &Rows)> {
        let now = parity(self.generation);
        let tiles = self.grid.tiles().iter().map(move |tile| (tile.place, &tile.rows[now]));
        tiles.filter(|(_, rows)| **rows != EMPTY_ROWS)
    }
}
