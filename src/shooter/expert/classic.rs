//! The expert under classic rules. The shortest ship is what makes a game long, so it hunts that one.

use super::hit_ships::HitShips;
use crate::game::{Cell, CellSet, Ship, Symmetry, TargetGrid};
use crate::shooter::constraints::Constraints;
use crate::shooter::{Aim, CellValues, Why};

/// The bonus for a cell on the lattice that finds the shortest ship in the fewest shots.
const LATTICE: f64 = 1.2;
/// The bonus for placements that few other shots would find: of the shortest ship, and of the rest.
const LONELY: [f64; 2] = [1.0, 0.5];
/// How much the hunt counts while a ship is being finished off.
const HUNT_WHILE_FINISHING: f64 = 4.0;

/// Finishes off a ship that has been hit, by the shot that also helps the hunt most, or else hunts.
pub fn aim(chart: &TargetGrid, turned: Symmetry) -> Option<Aim> {
    let room = Constraints::of(chart);
    let places: Vec<Vec<Ship>> =
        room.kinds.iter().map(|kind| room.calm.placements(kind.length).collect()).collect();
    // A kind with no calm place left must be among the ships hit, so its prior is made large.
    let hit = HitShips::of(&room, |cover| 1.0 / (places[cover.kind].len() as f64).max(1e-3))?;
    let hunt = hunt(&room, &places, &hit.unhit, turned)?;
    if room.hits.is_empty() {
        let why = Why::Hunt { length: room.kinds.last()?.length };
        return Some(Aim { cell: hunt.best(room.calm, turned)?, why });
    }
    let mut score = CellValues::new(room.size);
    hit.places.iter().for_each(|&(ship, chance)| score.add_ship(ship, chance));
    let targets = score.positive(room.calm);
    score.add(&hunt, HUNT_WHILE_FINISHING);
    Some(Aim { cell: score.best(targets, turned)?, why: Why::Finish })
}

/// The expected unhit ships on each cell, where a ship counts for less the longer it is.
fn hunt(
    room: &Constraints,
    places: &[Vec<Ship>],
    unhit: &[f64],
    turned: Symmetry,
) -> Option<CellValues> {
    let shortest = room.kinds.last()?.length;
    let (mut score, mut lonely) = (CellValues::new(room.size), CellValues::new(room.size));
    let mut could_hold_shortest = CellSet::default();
    for ((kind, places), unhit) in room.kinds.iter().zip(places).zip(unhit) {
        let ratio = f64::from(shortest) / f64::from(kind.length);
        let share = ratio * ratio * unhit / places.len().max(1) as f64;
        let mut count = CellValues::new(room.size);
        places.iter().for_each(|&ship| count.add_ship(ship, 1.0));
        score.add(&count, share);
        could_hold_shortest = count.positive(room.calm);
        if kind.length > 1 {
            let bonus = share * LONELY[usize::from(kind.length > shortest)];
            let busiest =
                count.values().iter().copied().fold(0.0, f64::max) * f64::from(kind.length - 1);
            for ship in places {
                let all: f64 = ship.cells().map(|cell| count[cell]).sum();
                ship.cells()
                    .for_each(|cell| lonely[cell] += bonus * (1.0 - (all - count[cell]) / busiest));
            }
        }
    }
    lattice(room, could_hold_shortest, shortest.into(), turned)?
        .for_each(|cell| score[cell] *= LATTICE);
    score.add(&lonely, 1.0);
    Some(score)
}

/// Every `step`th diagonal crosses any ship of that length. Of the ways to draw such diagonals, this
/// gives the one with the fewest of the `wanted` cells.
fn lattice(
    room: &Constraints,
    wanted: CellSet,
    step: usize,
    turned: Symmetry,
) -> Option<impl Iterator<Item = Cell>> {
    let size = room.size;
    let lattices_of = move |cell| {
        let cell = turned.cell(size, cell);
        [(cell.col() + cell.row()) % step, step + (cell.col() + size.side() - cell.row()) % step]
    };
    let mut cells = vec![0; 2 * step];
    wanted.iter().flat_map(lattices_of).for_each(|lattice| cells[lattice] += 1);
    let best = (0..2 * step).min_by_key(|&lattice| cells[lattice])?;
    Some(room.calm.iter().filter(move |&cell| lattices_of(cell).contains(&best)))
}
