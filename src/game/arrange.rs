//! Lays ships out: uniformly at random where there is room, and by a bounded search where there is little.

use rand::seq::{IndexedRandom, SliceRandom};

use super::{CellSet, Draft, Fleet, PlacementError, Rules, RulesError, Ship, Symmetry};
use crate::seed::Random;

/// Ships to draw before a board counts as too crowded for a uniform fleet.
const DRAWS: usize = 4_000_000;
/// Placements that a search may look at: about a tenth of a second.
pub(super) const SEARCH_WORK: usize = 8_000_000;
/// Short searches in random order to try before the long one in packing order.
const SHUFFLED_SEARCHES: usize = 50;

/// Why no layout came of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRoom {
    /// There is none.
    Impossible,
    /// The search ran out of work first.
    NoneFound,
}

impl Rules {
    /// These rules, if their fleet can be laid out.
    pub fn with_room(self) -> Result<Self, RulesError> {
        Draft::new(&self).search(SEARCH_WORK, None).map_err(RulesError::NoRoom)?;
        Ok(self)
    }
}

impl Draft {
    /// Keeps the ships placed and adds the rest at random.
    ///
    /// An empty draft cannot fail under rules that passed [`Rules::with_room`], whose search is
    /// the last resort here.
    pub fn fill(&self, random: &mut Random) -> Result<Fleet, PlacementError> {
        match self.draw_uniform(random) {
            Some(rest) => self.with_the_rest(&rest),
            None => self.fill_crowded(random),
        }
    }

    /// Whether a few tries at a uniform fleet all fail, so that more would be time lost.
    pub fn is_crowded(&self, random: &mut Random) -> bool {
        (0..4).all(|_| self.draw_uniform(random).is_none())
    }

    /// Adds the rest by a search, which favours some fleets over others.
    pub fn fill_crowded(&self, random: &mut Random) -> Result<Fleet, PlacementError> {
        let short = SEARCH_WORK / SHUFFLED_SEARCHES / 4;
        match (0..SHUFFLED_SEARCHES).find_map(|_| self.search(short, Some(random)).ok()) {
            Some(rest) => self.with_the_rest(&rest),
            None => self.with_the_rest(&self.pack(random).map_err(PlacementError::NoRoom)?),
        }
    }

    /// The fleet of the ships placed and some more.
    fn with_the_rest(&self, rest: &[Ship]) -> Result<Fleet, PlacementError> {
        Fleet::new(self.rules(), &[self.ships(), rest].concat())
    }

    /// Rejection sampling: a clash throws the whole draw away, so every layout is equally likely.
    fn draw_uniform(&self, random: &mut Random) -> Option<Vec<Ship>> {
        let (margin, start) = (self.rules().margin(), self.free());
        // Where ships may touch, every layout of the long ones leaves as many cells, so the
        // one-cell ships can be dealt afterwards without bias and without clashes.
        let dealt = self.missing().iter().filter(|&&length| length == 1 && margin == 0).count();
        let drawn = &self.missing()[..self.missing().len() - dealt];
        let choices: Vec<Vec<Ship>> =
            drawn.iter().map(|&length| start.placements(length).collect()).collect();
        let (mut ships, mut draws) = (Vec::new(), 0);
        'draw: while draws < DRAWS {
            let mut free = start;
            ships.clear();
            for choice in &choices {
                let &ship = choice.choose(random)?;
                draws += 1;
                if !free.holds(ship) {
                    continue 'draw;
                }
                free.clear(ship, margin);
                ships.push(ship);
            }
            let mut cells: Vec<Ship> = free.placements(1).collect();
            ships.extend_from_slice(cells.partial_shuffle(random, dealt).0);
            return Some(ships);
        }
        None
    }

    /// The tightest layout. It is always the same one, so an empty board is turned at random.
    fn pack(&self, random: &mut Random) -> Result<Vec<Ship>, NoRoom> {
        let mut ships = self.search(SEARCH_WORK, None)?;
        if self.ships().is_empty() {
            let symmetry = Symmetry::random(random);
            ships.iter_mut().for_each(|ship| *ship = symmetry.ship(self.rules().size(), *ship));
        }
        Ok(ships)
    }

    /// Finds places for the missing ships: in random order, or else packed from the top left.
    pub(super) fn search(
        &self,
        work: usize,
        random: Option<&mut Random>,
    ) -> Result<Vec<Ship>, NoRoom> {
        let mut search = Search { margin: self.rules().margin(), work, random, ships: Vec::new() };
        search.place(self.free(), self.missing(), None)?;
        Ok(search.ships)
    }
}

/// A backtracking search, longest ship first.
struct Search<'a> {
    margin: usize,
    work: usize,
    random: Option<&'a mut Random>,
    ships: Vec<Ship>,
}

