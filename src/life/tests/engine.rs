//! The engine must give exactly the cells that the definition gives, in bounded memory.

use proptest::prelude::*;

use super::reference::{self, live_cells};
use super::worlds::any_world;
use crate::life::{Engine, Extent, World, patterns};
use crate::testing::{cases, random};

/// Runs the engine beside the reference, and compares them after each stride of generations.
fn check_engine(world: World, strides: &[u64]) {
    let spec = world.spec();
    let mut expected = live_cells(&world);
    let mut engine = Engine::new(world).unwrap();
    for &stride in strides {
        engine.advance(stride).unwrap();
        for _ in 0..stride {
            expected = reference::step(&expected, spec);
        }
        let found = live_cells(&engine.world().unwrap());
        // `assert_eq!` would print thousands of cells.
        assert!(found == expected, "{spec} at {}", engine.generation());
        assert_eq!(engine.population(), expected.len() as u64);
    }
}

proptest! {
    #![proptest_config(cases(96))]

    /// The strides look at each of the first generations, where sleeping is not yet safe.
    #[test]
    fn the_engine_agrees_with_the_definition(world in any_world()) {
        check_engine(world, &[0, 1, 1, 1, 2, 9]);
    }

    /// A small soup runs in a large space, for long enough that tiles sleep, wake, come and go.
    #[test]
    fn sleeping_tiles_change_nothing(
        seed in any::<u64>(),
        dx in -57..53_i64,
        dy in -27..23_i64,
        board in "|:[PT]1[3-9][0-9],[67][0-9]",
    ) {
        let soup = World::random(Extent { width: 7, height: 7 }, 0.4, &mut random(seed)).unwrap();
        let cells = soup.into_cells().shifted(dx, dy).unwrap();
        let spec = format!("B3/S23{board}").parse().unwrap();
        check_engine(World::new(spec, cells).unwrap(), &[150, 1, 250]);
    }
}

/// The glider crosses thousands of tiles, so those behind it must be used again.
#[test]
fn a_glider_leaks_no_memory() {
    let mut engine = Engine::new(patterns::named("glider").unwrap()).unwrap();
    engine.advance(400_000).unwrap();
    assert_eq!(engine.population(), 5);
    assert!(engine.tile_count() < 64);
}
