//! A player's name.

use std::fmt;

use crate::text::{printable, with_formulas};

/// One to 24 printable characters of any script, with no space at either end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// The most characters in a name.
    pub const LONGEST: usize = 24;

    /// `None` if the text is empty, too long, or has a control code. An apostrophe that shields a
    /// formula is dropped, so that a name comes back from a log as it went in.
    pub fn new(text: &str) -> Option<Self> {
        let name = with_formulas(text.trim());
        let has_length = (1..=Self::LONGEST).contains(&name.chars().count());
        (has_length && printable(&name) == name).then_some(Self(name))
    }

    /// The characters of the name.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    /// The name as it was given.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
