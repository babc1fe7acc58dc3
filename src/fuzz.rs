//! The parsers against mangled samples. None may panic, and what one accepts must be usable.
//! Those that are private to their modules have a test named `fuzz` there.
//!
//! For a long run: `PROPTEST_CASES=1000000 cargo test --release fuzz`.

use std::io::BufReader;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::game::{Size, notation};
use crate::life::{Engine, RuleSpec, format};
use crate::protocol::BotCommand;
use crate::store::log::{self, LastRow};
use crate::testing::cases;
use crate::text::{self, LineReader};

/// Scraps that mean something to one of the parsers, or are awkward for all, with `~` between them.
const SCRAPS: &str = "\n~\r\n~\r~\t~ ~,~;~|~\"~'~=~:~/~-~.~!~$~#~*~0~1~9~26~27~255~256~4294967296~\
                      999999999999~9223372036854775807~-9223372036854775808~1e9~\0~\u{feff}~ñ~İ~😀~\
                      A1~Z26~A1-A9~shot~end~place~resign~x~b~o~B~S~T~#P~#R~#r ~rule~Pos=~[~]";

/// A sample of each kind of log.
const LOGS: &[&str] = &[
    include_str!("../fixtures/format-1/games/000001.csv"),
    include_str!("../fixtures/format-1/games/000003.csv"),
    include_str!("../fixtures/format-1/unfinished/left.csv"),
];

/// A sample of each format of pattern.
const PATTERNS: &[&str] = &[
    include_str!("../fixtures/format-1/life.rle"),
    "#r 23/3\nx = 3, y = 3\nbo$2bo$3o!",
    "!Rule: B3/S23:P5,5\n.O\n..O\nOOO\n",
    "#Life 1.05\n#R 23/3\n#P -1 -1\n.*\n..*\n***\n",
    "#Life 1.06\n0 -1\n1 0\n-1 1\n",
    "title\n3 2\n0,1,0\n1,1,0\n",
    "010\n110\n",
    "#N Name\n#C Rule: x\nx = 4, y = 2, z = 1, rule = LifeHistory\n.A2B$BCB! end",
    "#CXRLE Pos=2305843009213693940,-2305843009213693950\nx = 3, y = 1\n3o$2b2o!",
    "My world\nrule = HighLife\n2\n3\n- X -\nX X -\nThe end\n",
    ",,,\n,1,1,\n,,,\n",
    ",0,1,2\n0,0.0,1.0,True\n1,1,1,0\n",
    "3 3\n X\nX X\n",
    "x,y\n9 9\n3\n(2, 1)\n2;2\n2 3\n",
    "Generation 0, population 3, B3/S23 on a 3×2 torus\n· ██·\n████·\n",
    "\u{1b}[1mGeneración 0, población 3, B3/S23 en el plano\u{1b}[0m\n▀▄█\n",
];

/// What an edit puts in the place of the bytes that it cuts.
#[derive(Clone, Debug)]
enum Filling {
    Bytes(Vec<u8>),
    /// Another stretch of the same text.
    Copy {
        from: Index,
        length: usize,
    },
}

/// One of some samples with a few edits: a stretch replaced by a scrap, a byte, or another stretch.
pub fn mangled(samples: &'static [&'static str]) -> impl Strategy<Value = Vec<u8>> {
    let scraps: Vec<&str> = SCRAPS.split('~').collect();
    let filling = prop_oneof![
        3 => select(scraps).prop_map(|scrap| Filling::Bytes(scrap.into())),
        2 => prop::collection::vec(any::<u8>(), 0..2).prop_map(Filling::Bytes),
        1 => (any::<Index>(), 0..256_usize).prop_map(|(from, length)| Filling::Copy { from, length }),
    ];
    let edits = prop::collection::vec((any::<Index>(), 0..4_usize, filling), 1..5);
    (select(samples), edits).prop_map(|(sample, edits)| {
        let mut bytes = sample.as_bytes().to_vec();
        for (place, cut, filling) in edits {
            let new_bytes = match filling {
                Filling::Bytes(new_bytes) => new_bytes,
                Filling::Copy { from, length } => {
                    bytes[from.index(bytes.len() + 1)..].iter().copied().take(length).collect()
                }
            };
            let start = place.index(bytes.len() + 1);
            let end = bytes.len().min(start + cut);
            bytes.splice(start..end, new_bytes);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(cases(2000))]

    /// A log that is read is written so that it reads back the same.
    #[test]
    fn logs(bytes in mangled(LOGS), last_row in select(&[LastRow::Whole, LastRow::MayBeTorn][..])) {
        if let Ok(record) = log::parse(&text::decode(&bytes), last_row) {
            prop_assert_eq!(log::parse(&record.to_csv(), LastRow::Whole), Ok(record));
        }
    }

    /// A pattern that is read can be run, and is written so that it reads back the same.
    #[test]
    fn patterns(bytes in mangled(PATTERNS)) {
        if let Ok(world) = format::read(&text::decode(&bytes)) {
            let mut rle = Vec::new();
            format::write_rle(&world, &mut rle).unwrap();
            prop_assert!(format::read(&text::decode(&rle)).as_ref() == Ok(&world));
            if let Ok(mut engine) = Engine::new(world.into(), Default::default()) {
                let _ = engine.advance(2);
            }
        }
    }

    /// A rule that is read is written so that it reads back the same.
    #[test]
    fn life_rules(bytes in mangled(&["B3/S23", "23/3:T20,10", "s23b36:p9", "Life"])) {
        if let Ok(spec) = text::decode(&bytes).parse::<RuleSpec>() {
            prop_assert_eq!(spec.to_string().parse(), Ok(spec));
        }
    }

    /// A cell or a ship that is read is on the board.
    #[test]
    fn cells_ships_and_commands(
        bytes in mangled(&["c4", "3,4", "A1-A5,C1-C4", "5,4,3", "py 'a b'"]),
        side in 2..=26_usize,
    ) {
        let text = text::decode(&bytes);
        let size = Size::new(side).unwrap();
        for ship in notation::ships(&text, size).unwrap_or_default() {
            prop_assert!(size.contains(ship.last()));
            prop_assert_eq!(notation::ship(&ship.to_string(), size), Ok(ship));
        }
        if let Ok(cell) = notation::cell(&text, size) {
            prop_assert!(size.contains(cell));
        }
        if let Some(Ok(column)) = notation::lone_column(&text, size) {
            prop_assert!(column < side);
        }
        let _ = notation::lengths(&text);
        let _ = BotCommand::parse(&text);
    }

    /// However the bytes arrive, there are no more lines than bytes.
    #[test]
    fn streams(bytes in mangled(&["a1\r\nb2\n", "\u{feff}ñ\r", "a\0\n\0b\0"]), chunk in 1..9_usize) {
        let mut reader = LineReader::new(BufReader::with_capacity(chunk, &bytes[..]));
        let mut lines = 0;
        while reader.read().unwrap().is_some() {
            lines += 1;
            prop_assert!(lines <= bytes.len());
        }
    }
}
