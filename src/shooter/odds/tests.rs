//! The odds against brute force and against published figures.

use rand::seq::{IteratorRandom, SliceRandom};

use super::*;
use crate::game::{Cell, Draft, Fleet, OwnBoard, RuleSet, Rules};
use crate::testing::{all_fleets, random, rules};

/// Small boards of each rule set, with twins, one-cell ships and readings past the sonar's range.
fn small_rules() -> [Rules; 8] {
    [
        rules(RuleSet::Sonar, 4, &[1; 4]),
        rules(RuleSet::Sonar, 5, &[1; 3]),
        rules(RuleSet::Sonar, 8, &[1; 2]),
        rules(RuleSet::Sonar, 4, &[1; 8]),
        rules(RuleSet::Barquitos, 5, &[3, 2, 1, 1]),
        rules(RuleSet::Barquitos, 5, &[3, 3, 2]),
        rules(RuleSet::Classic, 4, &[3, 2, 2, 1]),
        rules(RuleSet::Classic, 5, &[4, 3, 3]),
    ]
}

/// Plays scattered shots at one fleet and at every other. After each, it hands over the chart and
/// the true odds: the share, among the fleets that gave the same answers, with a ship on each cell.
fn against_brute_force(games: u64, mut check: impl FnMut(&TargetGrid, &CellValues)) {
    for rules in small_rules() {
        let all: Vec<OwnBoard> = all_fleets(&rules)
            .iter()
            .map(|ships| OwnBoard::new(Fleet::new(&rules, ships).unwrap()))
            .collect();
        for random in &mut (0..games).map(random).collect::<Vec<_>>() {
            let (mut agreeing, mut real) =
                (all.clone(), all.iter().choose(random).unwrap().clone());
            while !real.is_sunk() {
                let mut truth = CellValues::new(rules.size());
                let cells = agreeing
                    .iter()
                    .flat_map(|waters| waters.fleet().ships())
                    .flat_map(|ship| ship.cells());
                let unfired = real.grid().unfired();
                cells
                    .filter(|&cell| unfired.contains(cell))
                    .for_each(|cell| truth[cell] += 1.0 / agreeing.len() as f64);
                check(real.grid(), &truth);
                let cell = unfired.iter().choose(random).unwrap();
                let answer = real.fire(cell).unwrap().answer;
                agreeing.retain_mut(|waters| waters.fire(cell).unwrap().answer == answer);
            }
        }
    }
}

/// The greatest difference between two grids.
fn worst(a: &CellValues, b: &CellValues) -> f64 {
    a.values().iter().zip(b.values()).map(|(a, b)| (a - b).abs()).fold(0.0, f64::max)
}

/// At every shot of every game.
#[test]
fn counted_odds_equal_brute_force() {
    against_brute_force(8, |chart, truth| {
        let odds = Odds::of(chart);
        assert!(odds.is_exact() && worst(&odds.chances, truth) < 1e-9, "{chart:?}");
        assert!(!is_impossible(chart));
    });
}

/// Sampling is forced here, on charts that would be counted.
#[test]
fn sampled_odds_are_within_their_margin_of_brute_force() {
    let (mut charts, mut outside) = (0, 0);
    against_brute_force(1, |chart, truth| {
        if chart.shots().len() % 2 == 0 && chart.shots().len() < 10 {
            let odds = sample(chart);
            assert!(
                odds.margin < 0.06 && worst(&odds.chances, truth) < 0.03,
                "{} {chart:?}",
                odds.margin
            );
            charts += 1;
            outside += usize::from(worst(&odds.chances, truth) > odds.margin);
        }
    });
    assert!(charts >= 30 && outside <= 1, "{outside} of {charts}");
}

/// The figures are from Canon-Regularis/mayflower, which counted all 15,046,987,768 fleets.
#[test]
fn the_empty_classic_board_matches_the_published_odds() {
    const QUARTER: [[f64; 5]; 5] = [
        [0.0800, 0.1149, 0.1435, 0.1587, 0.1667],
        [0.1149, 0.1426, 0.1655, 0.1777, 0.1842],
        [0.1435, 0.1655, 0.1841, 0.1941, 0.1994],
        [0.1587, 0.1777, 0.1941, 0.2034, 0.2084],
        [0.1667, 0.1842, 0.1994, 0.2084, 0.2136],
    ];
    let rules = Rules::standard(RuleSet::Classic);
    let (odds, fold) = (Odds::of(&TargetGrid::new(&rules)), |at: usize| at.min(9 - at));
    for cell in rules.size().cells() {
        let error = (odds.chances[cell] - QUARTER[fold(cell.row())][fold(cell.col())]).abs();
        assert!(error < odds.margin.min(0.015), "{cell} is {error} off");
    }
}

