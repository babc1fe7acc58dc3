//! Where the ships that have been hit may lie, from every way to cover all the open hits.

use crate::game::{CellSet, Ship};
use crate::shooter::constraints::{Constraints, Cover};

/// The most placements to look at.
const MAX_WORK: usize = 200_000;

/// What the open hits say of the fleet.
pub struct HitShips {
    /// Each place for a ship that has been hit, with its chance.
    pub places: Vec<(Ship, f64)>,
    /// The expected number of ships with no hit, of each kind.
    pub unhit: Vec<f64>,
}

/// A place over a hit.
struct Place {
    cover: Cover,
    prior: f64,
    /// The weight of the ways that use it.
    weight: f64,
}

/// The enumeration, which covers the first bare hit in every way.
struct Search<'a> {
    room: &'a Constraints,
    /// For each hit, row by row.
    places: Vec<Vec<Place>>,
    left: Vec<u8>,
    work: usize,
}

impl HitShips {
    /// `prior` is the chance that one ship of a kind would lie at a place. `None` if there are too
    /// many ways, as after a person's scattered hits.
    pub fn of(room: &Constraints, prior: impl Fn(Cover) -> f64) -> Option<Self> {
        let place = |cover| Place { cover, prior: prior(cover), weight: 0.0 };
        let places =
            room.hits.iter().map(|hit| room.covers(hit).into_iter().map(place).collect()).collect();
        let left: Vec<u8> = room.kinds.iter().map(|kind| kind.count).collect();
        let mut found =
            Self { places: Vec::new(), unhit: left.iter().copied().map(f64::from).collect() };
        let mut search = Search { room, places, left, work: MAX_WORK };
        let total = search.cover(room.open, 1.0).filter(|&total| total > 0.0)?;
        for place in search.places.iter().flatten().filter(|place| place.weight > 0.0) {
            found.places.push((place.cover.ship, place.weight / total));
            found.unhit[place.cover.kind] -= place.weight / total;
        }
        Some(found)
    }
}

impl Search<'_> {
    /// The weight of all the ways that go on from one with this much weight so far.
    fn cover(&mut self, free: CellSet, so_far: f64) -> Option<f64> {
        let Some(hit) = self.room.hits.iter().position(|hit| free.contains(hit)) else {
            return Some(so_far);
        };
        self.work = self.work.checked_sub(hit + self.places[hit].len())?;
        let mut total = 0.0;
        for index in 0..self.places[hit].len() {
            let Place { cover: Cover { ship, kind, .. }, prior, .. } = self.places[hit][index];
            if self.left[kind] > 0 && free.holds(ship) {
                let (mut free, so_far) = (free, so_far * prior * f64::from(self.left[kind]));
                free.clear(ship, self.room.margin);
                self.left[kind] -= 1;
                let weight = self.cover(free, so_far)?;
                self.left[kind] += 1;
                self.places[hit][index].weight += weight;
                total += weight;
            }
        }
        Some(total)
    }
}
