//! What a rule says, and the one way in which flota writes it.

use std::fmt;

use crate::life::{Board, Extent};

/// The numbers of live neighbours with which a cell is born, and with which it survives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// Bit n is set if a dead cell with n live neighbours is born. Bit 0 is never set.
    pub(super) birth: u16,
    /// Bit n is set if a live cell with n live neighbours survives.
    pub(super) survival: u16,
}

/// A rule as it is written, with the board of a `:P20,20` or `:T20,20` after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleSpec {
    pub rule: Rule,
    /// `None` stands for the unbounded plane.
    pub board: Option<Board>,
}

impl Rule {
    /// Conway's own rule, B3/S23.
    pub const LIFE: Self = Self { birth: 1 << 3, survival: (1 << 2) | (1 << 3) };

    /// Whether a cell is alive in the next generation.
    pub fn lives(self, alive: bool, neighbours: usize) -> bool {
        let counts = if alive { self.survival } else { self.birth };
        (counts >> neighbours) & 1 == 1
    }
}

impl Default for Rule {
    /// A file that names no rule means Conway's.
    fn default() -> Self {
        Self::LIFE
    }
}

impl fmt::Display for RuleSpec {
    /// Writes the rule as Golly does, such as `B3/S23:T20,20`.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "B")?;
        write_counts(self.rule.birth, f)?;
        write!(f, "/S")?;
        write_counts(self.rule.survival, f)?;
        if let Some(board) = self.board {
            let kind = if board.wraps() { 'T' } else { 'P' };
            let Extent { width, height } = board.extent();
            write!(f, ":{kind}{width},{height}")?;
        }
        Ok(())
    }
}

/// Writes a digit for each number of neighbours whose bit is set, from the lowest up.
fn write_counts(counts: u16, f: &mut fmt::Formatter) -> fmt::Result {
    for neighbours in 0..=8 {
        if (counts >> neighbours) & 1 == 1 {
            write!(f, "{neighbours}")?;
        }
    }
    Ok(())
}
