//! Where long ships can still lie, given the shots so far.

use crate::game::{Cell, CellSet, Direction, Ship, Size, TargetGrid};

/// A chart of long ships, reduced to what places them.
pub struct Constraints {
    pub size: Size,
    pub margin: usize,
    /// The hits on ships that are still afloat.
    pub hits: CellSet,
    /// The cells that any ship afloat may lie on.
    pub open: CellSet,
    /// The cells that a ship with no hit may lie on.
    pub calm: CellSet,
    /// The ships afloat, longest first.
    pub kinds: Vec<Kind>,
}

/// The ships afloat of one length.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    pub length: u8,
    pub count: u8,
}

/// A place for a ship that has been hit.
#[derive(Clone, Copy, Debug)]
pub struct Cover {
    pub ship: Ship,
    /// Its index in [`Constraints::kinds`].
    pub kind: usize,
    /// How many of the open hits it takes in.
    pub hits: usize,
}

impl Constraints {
    /// From the chart alone.
    pub fn of(chart: &TargetGrid) -> Self {
        let (margin, hits, mut calm) =
            (chart.rules().margin(), chart.open_hits(), chart.uncleared());
        let open = calm | hits;
        hits.iter().for_each(|hit| calm.clear(hit.into(), margin));
        let kinds = chart.afloat().chunk_by(|a, b| a == b);
        let kinds = kinds.map(|same| Kind { length: same[0], count: same.len() as u8 }).collect();
        Self { size: chart.rules().size(), margin, hits, open, calm, kinds }
    }

    /// How many hits a ship on open cells takes in. `None` if it cannot lie there: it needs a cell
    /// left unhit, or it would have sunk; and where ships may not touch, no other hit beside it.
    pub fn hits_under(&self, ship: Ship) -> Option<usize> {
        let hits = self.hits.count_within(ship, 0);
        (hits < ship.length().into() && self.hits.count_within(ship, self.margin) == hits)
            .then_some(hits)
    }

    /// Every place for the ship on a hit.
    pub fn covers(&self, hit: Cell) -> Vec<Cover> {
        let mut covers = Vec::new();
        for (kind, &Kind { length, .. }) in self.kinds.iter().enumerate() {
            for (way, back) in [Direction::Right, Direction::Down]
                .into_iter()
                .flat_map(|way| (0..length).map(move |back| (way, back)))
            {
                let first = self.size.walk(hit, way.opposite(), back.into());
                let ship = first.and_then(|first| Ship::heading(self.size, first, way, length));
                let Some(ship) = ship.filter(|&ship| self.open.holds(ship)) else { continue };
                covers.extend(self.hits_under(ship).map(|hits| Cover { ship, kind, hits }));
            }
        }
        covers
    }
}