impl Search<'_> {
    /// What a step costs besides its placements, in the same unit.
    const STEP_WORK: usize = 16;

    /// Places all of `lengths`. After a twin, only the places that it has not tried are `left`.
    fn place(
        &mut self,
        free: CellSet,
        lengths: &[u8],
        left: Option<&[Ship]>,
    ) -> Result<(), NoRoom> {
        let Some((&length, rest)) = lengths.split_first() else { return Ok(()) };
        self.spend(Self::STEP_WORK)?;
        if free.is_too_small_for(lengths.iter().copied(), self.margin) {
            return Err(NoRoom::Impossible);
        }
        let mut places: Vec<Ship> = match left {
            Some(left) => left.iter().copied().filter(|&ship| free.holds(ship)).collect(),
            None => free.placements(length).collect(),
        };
        self.spend(left.map_or(places.len(), <[Ship]>::len))?;
        if let Some(random) = &mut self.random {
            places.shuffle(random);
        }
        for (tried, &ship) in places.iter().enumerate() {
            let mut free = free;
            free.clear(ship, self.margin);
            self.ships.push(ship);
            let left = (rest.first() == Some(&length)).then(|| &places[tried + 1..]);
            match self.place(free, rest, left) {
                Err(NoRoom::Impossible) => self.ships.pop(),
                settled => return settled,
            };
        }
        Err(NoRoom::Impossible)
    }

    /// Gives up once the work is used.
    fn spend(&mut self, work: usize) -> Result<(), NoRoom> {
        self.work = self.work.checked_sub(work).ok_or(NoRoom::NoneFound)?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::game::RuleSet;
    use crate::testing::{all_fleets, random, rules};

    /// Pearson's test against full enumeration, at five standard deviations.
    #[test]
    fn random_fleets_are_uniform() {
        for rules in [
            rules(RuleSet::Sonar, 3, &[1, 1, 1]),
            rules(RuleSet::Barquitos, 4, &[3, 2, 1]),
            rules(RuleSet::Barquitos, 4, &[2, 2, 1]),
            rules(RuleSet::Classic, 3, &[2, 1, 1]),
            rules(RuleSet::Classic, 4, &[3, 2, 2]),
        ] {
            let mut seen: BTreeMap<_, f64> =
                all_fleets(&rules).into_iter().map(|f| (f, 0.0)).collect();
            let mut random = random(1);
            for _ in 0..seen.len() * 40 {
                let mut ships = Draft::new(&rules).fill(&mut random).unwrap().ships().to_vec();
                ships.sort();
                *seen.get_mut(&ships).expect("a legal fleet") += 1.0;
            }
            let chi_square: f64 = seen.values().map(|count| (count - 40.0).powi(2) / 40.0).sum();
            let freedom = (seen.len() - 1) as f64;
            assert!((chi_square - freedom).abs() < 5.0 * (2.0 * freedom).sqrt(), "{rules:?}");
        }
    }

    /// The pruning never calls a possible fleet impossible, nor the other way round.
    #[test]
    fn the_search_agrees_with_enumeration() {
        let mut impossible = 0;
        for (side, code) in
            (3..=4).flat_map(|side| (1..5_usize.pow(5)).map(move |code| (side, code)))
        {
            let digits = (0..5).map(|place| (code / 5_usize.pow(place) % 5) as u8);
            let lengths: Vec<u8> = digits.take_while(|&length| length > 0).collect();
            let size = crate::game::Size::new(side).unwrap();
            let Ok(rules) = Rules::new(RuleSet::Barquitos, size, &lengths) else { continue };
            let expected =
                all_fleets(&rules).is_empty().then_some(RulesError::NoRoom(NoRoom::Impossible));
            impossible += usize::from(expected.is_some());
            assert_eq!(rules.with_room().err(), expected, "{side} {lengths:?}");
        }
        assert!(impossible > 0);
    }

    /// Boards on which hardly any draw succeeds still get varied fleets.
    #[test]
    fn crowded_boards_are_filled() {
        for rules in [
            rules(RuleSet::Barquitos, 7, &[5, 4, 3, 3, 2, 2, 1, 1]),
            rules(RuleSet::Barquitos, 9, &[1; 25]),
            rules(RuleSet::Barquitos, 26, &[26; 13]),
            rules(RuleSet::Classic, 26, &[13; 26]),
        ] {
            let fleet = Draft::new(&rules).fill(&mut random(7)).unwrap();
            assert_eq!(fleet.ships().len(), rules.lengths().len());
        }
    }

    /// Running out of work proves nothing.
    #[test]
    fn giving_up_is_not_called_impossible() {
        let draft = Draft::new(&Rules::standard(RuleSet::Barquitos));
        assert_eq!(draft.search(100, None), Err(NoRoom::NoneFound));
    }
}
