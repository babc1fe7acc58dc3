//! A few well-known patterns, built in by name.

use super::{World, format};

/// A pattern that needs no file.
struct Pattern {
    name: &'static str,
    /// The cells in the plaintext format, which ignores the indentation.
    picture: &'static str,
}

/// The built-in patterns, in the order in which they are listed to a person.
const PATTERNS: [Pattern; 8] = [
    Pattern { name: "glider", picture: ".O.\n..O\nOOO" },
    Pattern { name: "blinker", picture: "OOO" },
    Pattern { name: "spaceship", picture: "O..O.\n....O\nO...O\n.OOOO" },
    Pattern { name: "r-pentomino", picture: ".OO\nOO.\n.O." },
    Pattern { name: "acorn", picture: ".O.....\n...O...\nOO..OOO" },
    Pattern { name: "diehard", picture: "......O.\nOO......\n.O...OOO" },
    Pattern {
        name: "pulsar",
        picture: "..OOO...OOO..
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
    },
    Pattern {
        name: "gosper-gun",
        picture: "........................O...........
                  ......................O.O...........
                  ............OO......OO............OO
                  ...........O...O....OO............OO
                  OO........O.....O...OO..............
                  OO........O...O.OO....O.O...........
                  ..........O.....O.......O...........
                  ...........O...O....................
                  ............OO......................",
    },
];

/// The name of each pattern, in the order of the list.
pub fn names() -> [&'static str; PATTERNS.len()] {
    PATTERNS.map(|pattern| pattern.name)
}

/// The names with commas between them, ready to be shown.
pub fn listed() -> String {
    names().join(", ")
}

/// A pattern on the plane, by its name in any letter case.
pub fn named(name: &str) -> Option<World> {
    let pattern = PATTERNS.iter().find(|pattern| pattern.name.eq_ignore_ascii_case(name))?;
    format::read(pattern.picture).ok()
}
