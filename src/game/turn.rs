//! Whose go it is. This is the only file that knows in which order the shots are fired.
//!
//! A *go* is one side's run of shots. A *turn* is player 1's go and then player 2's.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Side;

/// How many shots a go has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Firing {
    Single,
}

/// How the goes follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnOrder {
    /// Each side fires one shot, and then the other does.
    Alternate,
    /// Player 1 fires every shot, and nobody fires back.
    Solo,
}

/// The point that a game has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Counted from 1.
    pub number: usize,
    /// The side to move.
    pub side: Side,
    /// The shots that it must still fire in this go. It chooses them all before any is answered.
    pub shots_left: usize,
}

impl Turn {
    /// Player 1's first go.
    pub const FIRST: Self = Self { number: 1, side: Side::One, shots_left: 1 };

    /// The point after one more shot has been answered.
    pub fn after_shot(self, order: TurnOrder) -> Self {
        if self.shots_left > 1 {
            return Self { shots_left: self.shots_left - 1, ..self };
        }
        let side = match order {
            TurnOrder::Alternate => self.side.other(),
            TurnOrder::Solo => Side::One,
        };
        let number = match side {
            Side::One => self.number + 1,
            Side::Two => self.number,
        };
        Self { number, side, shots_left: 1 }
    }
}
