//! The fast engine against a plain one, the files against each other, and the patterns against their fame.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::*;
use crate::testing::{cases, random};

/// Live cells, as plainly as can be.
type Plain = BTreeSet<(i64, i64)>;

/// A world's cells, one by one.
fn plain(world: &World) -> Plain {
    let mut cells = Plain::new();
    let add = |x, y, length| {
        cells.extend((x..x + length).map(|x| (x, y)));
        Ok::<_, ()>(())
    };
    world.cells().each_run(add).unwrap();
    cells
}

/// One generation by the definition: each live cell tells its eight neighbours.
fn plain_step(cells: &Plain, RuleSpec { rule, board }: RuleSpec) -> Plain {
    let mut counts: BTreeMap<_, usize> = cells.iter().map(|&cell| (cell, 0)).collect();
    for (&(x, y), way) in
        cells.iter().flat_map(|cell| (0..9).filter(|&way| way != 4).map(move |way| (cell, way)))
    {
        let near = (x + way % 3 - 1, y + way / 3 - 1);
        let wrapped = board.map_or(near, |board| {
            let Area { left, top, extent } = board.area();
            (
                left + (near.0 - left).rem_euclid(extent.width),
                top + (near.1 - top).rem_euclid(extent.height),
            )
        });
        if wrapped == near || board.is_some_and(Board::wraps) {
            *counts.entry(wrapped).or_default() += 1;
        }
    }
    counts
        .into_iter()
        .filter(|&(cell, count)| rule.lives(cells.contains(&cell), count))
        .map(|(cell, _)| cell)
        .collect()
}

/// Soups of any rule and edges, with sides at and around those of a tile.
fn any_world() -> impl Strategy<Value = World> {
    let side = |tile: i64| prop_oneof![1..5_i64, tile - 1..tile + 3, 1..2 * tile + 9];
    let rule = prop_oneof![Just("B3/S23".to_owned()), "B[1-8]{0,3}/S[0-8]{0,4}"];
    let edges = prop::sample::select(<Edges as strum::VariantArray>::VARIANTS);
    (side(64), side(32), rule, edges, 0.0..0.6, any::<u64>()).prop_map(
        |(width, height, rule, edges, density, seed)| {
            let world =
                World::random(Extent { width, height }, density, &mut random(seed)).unwrap();
            world
                .reshaped(&Reshape { spec: rule.parse().ok(), size: None, edges: Some(edges) })
                .unwrap()
        },
    )
}

/// What a writer makes of a world.
fn written(write: impl Fn(&mut Vec<u8>) -> std::io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// Cells moved to the origin, for formats that keep no position.
fn shape(world: &World) -> Plain {
    let Area { left, top, .. } = world.cells().bounds().unwrap_or_default();
    plain(world).into_iter().map(|(x, y)| (x - left, y - top)).collect()
}

/// Runs both engines side by side, in uneven strides.
fn check_engine(world: World, strides: &[u64]) {
    let (spec, mut expected) = (world.spec(), plain(&world));
    let mut engine = Engine::new(world).unwrap();
    for &stride in strides {
        engine.advance(stride).unwrap();
        expected = (0..stride).fold(expected, |cells, _| plain_step(&cells, spec));
        assert!(plain(&engine.world().unwrap()) == expected, "{spec} at {}", engine.generation());
        assert_eq!(engine.population(), expected.len() as u64);
    }
}

proptest! {
    #![proptest_config(cases(96))]

    /// Through the first generations, where sleeping is not yet safe, and beyond.
    #[test]
    fn the_engine_agrees_with_the_definition(world in any_world()) {
        check_engine(world, &[0, 1, 1, 1, 2, 9]);
    }

    /// A small soup in a large space, for long enough that tiles sleep, wake, come and go.
    #[test]
    fn sleeping_tiles_change_nothing(seed in any::<u64>(), at in (-60..50_i64, -30..20_i64), board in "|:[PT]1[3-9][0-9],[67][0-9]") {
        let soup = World::random(Extent { width: 7, height: 7 }, 0.4, &mut random(seed)).unwrap();
        let cells = soup.into_cells().shifted(at.0 + 3, at.1 + 3).unwrap();
        check_engine(World::new(format!("B3/S23{board}").parse().unwrap(), cells).unwrap(), &[150, 1, 250]);
    }

    /// RLE keeps everything, a matrix its board, and plaintext the shape and the rule.
    #[test]
    fn a_world_is_read_back_as_written(world in any_world()) {
        let rle = written(|out| format::write_rle(&world, out));
        prop_assert!(rle.lines().all(|line| line.len() <= 70));
        prop_assert_eq!(&format::read(&rle).unwrap(), &world);
        if world.frame().extent.width > 0 {
            let matrix = format::read(&written(|out| format::write_picture(&world, format::Symbols { dead: "0", alive: "1" }, out))).unwrap();
            prop_assert_eq!((shape(&matrix), matrix.frame().extent), (shape(&world), world.frame().extent));
            let cells = format::read(&written(|out| format::write_cells(&world, out))).unwrap();
            prop_assert_eq!((shape(&cells), cells.spec()), (shape(&world), world.spec()));
        }
    }
}

/// A built-in pattern after some generations.
fn after(name: &str, generations: u64) -> Engine {
    let mut engine = Engine::new(patterns::named(name).unwrap()).unwrap();
    engine.advance(generations).unwrap();
    engine
}

/// The first fate that a pattern meets, and when.
fn fate(name: &str) -> (Fate, u64) {
    let (mut engine, mut watch) = (after(name, 0), FateDetector::default());
    loop {
        if let Some(fate) = watch.fate(&engine) {
            return (fate, engine.generation());
        }
        engine.advance(1).unwrap();
    }
}

/// Each by what it is known for.
#[test]
fn the_built_in_patterns_do_what_they_are_famous_for() {
    let moved =
        |name, dx, dy| after(name, 0).world().unwrap().into_cells().shifted(dx, dy).unwrap();
    assert_eq!(after("glider", 4).world().unwrap().cells(), &moved("glider", 1, 1));
    assert_eq!(after("spaceship", 4).world().unwrap().cells(), &moved("spaceship", 2, 0));
    assert_eq!(fate("blinker"), (Fate::Repeats(2), 2));
    assert_eq!(fate("pulsar"), (Fate::Repeats(3), 3));
    assert_eq!(fate("diehard"), (Fate::Empty, 130));
    assert_eq!(after("r-pentomino", 1103).population(), 116);
    assert_eq!(after("acorn", 5206).population(), 633);
    assert_eq!(after("gosper-gun", 3000).population(), 36 + 5 * 100);
}

/// It crosses thousands of tiles.
#[test]
fn a_glider_leaks_no_memory() {
    let engine = after("glider", 400_000);
    assert_eq!(engine.population(), 5);
    assert!(engine.tile_count() < 64);
}
