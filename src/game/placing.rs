//! A person placing a fleet: longest ship first, whole or cell by cell, and never into a dead end.

use rand::seq::IteratorRandom;

use super::arrange::SEARCH_WORK;
use super::{Cell, Draft, NoRoom, PlacementError, Rules, Ship};
use crate::seed::Random;

/// A draft, and the part of its next ship that has been given so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    draft: Draft,
    begun: Vec<Cell>,
}

impl Placing {
    /// An empty board.
    pub fn new(rules: &Rules) -> Self {
        Self { draft: Draft::new(rules), begun: Vec::new() }
    }

    /// The whole ships.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The cells of the ship being built, in the order given.
    pub fn begun(&self) -> &[Cell] {
        &self.begun
    }

    /// The length of the ship to place now, until the fleet is whole.
    pub fn wanted(&self) -> Option<u8> {
        self.draft.missing().first().copied()
    }

    /// Takes what a person has given: a lone cell is part of the next ship, and anything else whole ships.
    pub fn add(&mut self, ships: &[Ship]) -> Result<(), PlacementError> {
        match ships {
            [ship] if ship.length() == 1 => self.add_cell(ship.first()),
            ships => self.add_ships(ships),
        }
    }

    /// Places the next ships, all or none. They replace a ship that was begun.
    fn add_ships(&mut self, ships: &[Ship]) -> Result<(), PlacementError> {
        let mut draft = self.draft.clone();
        for &ship in ships {
            match draft.missing().first() {
                Some(&wanted) if wanted != ship.length() => {
                    return Err(PlacementError::WrongLength { given: ship.length(), wanted });
                }
                _ => draft.add(ship)?,
            }
        }
        if is_dead_end(&draft, SEARCH_WORK / 4) {
            return Err(PlacementError::BlocksTheRest);
        }
        *self = Self { draft, begun: Vec::new() };
        Ok(())
    }

    /// Adds a cell at either end of the ship being built, if that ship can still be completed.
    fn add_cell(&mut self, cell: Cell) -> Result<(), PlacementError> {
        let length = self.wanted().ok_or(PlacementError::Surplus(cell.into()))?;
        self.draft.check_clear(cell.into())?;
        let (first, last) = self.begun.iter().fold((cell, cell), |(a, b), &c| (a.min(c), b.max(c)));
        let part = Ship::between(first, last)
            .filter(|part| usize::from(part.length()) == self.begun.len() + 1)
            .filter(|part| self.begun.iter().chain([&cell]).all(|&c| part.covers(c)))
            .ok_or(PlacementError::Detached(cell))?;
        if part.length() == length {
            return self.add_ships(&[part]);
        }
        self.completions(part, length).next().ok_or_else(
            || match self.wholes(part, length)[..] {
                [] => PlacementError::Cramped { cell, length },
                _ => PlacementError::BlocksTheRest,
            },
        )?;
        self.begun.push(cell);
        Ok(())
    }

    /// The free places for a ship of a length that take in a part of it.
    fn wholes(&self, part: Ship, length: u8) -> Vec<Ship> {
        let places = self.draft.free().placements(length);
        places.filter(|ship| ship.covers(part.first()) && ship.covers(part.last())).collect()
    }

    /// The draft with each of those places taken, unless that is a dead end.
    fn completions(&self, part: Ship, length: u8) -> impl Iterator<Item = Draft> {
        let wholes = self.wholes(part, length);
        let work = SEARCH_WORK / wholes.len().max(1);
        wholes.into_iter().filter_map(move |whole| {
            let mut draft = self.draft.clone();
            (draft.add(whole).is_ok() && !is_dead_end(&draft, work)).then_some(draft)
        })
    }

    /// Keeps all that has been placed, a ship that was begun too, and adds the rest at random.
    pub fn fill(&mut self, random: &mut Random) -> Result<(), PlacementError> {
        let ends = self.begun.iter().min().zip(self.begun.iter().max());
        let part = ends.and_then(|(&first, &last)| Ship::between(first, last)).zip(self.wanted());
        let completed =
            part.and_then(|(part, length)| self.completions(part, length).choose(random));
        let fleet = completed.as_ref().unwrap_or(&self.draft).fill(random)?;
        self.add_ships(&fleet.ships()[self.draft.ships().len()..])
    }

    /// Takes back the last cell, or else the last ship. False if the board is empty.
    pub fn undo(&mut self) -> bool {
        self.begun.pop().is_some() || self.draft.pop().is_some()
    }
}

/// Whether it can be proved, within some work, that the missing ships have no room.
fn is_dead_end(draft: &Draft, work: usize) -> bool {
    draft.search(work, None) == Err(NoRoom::Impossible)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::RuleSet;
    use crate::testing::{all_fleets, cases, rules};

    proptest! {
        #![proptest_config(cases(48))]

        /// A cell is taken only if some fleet still extends it, and a refusal changes nothing.
        #[test]
        fn placing_never_dead_ends(cells in prop::collection::vec((0..4_usize, 0..4_usize), 60)) {
            let rules = rules(RuleSet::Barquitos, 4, &[3, 2, 2]);
            let fleets = all_fleets(&rules);
            let mut placing = Placing::new(&rules);
            for (col, row) in cells {
                let before = placing.clone();
                if placing.add_cell(rules.size().cell(col, row).unwrap()).is_err() {
                    prop_assert_eq!(&placing, &before);
                }
                let holds_begun = |ship: &Ship| {
                    Some(ship.length()) == placing.wanted()
                        && placing.begun().iter().all(|&cell| ship.covers(cell))
                };
                let extends = |fleet: &Vec<Ship>| {
                    placing.draft().ships().iter().all(|ship| fleet.contains(ship))
                        && (placing.begun().is_empty() || fleet.iter().any(holds_begun))
                };
                prop_assert!(fleets.iter().any(extends));
            }
        }
    }
}
