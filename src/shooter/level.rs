//! The names of the computer's levels, and of the opponents that a person can choose.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// How well the computer shoots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    Easy,
    Normal,
    Hard,
    Expert,
}

/// Who player 2 is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Opponent {
    Easy,
    Normal,
    Hard,
    Expert,
    Human,
}

impl Opponent {
    /// `None` for a second person.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Easy => Some(Level::Easy),
            Self::Normal => Some(Level::Normal),
            Self::Hard => Some(Level::Hard),
            Self::Expert => Some(Level::Expert),
            Self::Human => None,
        }
    }

    /// Whether player 2 is a shooter of ours.
    pub fn is_computer(self) -> bool {
        self.level().is_some()
    }
}
