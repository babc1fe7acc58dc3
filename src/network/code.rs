//! The code that lets a guest in.

use std::fmt;

use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use rand::seq::IndexedRandom;

/// Letters and digits that are not mistaken for each other when read out or copied by hand.
const CLEAR_CHARACTERS: &[u8] = b"ACDEFGHJKMNPQRTWXY234679";
/// How many of those a new code has.
const DRAWN_LENGTH: usize = 6;

/// Some letters and digits, in capitals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    /// The most characters in a code that someone chooses.
    pub const LONGEST: usize = 32;

    /// Reads a code in any letter case. `None` if it is empty, too long or has other signs.
    pub fn new(text: &str) -> Option<Self> {
        let text = text.trim();
        let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
        let has_length = (1..=Self::LONGEST).contains(&text.len());
        (is_plain && has_length).then(|| Self(text.to_ascii_uppercase()))
    }

    /// A code from the system's source of chance, so that no seed gives it away.
    pub fn random() -> Self {
        let mut code = String::new();
        for _ in 0..DRAWN_LENGTH {
            let drawn = CLEAR_CHARACTERS.choose(&mut UnwrapErr(SysRng)).expect("there are some");
            code.push(char::from(*drawn));
        }
        Self(code)
    }
}

impl fmt::Display for Code {
    /// The code as it is shown and sent.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
