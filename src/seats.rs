//! Who is playing: the one description of the two seats, for flags, settings, logs and screens.

use std::str::FromStr;

use strum::VariantArray;

use crate::game::{BySide, Rules};
use crate::shooter::Level;

/// Who moves for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Person,
    Computer(Level),
}

/// Who moves for each side. Player 2's seat is what flags and logs call the opponent.
pub type Seats = BySide<Seat>;

impl Seat {
    /// Whether one of flota's own levels sits here.
    pub fn is_computer(self) -> bool {
        matches!(self, Self::Computer(_))
    }
}

impl Seats {
    /// A person as player 1, and an opponent as player 2.
    pub fn against(opponent: Seat) -> Self {
        Self { one: Seat::Person, two: opponent }
    }

    /// Whether two people share the keyboard, so that neither may see a fleet.
    pub fn are_two_people(&self) -> bool {
        self.one == Seat::Person && self.two == Seat::Person
    }

    /// The turns that player 1 has. The rules' limit holds against the computer only.
    pub fn turn_limit(&self, rules: &Rules) -> Option<usize> {
        if self.two.is_computer() { rules.turn_limit() } else { None }
    }
}

impl VariantArray for Seat {
    /// The opponents that can be chosen, in the order of the help.
    const VARIANTS: &[Self] = &[
        Self::Computer(Level::Easy),
        Self::Computer(Level::Normal),
        Self::Computer(Level::Hard),
        Self::Computer(Level::Expert),
        Self::Person,
    ];
}

impl From<Seat> for &'static str {
    /// The word for a seat in flags, settings and logs.
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::Person => "human",
            Seat::Computer(level) => level.into(),
        }
    }
}

impl FromStr for Seat {
    type Err = strum::ParseError;

    /// Reads a seat's word, in any letter case.
    fn from_str(word: &str) -> Result<Self, Self::Err> {
        if word.eq_ignore_ascii_case("human") {
            return Ok(Self::Person);
        }
        word.parse().map(Self::Computer)
    }
}
