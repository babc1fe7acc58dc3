//! The parsers against mangled samples. None may panic, and what one accepts must be usable.
//! Those that are private to their modules have a test named `fuzz` there.
//!
//! For a long run: `PROPTEST_CASES=1000000 cargo test --release fuzz`.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::game::{Size, notation};
use crate::life::{self, Engine, RuleSpec};
use crate::store::log::{self, Tail};
use crate::testing::cases;
use crate::text::{self, LineReader};

/// Scraps that mean something to one of the parsers, or are awkward for all.
const SCRAPS: &str = "\n|\r\n|\r|\t| |,|;|\"|'|=|:|/|-|.|!|$|#|*|0|1|9|26|27|255|256|4294967296|999999999999|\
                      9223372036854775807|-9223372036854775808|1e9|\0|\u{feff}|ñ|İ|😀|A1|Z26|A1-A9|shot|end|place|\
                      resign|x|b|o|B|S|T|#P|#R|#r |rule|Pos=|[|]";

/// One of some samples with a few edits: a stretch replaced by a scrap, a byte, or another stretch.
pub fn mangled(samples: &'static [&'static str]) -> impl Strategy<Value = Vec<u8>> {
    let scrap = select(SCRAPS.split('|').chain(["|"]).collect::<Vec<_>>());
    let edit = (any::<[Index; 2]>(), 0..4_usize, 0..6_u8, scrap, any::<u8>());
    (select(samples), prop::collection::vec(edit, 1..5)).prop_map(|(sample, edits)| {
        let mut bytes = sample.as_bytes().to_vec();
        for ([at, from], cut, kind, scrap, byte) in edits {
            let put = match kind {
                0 => Vec::new(),
                1 => vec![byte],
                2 => bytes
                    .iter()
                    .copied()
                    .skip(from.index(bytes.len() + 1))
                    .take(byte.into())
                    .collect(),
                _ => scrap.into(),
            };
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut), put);
        }
        bytes
    })
}

const LOGS: &[&str] = &[
    include_str!("../fixtures/format-1/games/000001.csv"),
    include_str!("../fixtures/format-1/games/000003.csv"),
    include_str!("../fixtures/format-1/unfinished/left.csv"),
];

const PATTERNS: &[&str] = &[
    include_str!("../fixtures/format-1/life.rle"),
    "#r 23/3\nx = 3, y = 3\nbo$2bo$3o!",
    "!Rule: B3/S23:P5,5\n.O\n..O\nOOO\n",
    "#Life 1.05\n#R 23/3\n#P -1 -1\n.*\n..*\n***\n",
    "#Life 1.06\n0 -1\n1 0\n-1 1\n",
    "title\n3 2\n0,1,0\n1,1,0\n",
    "010\n110\n",
];

proptest! {
    #![proptest_config(cases(2000))]

    /// What is read is written so that it reads back the same.
    #[test]
    fn logs(bytes in mangled(LOGS), tail in select(&[Tail::Whole, Tail::MayBeTorn][..])) {
        if let Ok(record) = log::parse(&text::decode(&bytes), tail) {
            prop_assert_eq!(log::parse(&record.text(0), Tail::Whole), Ok(record));
        }
    }

    /// What is read can be run, and written so that it reads back the same.
    #[test]
    fn patterns(bytes in mangled(PATTERNS)) {
        if let Ok(world) = life::format::read(&text::decode(&bytes)) {
            let mut rle = Vec::new();
            life::format::write_rle(&world, &mut rle).unwrap();
            prop_assert!(life::format::read(&text::decode(&rle)).as_ref() == Ok(&world));
            let _ = Engine::new(world).and_then(|mut engine| engine.advance(2));
        }
    }

    /// Likewise.
    #[test]
    fn life_rules(bytes in mangled(&["B3/S23", "23/3:T20,10", "s23b36:p9", "Life"])) {
        if let Ok(spec) = text::decode(&bytes).parse::<RuleSpec>() {
            prop_assert_eq!(spec.to_string().parse(), Ok(spec));
        }
    }

    /// A ship that is read is on the board.
    #[test]
    fn cells_ships_and_commands(bytes in mangled(&["c4", "3,4", "A1-A5,C1-C4", "5,4,3", "py 'a b'"]), side in 2..=26_usize) {
        let (text, size) = (text::decode(&bytes), Size::new(side).unwrap());
        for ship in notation::ships(&text, size).unwrap_or_default() {
            prop_assert!(size.contains(ship.last()));
            prop_assert_eq!(notation::ship(&ship.to_string(), size), Ok(ship));
        }
        prop_assert!(notation::cell(&text, size).ok().is_none_or(|cell| size.contains(cell)));
        let _ = (notation::lone_column(&text, size), notation::lengths(&text), crate::arena::split_command(&text));
    }

    /// However the bytes arrive, the lines end.
    #[test]
    fn streams(bytes in mangled(&["a1\r\nb2\n", "\u{feff}ñ\r", "a\0\n\0b\0"]), chunk in 1..9_usize) {
        let mut reader = LineReader::new(std::io::BufReader::with_capacity(chunk, &bytes[..]));
        prop_assert!(std::iter::from_fn(|| reader.read().unwrap()).take(bytes.len() + 1).count() <= bytes.len());
    }
}
