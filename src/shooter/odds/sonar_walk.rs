//! Estimated sonar odds: a Metropolis walk over the fleets that agree with every ring.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{CellValues, Rings, Tally};
use crate::game::{Cell, Size};
use crate::seed::Random;

/// Independent walks, each from a start of its own.
const WALKS: usize = 8;
/// The swaps that a walk proposes.
const STEPS: usize = 250_000;
/// The moves that the search for a start may make.
const REPAIRS: usize = 1_500;

/// One fleet, with what it takes to move a ship quickly. Cells are indices into the candidates.
struct Walk<'a> {
    /// The cells of each ring.
    rings: &'a [Vec<usize>],
    /// The rings of each cell.
    rings_at: &'a [Vec<usize>],
    has_ship: Vec<bool>,
    /// The ships on each ring.
    on_ring: Vec<usize>,
}

/// One tally for each walk that found a start.
pub fn sample(size: Size, puzzle: &Rings, random: &mut Random) -> Vec<Tally> {
    let cells: Vec<Cell> = puzzle.candidates.iter().collect();
    let members = |ring: &crate::game::CellSet| {
        (0..cells.len()).filter(|&i| ring.contains(cells[i])).collect()
    };
    let rings: Vec<Vec<usize>> = puzzle.rings.iter().map(members).collect();
    let around =
        |&cell: &Cell| (0..rings.len()).filter(|&ring| puzzle.rings[ring].contains(cell)).collect();
    let rings_at: Vec<Vec<usize>> = cells.iter().map(around).collect();
    let run = |_| {
        let mut walk = Walk {
            rings: &rings,
            rings_at: &rings_at,
            has_ship: vec![false; cells.len()],
            on_ring: vec![0; rings.len()],
        };
        walk.start(puzzle.ships, random)?;
        let mut tally = Tally { total: 0.0, cells: CellValues::new(size) };
        for step in 0..STEPS {
            walk.step(random)?;
            // The first fifth is for forgetting the start.
            if step > STEPS / 5 && step % 256 == 0 {
                tally.total += 1.0;
                walk.ships().for_each(|ship| tally.cells[cells[ship]] += 1.0);
            }
        }
        Some(tally)
    };
    (0..WALKS).filter_map(run).collect()
}

impl Walk<'_> {
    /// The cells that have a ship.
    fn ships(&self) -> impl Iterator<Item = usize> {
        (0..self.has_ship.len()).filter(|&cell| self.has_ship[cell])
    }

    /// Puts a ship on a cell, or takes it off.
    fn flip(&mut self, cell: usize) {
        self.has_ship[cell] ^= true;
        for &ring in &self.rings_at[cell] {
            self.on_ring[ring] =
                if self.has_ship[cell] { self.on_ring[ring] + 1 } else { self.on_ring[ring] - 1 };
        }
    }

    /// How many of a cell's rings have just so many ships.
    fn rings_with(&self, cell: usize, ships: usize) -> usize {
        self.rings_at[cell].iter().filter(|&&ring| self.on_ring[ring] == ships).count()
    }

    /// Finds some fleet that agrees: deals the ships, then moves a little-needed one to an empty
    /// ring, again and again. Choosing from a few at random keeps it from going round in circles.
    fn start(&mut self, ships: usize, random: &mut Random) -> Option<()> {
        let cells: Vec<usize> = (0..self.has_ship.len()).collect();
        let mut fleet: Vec<usize> = cells.sample(random, ships).copied().collect();
        fleet.iter().for_each(|&cell| self.flip(cell));
        for _ in 0..REPAIRS {
            let empty: Vec<usize> =
                (0..self.rings.len()).filter(|&ring| self.on_ring[ring] == 0).collect();
            let Some(&ring) = empty.choose(random) else { return Some(()) };
            let ring = &self.rings[ring];
            let &to = ring
                .iter()
                .filter_map(|_| ring.choose(random))
                .max_by_key(|&&cell| self.rings_with(cell, 0))?;
            self.flip(to);
            let tried = (0..ships.min(64)).map(|_| random.random_range(0..fleet.len()));
            let spare = tried.min_by_key(|&ship| self.rings_with(fleet[ship], 1))?;
            self.flip(std::mem::replace(&mut fleet[spare], to));
        }
        None
    }

    /// Swaps two cells, from anywhere or from one ring, unless that leaves a ring empty. The swap
    /// back is as likely to be proposed, so every fleet is visited equally often.
    fn step(&mut self, random: &mut Random) -> Option<()> {
        let (a, b) = match self.rings.get(random.random_range(0..=2 * self.rings.len())) {
            Some(ring) => (*ring.choose(random)?, *ring.choose(random)?),
            None => (
                random.random_range(0..self.has_ship.len()),
                random.random_range(0..self.has_ship.len()),
            ),
        };
        if self.has_ship[a] != self.has_ship[b] {
            let (from, to) = if self.has_ship[a] { (a, b) } else { (b, a) };
            self.flip(to);
            self.flip(if self.rings_with(from, 1) == 0 { from } else { to });
        }
        Some(())
    }
}