/// The runs' totals estimate the number of fleets, with each pair of twins in both orders.
#[test]
fn sampling_finds_the_published_numbers_of_fleets() {
    for (rules, fleets) in [
        (Rules::standard(RuleSet::Classic), 15_046_987_768.0 * 2.0),
        (rules(RuleSet::Barquitos, 7, &[5, 4, 3, 3, 2, 2, 1, 1]), 536_760.0 * 8.0),
    ] {
        let runs = long_ships::sample(&TargetGrid::new(&rules), &mut random(1));
        let mean = runs.iter().map(|run| run.total).sum::<f64>() / runs.len() as f64;
        assert!((mean / fleets - 1.0).abs() < 0.1, "{mean} for {fleets}");
    }
}

/// Too large for brute force, but the chances must add up to the unhit cells, and a real ship must
/// never be on a cell that is known to be empty.
#[test]
fn odds_hold_on_large_and_crowded_boards() {
    for rules in [
        rules(RuleSet::Sonar, 10, &[1; 5]),
        rules(RuleSet::Sonar, 26, &[1; 40]),
        rules(RuleSet::Sonar, 26, &[1; 338]),
        rules(RuleSet::Barquitos, 7, &[5, 4, 3, 3, 2, 2, 1, 1]),
        rules(RuleSet::Barquitos, 26, &[6; 26]),
        rules(RuleSet::Classic, 26, &[13; 26]),
        rules(RuleSet::Classic, 10, &[2; 25]),
    ] {
        let random = &mut random(3);
        let mut waters = OwnBoard::new(Draft::new(&rules).fill(random).unwrap());
        let mut cells: Vec<Cell> = rules.size().cells().collect();
        cells.shuffle(random);
        for shots in cells.chunks(cells.len() / 4) {
            let (chart, odds) = (waters.grid(), Odds::of(waters.grid()));
            let ships = waters.fleet().ships().iter().flat_map(|ship| ship.cells());
            let unhit: Vec<Cell> = ships.filter(|&cell| chart.unfired().contains(cell)).collect();
            assert!(
                (odds.chances.values().iter().sum::<f64>() - unhit.len() as f64).abs() < 1e-6,
                "{rules:?}"
            );
            assert!(!odds.is_exact() || unhit.iter().all(|&cell| odds.chances[cell] > 0.0));
            shots.iter().for_each(|&cell| _ = waters.fire(cell));
        }
    }
}

/// 25 ships that may not touch fit on 9×9 in just one way, though there are 25! orders to place them in.
#[test]
fn a_crowded_board_with_one_fleet_is_counted() {
    let rules = rules(RuleSet::Barquitos, 9, &[1; 25]);
    let odds = Odds::of(&TargetGrid::new(&rules));
    let is_right = |cell: Cell| {
        (odds.chances[cell] - f64::from(cell.col() % 2 + cell.row() % 2 == 0)).abs() < 1e-9
    };
    assert!(odds.is_exact() && rules.size().cells().all(is_right));
}

/// Its squared error against the real fleet is well under that of one chance for all cells.
#[test]
fn the_rough_guess_beats_an_even_spread() {
    let (rules, random) =
        (rules(RuleSet::Classic, 26, &(1..26).collect::<Vec<_>>()), &mut random(3));
    let mut waters = OwnBoard::new(Draft::new(&rules).fill(random).unwrap());
    rules.size().cells().sample(random, 300).into_iter().for_each(|cell| _ = waters.fire(cell));
    let (unfired, guess) = (waters.grid().unfired(), guess::chances(waters.grid()));
    let truth = |cell| f64::from(waters.fleet().ships().iter().any(|ship| ship.covers(cell)));
    let even = unfired.iter().map(truth).sum::<f64>() / unfired.len() as f64;
    let error = |chance: &dyn Fn(Cell) -> f64| {
        unfired.iter().map(|cell| (chance(cell) - truth(cell)).powi(2)).sum::<f64>()
    };
    assert!(error(&|cell| guess[cell]) < 0.5 * error(&|_| even));
}
