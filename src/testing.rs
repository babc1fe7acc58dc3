//! What the unit tests share: seeded settings, random games, and a brute-force oracle.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::game::{Cell, Draft, Game, Move, RuleSet, Rules, Ship, Size};
use crate::seed::{Random, Seed, Stream};

/// Seeded, so that a failure repeats. `PROPTEST_CASES` lengthens a run into a fuzzing session.
pub fn cases(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |more| more.parse().unwrap());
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

/// Rules that the test knows to be within the limits.
pub fn rules(set: RuleSet, side: usize, lengths: &[u8]) -> Rules {
    Rules::new(set, Size::new(side).unwrap(), lengths).unwrap()
}

/// Every legal fleet, its ships sorted, found by comparing cells and not by the engine's bit sets.
pub fn all_fleets(rules: &Rules) -> BTreeSet<Vec<Ship>> {
    let pairs = rules.size().cells().flat_map(|a| rules.size().cells().map(move |b| (a, b)));
    let ships: BTreeSet<Ship> = pairs.filter_map(|(a, b)| Ship::between(a, b)).collect();
    let near = |a: Cell, b: Cell| {
        a.col().abs_diff(b.col()).max(a.row().abs_diff(b.row())) <= rules.margin()
    };
    let clash = |a: Ship, b: Ship| a.cells().any(|a| b.cells().any(|b| near(a, b)));
    let mut fleets = BTreeSet::from([Vec::new()]);
    for &length in rules.lengths() {
        let mut longer = BTreeSet::new();
        for fleet in &fleets {
            for &ship in ships.iter().filter(|ship| ship.length() == length) {
                if !fleet.iter().any(|&other| clash(ship, other)) {
                    let mut fleet = [fleet, &[ship][..]].concat();
                    fleet.sort();
                    longer.insert(fleet);
                }
            }
        }
        fleets = longer;
    }
    fleets
}

/// Any rule set, on any board, with a fleet that has ample room.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    let sets = prop::sample::select(<RuleSet as strum::VariantArray>::VARIANTS);
    (sets, Size::MIN..=Size::MAX, prop::collection::vec(1..=5_u8, 1..8)).prop_map(
        |(set, side, mut lengths)| {
            let longest = if set == RuleSet::Sonar { 1 } else { (side as u8).div_ceil(2) };
            lengths.truncate(side.div_ceil(3));
            lengths.iter_mut().for_each(|length| *length = longest.min(*length));
            rules(set, side, &lengths)
        },
    )
}

/// A game against the computer, of scattered shots and some hints, that may have ended in any way.
pub fn any_game() -> impl Strategy<Value = Game> {
    (any_rules(), any::<u64>(), 0..400_usize).prop_map(|(rules, seed, moves)| {
        let random = &mut random(seed);
        let mut game = Game::new([(); 2].map(|()| Draft::new(&rules).fill(random).unwrap()), true);
        for _ in 0..moves {
            let Some(cell) = game.seen_by(game.to_move()).unfired().iter().choose(random) else {
                break;
            };
            let chosen = match random.random_range(0..400) {
                0 => Move::Resign,
                1..20 => Move::Hint(cell),
                _ => Move::Fire(cell),
            };
            if game.apply(chosen).is_err() {
                break;
            }
        }
        game
    })
}
