//! Two-state rules such as `B3/S23`, in the many ways that files spell them.

use std::fmt;
use std::str::FromStr;

use super::{Board, Extent, PatternError, Unsupported};
use crate::text::excerpt;

/// Bit n of each half says what happens with n live neighbours. Nothing is born with none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    birth: u16,
    survival: u16,
}

/// A rule as it is written, with the board of a `:P20,20` or `:T20,20` after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleSpec {
    pub rule: Rule,
    pub board: Option<Board>,
}

impl Rule {
    /// Conway's own.
    pub const LIFE: Self = Self { birth: 1 << 3, survival: 1 << 2 | 1 << 3 };

    /// Whether a cell is alive in the next generation.
    pub fn lives(self, alive: bool, neighbours: usize) -> bool {
        (if alive { self.survival } else { self.birth }) >> neighbours & 1 == 1
    }

    /// Reads the part before any colon, in lower case and without spaces.
    fn read(text: &str) -> Result<Self, Option<Unsupported>> {
        let counts = |digits: &str| {
            digits.chars().try_fold(0, |bits, digit| Some(bits | 1 << digit.to_digit(9)?))
        };
        let (first, second) = match text.split_once('/') {
            _ if text == "life" => ("b3", "s23"),
            Some(halves) => halves,
            None => {
                text.split_at(text.rfind(['b', 's']).filter(|&at| at > 0).unwrap_or(text.len()))
            }
        };
        let (birth, survival) = match first.chars().next() {
            Some('b') => (&first[1..], second.strip_prefix('s').unwrap_or(second)),
            Some('s') => (second.strip_prefix('b').unwrap_or(second), &first[1..]),
            // Without letters, survival comes first.
            _ if text.contains('/') => (second.strip_prefix('b').unwrap_or(second), first),
            _ => return Err(recognise(text)),
        };
        match (counts(birth), counts(survival)) {
            (Some(birth), Some(_)) if birth & 1 == 1 => Err(Some(Unsupported::BirthOnZero)),
            (Some(birth), Some(survival)) => Ok(Self { birth, survival }),
            _ => Err(recognise(text)),
        }
    }
}

/// The family of a rule that is not one of ours. `None` for one that is merely misspelt.
fn recognise(text: &str) -> Option<Unsupported> {
    let made_of =
        |letters: &str| text.chars().all(|c| matches!(c, '0'..='8' | '/') || letters.contains(c));
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    if text.matches('/').count() == 2 {
        Some(Unsupported::MultiState)
    } else if text.starts_with('r') && text.contains(",c")
        || has_digit && text.ends_with(['h', 'v']) && made_of("bshv")
    {
        Some(Unsupported::Neighbourhood)
    } else if text.starts_with("map")
        || has_digit && made_of("bs-aceijknqrtwyz") && !made_of("bs") && !text.starts_with('w')
    {
        Some(Unsupported::NonTotalistic)
    } else {
        (text.starts_with(char::is_alphabetic) && !text.contains('/') && !made_of("bs9"))
            .then_some(Unsupported::NamedRule)
    }
}

/// Reads the part after the colon. A board of no size is the plane.
fn read_board(text: &str) -> Result<Option<Board>, Option<Unsupported>> {
    let (kind, size) = text.split_at_checked(1).ok_or(None)?;
    let (width, height) = size.split_once(',').unwrap_or((size, size));
    match (kind, width.parse::<i64>(), height.parse::<i64>()) {
        ("p" | "t", Ok(0), Ok(0)) => Ok(None),
        ("k" | "c" | "s", ..) | ("p" | "t", Ok(0), _) | ("p" | "t", _, Ok(0)) => {
            Err(Some(Unsupported::Topology))
        }
        ("p" | "t", Ok(width), Ok(height)) => {
            Board::new(Extent { width, height }, kind == "t").map(Some).ok_or(None)
        }
        ("t", ..) if size.contains(['+', '-']) => Err(Some(Unsupported::Topology)),
        _ => Err(None),
    }
}

impl Default for Rule {
    /// What a file without a rule means.
    fn default() -> Self {
        Self::LIFE
    }
}

impl FromStr for RuleSpec {
    type Err = PatternError;

    /// Reads `B3/S23`, `b3s23`, `23/3`, `S23/B3`, `Life`, `B2/S` or `B234`, and any board after it.
    fn from_str(written: &str) -> Result<Self, PatternError> {
        let text = written.to_lowercase().replace(char::is_whitespace, "");
        let (rule, board) =
            text.split_once(':').map_or((&*text, None), |(rule, board)| (rule, Some(board)));
        let read = || {
            Ok(Self {
                rule: Rule::read(rule)?,
                board: board.map(read_board).transpose()?.flatten(),
            })
        };
        read().map_err(|why| match why {
            Some(what) => PatternError::Unsupported(what, excerpt(written.trim())),
            None => PatternError::BadRule(excerpt(written.trim())),
        })
    }
}

impl fmt::Display for RuleSpec {
    /// As Golly writes it.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let counts = |alive| {
            (0..=8)
                .filter(|&n| self.rule.lives(alive, n))
                .map(|n| n.to_string())
                .collect::<String>()
        };
        write!(f, "B{}/S{}", counts(false), counts(true))?;
        let Some(board) = self.board else { return Ok(()) };
        let Extent { width, height } = board.area().extent;
        write!(f, ":{}{width},{height}", if board.wraps() { 'T' } else { 'P' })
    }
}
