//! The expert under Barquitos rules. One-cell ships are found only by elimination, and a sinking
//! clears the water around it for free, so it spends its shots where that will not happen.

use super::hit_ships::HitShips;
use super::sums::Sums;
use crate::game::{Cell, Ship, Symmetry, TargetGrid};
use crate::shooter::constraints::Constraints;
use crate::shooter::{Aim, CellValues, Why};

/// How much a one-cell ship's chance counts while longer ones are hunted.
const ONE_CELL: f64 = -2.0;
/// The cost of a cell that borders a ship not yet hit, and one that has been.
const BORDER: [f64; 2] = [-0.25, -1.0];
/// How much the hunt counts while a ship is being finished off.
const HUNT_WHILE_FINISHING: f64 = 0.25;

/// The calm places of one kind of ship, with running totals that count those near a ship at once.
struct Places {
    length: usize,
    ships: Vec<Ship>,
    /// Where the horizontal and the vertical ones start.
    starts: [Sums; 2],
    side: usize,
}

/// Finishes off a ship that has been hit, or else hunts the longer ships, or else the one-cell ones.
pub fn aim(chart: &TargetGrid, turned: Symmetry) -> Option<Aim> {
    let room = Constraints::of(chart);
    let places: Vec<Places> =
        room.kinds.iter().map(|kind| Places::new(&room, kind.length)).collect();
    let weigh = |kind: usize| {
        places[kind].ships.iter().map(|&ship| elbow_room(&room, &places, ship, kind)).collect()
    };
    let weights: Vec<Vec<f64>> = (0..places.len()).map(weigh).collect();
    // A kind with no calm place left must be among the ships hit, so its prior is made large.
    let totals: Vec<f64> =
        weights.iter().map(|weights| weights.iter().sum::<f64>().max(1e-100)).collect();
    let hit = HitShips::of(&room, |cover| {
        (elbow_room(&room, &places, cover.ship, cover.kind) / totals[cover.kind]).min(1e3)
    })?;

    let minds_borders = room.kinds.last()?.length == 1;
    let [mut long, mut single, mut hunt] = [(); 3].map(|()| CellValues::new(room.size));
    for (kind, places) in places.iter().enumerate() {
        for (&ship, weight) in places.ships.iter().zip(&weights[kind]) {
            let chance = hit.unhit[kind] * weight / totals[kind];
            if places.length > 1 { &mut long } else { &mut single }.add_ship(ship, chance);
            if minds_borders {
                hunt.add_border(ship, BORDER[0] * chance);
            }
        }
    }
    hunt.add(&long, 1.0);
    hunt.add(&single, ONE_CELL);

    let (score, targets, why) = if !room.hits.is_empty() {
        let mut score = CellValues::new(room.size);
        hit.places.iter().for_each(|&(ship, chance)| score.add_ship(ship, chance));
        let targets = score.positive(chart.unfired());
        for &(ship, chance) in hit.places.iter().filter(|_| minds_borders) {
            score.add_border(ship, BORDER[1] * chance);
        }
        score.add(&hunt, HUNT_WHILE_FINISHING);
        (score, targets, Why::Finish)
    } else if room.kinds[0].length > 1 {
        (hunt, long.positive(room.calm), Why::LongShipsFirst)
    } else {
        (single, room.calm, Why::Elimination { among: room.calm.len() })
    };
    Some(Aim { cell: score.best(targets, turned)?, why })
}

/// The chance that no other ship touches this one, were they all placed independently.
fn elbow_room(room: &Constraints, places: &[Places], ship: Ship, own_kind: usize) -> f64 {
    let mut chance = 1.0;
    for (kind, places) in places.iter().enumerate() {
        // Never quite zero, since the other ship may be one that has been hit.
        let clear =
            (1.0 - places.touching(ship) as f64 / places.ships.len().max(1) as f64).max(1e-3);
        for _ in u8::from(kind == own_kind)..room.kinds[kind].count {
            chance *= clear;
        }
    }
    chance
}

impl Places {
    /// For the ships of one length.
    fn new(room: &Constraints, length: u8) -> Self {
        let (ships, side): (Vec<Ship>, _) =
            (room.calm.placements(length).collect(), room.size.side());
        let (across, down) =
            ships.split_at(ships.partition_point(|ship| ship.first().row() == ship.last().row()));
        let starts = [across, down].map(|ships| {
            Sums::new(side, ships.iter().map(|ship| (ship.first().col(), ship.first().row())))
        });
        Self { length: length.into(), ships, starts, side }
    }

    /// How many of these places overlap or touch a ship.
    fn touching(&self, ship: Ship) -> usize {
        let near = |axis: fn(Cell) -> usize, reach| {
            axis(ship.first()).saturating_sub(reach)..self.side.min(axis(ship.last()) + 2)
        };
        self.starts[0].within(near(Cell::col, self.length), near(Cell::row, 1))
            + self.starts[1].within(near(Cell::col, 1), near(Cell::row, self.length))
    }
}
