//! Reports as plain rows. How they look is up to `ui`.

pub mod analysis;
pub mod games;
pub mod settings;
pub mod simulation;
pub mod stats;

use jiff::Timestamp;

use crate::store::GameId;

/// One field of a report.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// An undefined figure.
    Empty,
    Count(u64),
    /// A figure, and the decimals that it is shown with.
    Decimal(f64, usize),
    /// A word of flota's own, which tables translate.
    Word(&'static str),
    /// A number for scripts, and the word that tables show for it.
    Coded(usize, &'static str),
    /// Text that may come from anywhere.
    Text(String),
    Lengths(Vec<u8>),
    Time(Timestamp),
}

impl Value {
    /// A quotient with two decimals, a half rounded up as a spreadsheet does. Empty over zero.
    pub fn ratio(sum: u64, count: u64) -> Self {
        let hundredths = (200 * sum + count).checked_div(2 * count);
        hundredths.map_or(Self::Empty, |hundredths| Self::Decimal(hundredths as f64 / 100.0, 2))
    }
}

impl From<usize> for Value {
    /// A count.
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl From<&GameId> for Value {
    /// A game's number stays a number.
    fn from(id: &GameId) -> Self {
        match id {
            GameId::Number(number) => Self::Count(*number),
            GameId::Name(name) => Self::Text(name.clone()),
        }
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    /// Empty for `None`.
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}
