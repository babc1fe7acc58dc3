//! What the unit tests share: seeded settings, random games, and a brute-force oracle.

use std::collections::BTreeSet;

use jiff::Timestamp;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::RngExt;
use rand::seq::IteratorRandom;
use strum::VariantArray;

use crate::game::{Action, BySide, Cell, Draft, Firing, Game, RuleSet, Rules, Ship, Size};
use crate::seats::{Seat, Seats};
use crate::seed::{Random, Seed, Stream};
use crate::shooter::Level;
use crate::store::log::Record;

/// Seeded, so that a failure repeats. `PROPTEST_CASES` lengthens a run into a fuzzing session.
pub fn cases(usual: u32) -> ProptestConfig {
    let cases = match std::env::var("PROPTEST_CASES") {
        Ok(more) => more.parse().unwrap(),
        Err(_) => usual,
    };
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A stream of a test's own.
pub fn random(seed: u64) -> Random {
    Seed::from_bits(seed).stream(Stream::Fleet, 0)
}

/// Rules that the test knows to be playable.
pub fn rules(set: RuleSet, side: usize, lengths: &[u8]) -> Rules {
    Rules::new(set, Size::new(side).unwrap(), lengths).unwrap()
}

/// Every legal fleet, its ships sorted, found by comparing cells and not by the engine's bit sets.
pub fn all_fleets(rules: &Rules) -> BTreeSet<Vec<Ship>> {
    let ships = all_ships(rules.size());
    let mut fleets = BTreeSet::from([Vec::new()]);
    for &length in rules.lengths() {
        let mut longer_fleets = BTreeSet::new();
        for fleet in &fleets {
            for &ship in ships.iter().filter(|ship| ship.length() == length) {
                if !fleet.iter().any(|&other| clash(ship, other, rules.margin())) {
                    let mut longer = fleet.clone();
                    longer.push(ship);
                    longer.sort();
                    longer_fleets.insert(longer);
                }
            }
        }
        fleets = longer_fleets;
    }
    fleets
}

/// Every ship of any length that lies on a board.
fn all_ships(size: Size) -> BTreeSet<Ship> {
    let mut ships = BTreeSet::new();
    for first in size.cells() {
        for last in size.cells() {
            ships.extend(Ship::between(first, last));
        }
    }
    ships
}

/// Whether a cell of one ship is within a margin of a cell of the other, corners included.
fn clash(one: Ship, other: Ship, margin: usize) -> bool {
    let are_near = |a: Cell, b: Cell| {
        a.col().abs_diff(b.col()) <= margin && a.row().abs_diff(b.row()) <= margin
    };
    one.cells().any(|a| other.cells().any(|b| are_near(a, b)))
}

/// Any rule set, on any board, with a fleet that has ample room.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    let sets = prop::sample::select(RuleSet::VARIANTS);
    let fleets = prop::collection::vec(1..=5_u8, 1..8);
    (sets, Size::MIN..=Size::MAX, fleets).prop_map(|(set, side, mut lengths)| {
        let longest = if set == RuleSet::Sonar { 1 } else { (side as u8).div_ceil(2) };
        lengths.truncate(side.div_ceil(3));
        for length in &mut lengths {
            *length = longest.min(*length);
        }
        rules(set, side, &lengths)
    })
}

/// The log of a game of scattered shots and some hints, which may have ended in any way or not
/// at all. Every row has a time of its own.
pub fn any_record() -> impl Strategy<Value = Record> {
    let firings = prop::sample::select(Firing::VARIANTS);
    (any_rules(), firings, any::<u64>(), 0..400_usize).prop_map(|(rules, firing, seed, moves)| {
        let rules = rules.with_firing(firing);
        let mut random = random(seed);
        let fleets = BySide::from_fn(|_| Draft::new(&rules).fill(&mut random).unwrap());
        let seats = Seats::against(Seat::Computer(Level::Easy));
        let mut record = Record::new(fleets, seats, Some(Seed::from_bits(seed)));
        play_at_random(&mut record, moves, &mut random);
        record.stamp_new_rows();
        for (second, time) in record.times.iter_mut().enumerate() {
            *time = Timestamp::from_second(second as i64).ok();
        }
        record
    })
}

/// The public part of such a game.
pub fn any_game() -> impl Strategy<Value = Game> {
    any_record().prop_map(|record| record.game)
}

/// Makes some random moves, or fewer if the game ends first.
fn play_at_random(record: &mut Record, moves: usize, random: &mut Random) {
    let mut boards = BySide::from_fn(|side| record.fleets[side].board().unwrap());
    let game = &mut record.game;
    for _ in 0..moves {
        if game.ending().is_some() {
            return;
        }
        let side = game.turn().side;
        let cell = game.seen_by(side).unfired().iter().choose(random).unwrap();
        let action = match random.random_range(0..400) {
            0 => Action::Resign,
            1..20 => Action::Hint(cell),
            _ => Action::Shot { cell, answer: boards[side.other()].answer(cell) },
        };
        game.apply(action).unwrap();
    }
}
