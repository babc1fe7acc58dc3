//! A few well-known patterns, built in by name.

use super::{World, format};

/// Each pattern's name, and its picture in the plaintext format.
const PATTERNS: [(&str, &str); 8] = [
    ("glider", ".O.\n..O\nOOO"),
    ("blinker", "OOO"),
    ("spaceship", "O..O.\n....O\nO...O\n.OOOO"),
    ("r-pentomino", ".OO\nOO.\n.O."),
    ("acorn", ".O.....\n...O...\nOO..OOO"),
    ("diehard", "......O.\nOO......\n.O...OOO"),
    (
        "pulsar",
        "..OOO...OOO..
         .............
         O....O.O....O
         O....O.O....O
         O....O.O....O
         ..OOO...OOO..
         .............
         ..OOO...OOO..
         O....O.O....O
         O....O.O....O
         O....O.O....O
         .............
         ..OOO...OOO..",
    ),
    (
        "gosper-gun",
        "........................O...........
         ......................O.O...........
         ............OO......OO............OO
         ...........O...O....OO............OO
         OO........O.....O...OO..............
         OO........O...O.OO....O.O...........
         ..........O.....O.......O...........
         ...........O...O....................
         ............OO......................",
    ),
];

/// The names, as a list to show.
pub fn names() -> String {
    PATTERNS.map(|(name, _)| name).join(", ")
}

/// A pattern on the plane, by its name in any letter case.
pub fn named(name: &str) -> Option<World> {
    let (_, picture) = PATTERNS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    format::read(picture).ok()
}
