//! What holds for every level.

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::game::{Cell, CellSet, Draft, Fleet, OwnBoard, RuleSet, Rules};
use crate::testing::{any_game, cases, random, rules};

/// A shooter's shots at a fleet, until it is sunk. A repeat would be refused, and fail the test.
fn shots_at(fleet: Fleet, shooter: Shooter) -> Vec<(Cell, crate::game::Answer)> {
    let mut waters = OwnBoard::new(fleet);
    while !waters.is_sunk() {
        waters.fire(shooter.aim(waters.grid()).cell).unwrap();
    }
    waters.grid().shots().to_vec()
}

/// Against two different fleets, it fires alike up to and including the first shot whose answers differ.
#[test]
fn no_shooter_depends_on_the_hidden_fleet() {
    for (&level, &set) in Level::VARIANTS
        .iter()
        .flat_map(|level| RuleSet::VARIANTS.iter().map(move |set| (level, set)))
    {
        for seed in 0..20 {
            let (random, shooter) = (&mut random(seed), Shooter::new(level, Seed::from_bits(seed)));
            let [a, b] = [(); 2].map(|()| {
                shots_at(Draft::new(&Rules::standard(set)).fill(random).unwrap(), shooter)
            });
            let (one, other) = a.iter().zip(&b).find(|(one, other)| one != other).unwrap();
            assert_eq!(one.0, other.0, "{level} {set}");
        }
    }
}

/// Whatever its habits would prefer.
#[test]
fn the_one_free_cell_is_fired_at() {
    for rules in [
        rules(RuleSet::Sonar, 5, &[1]),
        rules(RuleSet::Barquitos, 5, &[3, 1]),
        rules(RuleSet::Classic, 5, &[4, 2]),
    ] {
        let mut waters = OwnBoard::new(Draft::new(&rules).fill(&mut random(2)).unwrap());
        let last = waters.fleet().ships()[0].last();
        rules.size().cells().filter(|&cell| cell != last).for_each(|cell| _ = waters.fire(cell));
        for &level in Level::VARIANTS {
            assert_eq!(Shooter::new(level, Seed::from_bits(1)).aim(waters.grid()).cell, last);
        }
    }
}

/// It opens in a corner, and which one cannot be learnt.
#[test]
fn the_opening_is_turned_at_random() {
    let chart = TargetGrid::new(&Rules::standard(RuleSet::Sonar));
    let openings: CellSet = (0..40)
        .map(|seed| Shooter::new(Level::Expert, Seed::from_bits(seed)).aim(&chart).cell)
        .collect();
    assert_eq!(
        openings.iter().map(|cell| cell.to_string()).collect::<Vec<_>>(),
        ["A1", "J1", "A10", "J10"]
    );
}

proptest! {
    #![proptest_config(cases(96))]

    /// A hint has to go on from a person's scattered shots.
    #[test]
    fn every_level_can_take_over_any_game(game in any_game()) {
        let chart = game.seen_by(game.to_move());
        for &level in Level::VARIANTS.iter().filter(|_| game.ending().is_none()) {
            let allowed = if level == Level::Easy { chart.unfired() } else { chart.uncleared() };
            prop_assert!(allowed.contains(Shooter::new(level, Seed::from_bits(1)).aim(chart).cell));
        }
    }
}
