//! The names of the computer's levels.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// How well the computer shoots, from the weakest to the strongest.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    Easy,
    Normal,
    Hard,
    Expert,
}

impl Level {
    /// The next level up, if there is one.
    pub fn stronger(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }
}
