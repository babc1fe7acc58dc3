//! Each format must read back all that it is able to keep.

use std::io;

use proptest::prelude::*;

use super::reference::{CellSet, live_cells};
use super::worlds::any_world;
use crate::life::World;
use crate::life::format::{self, Symbols};
use crate::life::geometry::Point;
use crate::testing::cases;

/// Collects what a writer writes.
fn written(write: impl Fn(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// A world's cells moved to the origin, to compare formats that keep no position.
fn shape(world: &World) -> CellSet {
    let corner = world.cells().bounds().unwrap_or_default().corner();
    let mut shape = CellSet::new();
    for cell in live_cells(world) {
        shape.insert(Point { x: cell.x - corner.x, y: cell.y - corner.y });
    }
    shape
}

proptest! {
    #![proptest_config(cases(96))]

    /// RLE keeps the cells, their position, the rule and the board, in lines that others can read.
    #[test]
    fn rle_keeps_everything(world in any_world()) {
        let text = written(|out| format::write_rle(&world, out));
        prop_assert!(text.lines().all(|line| line.len() <= 70));
        prop_assert_eq!(format::read(&text).unwrap(), world);
    }

    /// An empty plane is left out, since it has no picture.
    #[test]
    fn a_matrix_keeps_the_shape_and_the_frame(world in any_world()) {
        prop_assume!(world.frame().extent.width > 0);
        let digits = Symbols { dead: "0", alive: "1" };
        let text = written(|out| format::write_picture(&world, digits, out));
        let read_back = format::read(&text).unwrap();
        prop_assert_eq!(shape(&read_back), shape(&world));
        prop_assert_eq!(read_back.frame().extent, world.frame().extent);
    }

    /// The rule and the board come back from the comment above the picture.
    #[test]
    fn plaintext_keeps_the_shape_and_the_rule(world in any_world()) {
        let text = written(|out| format::write_cells(&world, out));
        let read_back = format::read(&text).unwrap();
        prop_assert_eq!(shape(&read_back), shape(&world));
        prop_assert_eq!(read_back.spec(), world.spec());
    }
}
