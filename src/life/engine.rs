//! Runs a world, in tiles that exist only near live cells and are computed only near change.
//!
//! Each tile holds two generations and overwrites the older. If nothing in or around a tile differs
//! from two generations ago, its next state is the one that is already there, so still lifes and
//! blinkers cost nothing. One engine serves all edges: they only decide who a tile's neighbours are.

use std::hash::BuildHasher;

use multiversion::multiversion;
use rustc_hash::FxHashMap;

use super::cells::{self, MAX_TILES, Rows, TILE_HEIGHT, TILE_WIDTH, TilePlace};
use super::kernel::{self, Conway, Decide, Table, Trios};
use super::{Area, Cells, PatternError, Rule, RuleSpec, World};

/// A tile's index.
type Id = u32;
/// A tile that stays empty, and stands for every neighbour that does not exist.
const VOID: Id = 0;
/// The steps to a tile's neighbours, row by row. The opposite of way `w` is `7 - w`.
const WAYS: [(i64, i64); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// 64×32 cells, or fewer at a board's right and bottom edges.
#[derive(Clone)]
#[repr(C, align(64))]
struct Tile {
    /// The even generation and the odd one.
    rows: [Rows; 2],
    neighbours: [Id; 8],
    place: TilePlace,
    last_col: u8,
    last_row: u8,
    /// Whether it is in the list for the next generation.
    awake: bool,
}

/// A world in motion.
pub struct Engine {
    spec: RuleSpec,
    /// Tiles are counted from this corner, so that a board's first ones are whole.
    origin: Area,
    tiles: Vec<Tile>,
    ids: FxHashMap<TilePlace, Id>,
    unused: Vec<Id>,
    awake: Vec<Id>,
    /// Empty tiles are freed once there are this many tiles in all.
    sweep_at: usize,
    generation: u64,
}

impl Tile {
    const EMPTY: Self = Self {
        rows: [[0; TILE_HEIGHT]; 2],
        neighbours: [VOID; 8],
        place: (0, 0),
        last_col: 63,
        last_row: 31,
        awake: false,
    };

    /// A bit for each way in which some of these cells lie on the tile's rim.
    #[inline(always)]
    fn ways_touched(&self, any: u64, top: u64, bottom: u64) -> u8 {
        let sides =
            |row: u64| ((row & 1) as u8, u8::from(row != 0), (row >> self.last_col & 1) as u8);
        let ((nw, n, ne), (w, _, e), (sw, s, se)) = (sides(top), sides(any), sides(bottom));
        nw | n << 1 | ne << 2 | w << 3 | e << 4 | sw << 5 | s << 6 | se << 7
    }
}

impl Engine {
    /// At generation 0.
    pub fn new(world: World) -> Result<Self, PatternError> {
        let spec = world.spec();
        let origin = spec.board.map(|board| board.area()).unwrap_or_default();
        let (tiles, ids) = (vec![Tile::EMPTY], FxHashMap::default());
        let mut engine = Self {
            spec,
            origin,
            tiles,
            ids,
            unused: Vec::new(),
            awake: Vec::new(),
            sweep_at: 0,
            generation: 0,
        };
        for (place, rows) in world.into_cells().shifted(-origin.left, -origin.top)?.tiles() {
            let id = engine.create(place)?;
            engine.tiles[id as usize].rows[0] = *rows;
        }
        for id in 1..engine.tiles.len() as Id {
            let tile = &engine.tiles[id as usize];
            let rows = &tile.rows[0];
            let ways = tile.ways_touched(
                rows.iter().fold(0, |any, row| any | row),
                rows[0],
                rows[usize::from(tile.last_row)],
            );
            engine.wake_around(id, ways)?;
        }
        Ok(engine)
    }

    /// How many generations have been run.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// The rule and the board.
    pub fn spec(&self) -> RuleSpec {
        self.spec
    }

    /// Runs some generations. After an error the engine is of no further use.
    pub fn advance(&mut self, generations: u64) -> Result<(), PatternError> {
        let end = self.generation + generations;
        match self.spec.rule {
            Rule::LIFE => run(self, Conway, end),
            rule => run(self, Table::from(rule), end),
        }
    }

    /// Whether a cell is alive.
    pub fn is_alive(&self, x: i64, y: i64) -> bool {
        let (place, col, row) = cells::locate(x - self.origin.left, y - self.origin.top);
        self.ids
            .get(&place)
            .is_some_and(|&id| self.tiles[id as usize].rows[self.parity()][row] >> col & 1 == 1)
    }

    /// How many cells are alive.
    pub fn population(&self) -> u64 {
        self.live_tiles().map(|(_, rows)| cells::population(rows)).sum()
    }

    /// The smallest rectangle around the live cells. `None` if there are none.
    pub fn bounds(&self) -> Option<Area> {
        self.around(self.live_tiles())
    }

    /// A small rectangle that is sure to have live cells, if there are any.
    pub fn some_life(&self) -> Option<Area> {
        let (place, rows) = self.live_tiles().next()?;
        let (row, mut one) = (rows.iter().position(|&row| row != 0)?, [0; TILE_HEIGHT]);
        one[row] = 1 << rows[row].trailing_zeros();
        self.around([(place, &one)].into_iter())
    }

    /// The smallest rectangle around some tiles' live cells.
    fn around<'a>(&self, tiles: impl Iterator<Item = (TilePlace, &'a Rows)>) -> Option<Area> {
        let area = cells::bounds(tiles)?;
        Some(Area { left: area.left + self.origin.left, top: area.top + self.origin.top, ..area })
    }

    /// A hash of the live cells and their places.
    pub fn fingerprint(&self) -> u64 {
        let hasher = std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::default();
        self.live_tiles().map(|tile| hasher.hash_one(tile)).fold(0, u64::wrapping_add)
    }

    /// The current generation.
    pub fn world(&self) -> Result<World, PatternError> {
        let mut cells = Cells::default();
        self.live_tiles().try_for_each(|(place, rows)| {
            cells.add_tile(place, rows, self.origin.left, self.origin.top)
        })?;
        World::new(self.spec, cells)
    }

    /// The tiles that exist, to see that they are freed.
    #[cfg(test)]
    pub fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    /// Which half of each tile is the current generation.
    fn parity(&self) -> usize {
        (self.generation % 2) as usize
    }

    /// The tiles that have a live cell now.
    fn live_tiles(&self) -> impl Iterator<Item = (TilePlace, &Rows)> {
        let tiles = self.tiles.iter().map(|tile| (tile.place, &tile.rows[self.parity()]));
        tiles.filter(|(_, rows)| **rows != [0; TILE_HEIGHT])
    }

    /// Computes the tiles that are awake, and wakes those that must be computed next.
    #[inline(always)]
    fn step(&mut self, rule: impl Decide, due: &mut Vec<Id>) -> Result<(), PatternError> {
        std::mem::swap(due, &mut self.awake);
        self.awake.clear();
        // Generation 0 has no real one before it to compare with, so nothing may sleep yet.
        if self.generation == 0 {
            self.awake.clone_from(due);
        } else {
            due.iter().for_each(|&id| self.tiles[id as usize].awake = false);
        }
        let (now, mut trios) = (self.parity(), Trios::NONE);
        for &id in &*due {
            let next = self.next_rows(id, now, rule, &mut trios);
            let tile = &mut self.tiles[id as usize];
            let (old, last) = (&tile.rows[1 - now], usize::from(tile.last_row) % TILE_HEIGHT);
            let changed = next.iter().zip(old).fold(0, |changed, (new, old)| changed | (new ^ old));
            if changed != 0 {
                let ways = tile.ways_touched(changed, next[0] ^ old[0], next[last] ^ old[last]);
                tile.rows[1 - now] = next;
                self.wake_around(id, ways)?;
            }
        }
        self.generation += 1;
        if self.ids.len() >= self.sweep_at {
            self.sweep();
        }
        Ok(())
    }

    /// A tile's next generation, from its own rows and its neighbours' rims.
    #[inline(always)]
    fn next_rows(&self, id: Id, now: usize, rule: impl Decide, trios: &mut Trios) -> Rows {
        let tile = &self.tiles[id as usize];
        let near = |way: usize| &self.tiles[tile.neighbours[way] as usize];
        let [nw, n, ne, w, e, sw, s, se] =
            [near(0), near(1), near(2), near(3), near(4), near(5), near(6), near(7)];
        let trio = |west: &Tile, middle: &Tile, east: &Tile, row: usize| {
            let [left, bits, right] =
                [west.rows[now][row], middle.rows[now][row], east.rows[now][row]];
            kernel::add(
                bits << 1 | (left >> west.last_col & 1),
                bits,
                bits >> 1 | (right & 1) << tile.last_col,
            )
        };
        // The void is as tall as can be, so the shortest of the three above is the true height.
        let above = usize::from(n.last_row.min(nw.last_row).min(ne.last_row)) % TILE_HEIGHT;
        let (height, below) = (usize::from(tile.last_row) % TILE_HEIGHT + 1, trio(sw, s, se, 0));
        // Single words go first: a vector load stalls on one that has only just been stored.
        trios.set(0, trio(nw, n, ne, above));
        trios.set(TILE_HEIGHT + 1, below);
        for row in 0..TILE_HEIGHT {
            trios.set(row + 1, trio(w, tile, e, row));
        }
        let mask = u64::MAX >> (63 - tile.last_col);
        if height == TILE_HEIGHT {
            return trios.next(&tile.rows[now], rule, mask);
        }
        trios.set(height + 1, below);
        let mut next = trios.next(&tile.rows[now], rule, mask);
        next[height..].fill(0);
        next
    }

    /// Wakes a tile and its neighbours in some ways, creating those that do not exist yet.
    #[inline(always)]
    fn wake_around(&mut self, id: Id, mut ways: u8) -> Result<(), PatternError> {
        self.wake(id);
        while ways != 0 {
            let way = ways.trailing_zeros() as usize;
            ways &= ways - 1;
            let tile = &self.tiles[id as usize];
            let neighbour = match tile.neighbours[way] {
                VOID => match self.beside(tile.place, way) {
                    Some(place) => self.create(place)?,
                    None => continue,
                },
                neighbour => neighbour,
            };
            self.wake(neighbour);
        }
        Ok(())
    }

    /// Puts a tile in the list for the next generation, once.
    #[inline(always)]
    fn wake(&mut self, id: Id) {
        if !std::mem::replace(&mut self.tiles[id as usize].awake, true) {
            self.awake.push(id);
        }
    }

    /// The place next to a tile. `None` beyond a dead edge.
    fn beside(&self, (col, band): TilePlace, way: usize) -> Option<TilePlace> {
        let (col, band) = (col + WAYS[way].0, band + WAYS[way].1);
        let Some(board) = self.spec.board else { return Some((col, band)) };
        let ((last_col, last_band), ..) =
            cells::locate(self.origin.extent.width - 1, self.origin.extent.height - 1);
        let wrapped = (col.rem_euclid(last_col + 1), band.rem_euclid(last_band + 1));
        (board.wraps() || wrapped == (col, band)).then_some(wrapped)
    }

    /// Adds an empty tile, and links it with its neighbours.
    #[cold]
    fn create(&mut self, place: TilePlace) -> Result<Id, PatternError> {
        if self.ids.len() == MAX_TILES {
            return Err(PatternError::TooLarge);
        }
        let mut tile = Tile { place, ..Tile::EMPTY };
        if self.spec.board.is_some() {
            tile.last_col = (self.origin.extent.width - 1 - place.0 * TILE_WIDTH)
                .min(tile.last_col.into()) as u8;
            tile.last_row = (self.origin.extent.height - 1 - place.1 * TILE_HEIGHT as i64)
                .min(tile.last_row.into()) as u8;
        }
        let id = self.unused.pop().unwrap_or(self.tiles.len() as Id);
        match self.tiles.get_mut(id as usize) {
            Some(slot) => *slot = tile,
            None => self.tiles.push(tile),
        }
        self.ids.insert(place, id);
        for way in 0..WAYS.len() {
            if let Some(&other) = self.beside(place, way).and_then(|place| self.ids.get(&place)) {
                self.tiles[id as usize].neighbours[way] = other;
                self.tiles[other as usize].neighbours[7 - way] = id;
            }
        }
        Ok(id)
    }

    /// Frees the tiles that are asleep and empty, such as those that a glider leaves behind.
    #[cold]
    fn sweep(&mut self) {
        let Self { ids, tiles, unused, .. } = self;
        ids.retain(|_, &mut id| {
            let tile = &tiles[id as usize];
            if tile.awake || tile.rows != Tile::EMPTY.rows {
                return true;
            }
            for (way, other) in tile.neighbours.into_iter().enumerate() {
                tiles[other as usize].neighbours[7 - way] = VOID;
            }
            unused.push(id);
            false
        });
        // Waiting for an eighth more keeps the cost of sweeping in step with the tiles created.
        self.sweep_at = self.ids.len() + self.ids.len() / 8 + 16;
    }
}

/// Steps up to a generation, in the widest vector instructions that the processor has.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn run<R: Decide>(engine: &mut Engine, rule: R, end: u64) -> Result<(), PatternError> {
    let mut due = Vec::new();
    while engine.generation < end && !engine.awake.is_empty() {
        engine.step(rule, &mut due)?;
    }
    // With every tile asleep, the two generations in them alternate for ever.
    engine.generation = end;
    Ok(())
}
