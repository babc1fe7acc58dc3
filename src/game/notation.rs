//! The one notation for cells, ships and fleets, shared by prompts, flags, logs and bots.

use std::fmt;

use super::{Cell, Ship, Size};
use crate::text::excerpt;

/// Why some text names no cell or ship. Each case quotes the part at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotationError {
    Unreadable(String),
    Column(String, Size),
    Row(String, Size),
    Crooked(Cell, Cell),
}

/// A run of letters, a run of digits, or a dash.
#[derive(Clone, Copy)]
enum Token<'a> {
    Letters(&'a str),
    Digits(&'a str),
    Dash,
}

use Token::{Dash, Digits, Letters};

/// Splits text at spaces and commas, and between letters and digits.
fn tokens(text: &str) -> Result<Vec<Token<'_>>, NotationError> {
    let mut found = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let run =
            |same: fn(char) -> bool| rest.split_at(rest.find(|c| !same(c)).unwrap_or(rest.len()));
        let (token, after) = match first {
            '0'..='9' => run(|c| c.is_ascii_digit()),
            _ if first.is_alphabetic() => run(char::is_alphabetic),
            _ => rest.split_at(first.len_utf8()),
        };
        match first {
            '0'..='9' => found.push(Digits(token)),
            '-' | '–' => found.push(Dash),
            ',' | ';' => {}
            _ if first.is_whitespace() => {}
            _ if first.is_alphabetic() => found.push(Letters(token)),
            _ => return Err(unreadable(text)),
        }
        rest = after;
    }
    Ok(found)
}

/// The error for text that has none of the known shapes.
fn unreadable(text: &str) -> NotationError {
    NotationError::Unreadable(excerpt(text.trim()))
}

/// A row or column number from 1, as an index from 0.
fn ordinal(digits: &str, size: Size) -> Option<usize> {
    digits.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < size.side())
}

/// A column's index, from its letter or its number. `text` is the whole answer.
fn column_of(token: Token, text: &str, size: Size) -> Result<usize, NotationError> {
    let (given, index) = match token {
        Digits(digits) => (digits, ordinal(digits, size)),
        Letters(letter) if letter.chars().count() == 1 => {
            let is_it = |&col: &usize| {
                letter.starts_with([column_letter(col), column_letter(col).to_ascii_lowercase()])
            };
            (letter, (0..size.side()).find(is_it))
        }
        _ => return Err(unreadable(text)),
    };
    index.ok_or_else(|| NotationError::Column(excerpt(&given.to_uppercase()), size))
}

/// A row's index, from its number.
fn row_of(digits: &str, size: Size) -> Result<usize, NotationError> {
    ordinal(digits, size).ok_or_else(|| NotationError::Row(excerpt(digits), size))
}

/// The cell that some tokens of `text` name.
fn cell_of(tokens: &[Token], text: &str, size: Size) -> Result<Cell, NotationError> {
    match *tokens {
        [col, Digits(row)] | [Digits(row), col @ Letters(_)] => {
            Ok(Cell::at(column_of(col, text, size)?, row_of(row, size)?))
        }
        [Letters(_), Dash, Digits(row)] => {
            Err(NotationError::Row(excerpt(&format!("-{row}")), size))
        }
        _ => Err(unreadable(text)),
    }
}

/// The ship that some tokens of `text` name: one cell, or two with a dash between.
fn ship_of(tokens: &[Token], text: &str, size: Size) -> Result<Ship, NotationError> {
    match tokens {
        [_, _, Dash, _, _] => {
            let (a, b) = (cell_of(&tokens[..2], text, size)?, cell_of(&tokens[3..], text, size)?);
            Ship::between(a, b).ok_or(NotationError::Crooked(a, b))
        }
        _ => cell_of(tokens, text, size).map(Ship::from),
    }
}

/// Reads `C4`, `c 4`, `c,4`, `4c`, `3 4` or `3,4`.
pub fn cell(text: &str, size: Size) -> Result<Cell, NotationError> {
    cell_of(&tokens(text)?, text, size)
}

/// Reads a lone `C` or `3` as a column's index. `None` if the text is more than that.
pub fn lone_column(text: &str, size: Size) -> Option<Result<usize, NotationError>> {
    match tokens(text).ok()?[..] {
        [token] => Some(column_of(token, text, size)),
        _ => None,
    }
}

/// Reads `C4-C7`, or a cell as a ship of one.
pub fn ship(text: &str, size: Size) -> Result<Ship, NotationError> {
    ship_of(&tokens(text)?, text, size)
}

/// Reads one ship in any form, or several in the `A1` form: `A1 C3`, `A1-A5,C1-C4`.
pub fn ships(text: &str, size: Size) -> Result<Vec<Ship>, NotationError> {
    let tokens = tokens(text)?;
    let (mut found, mut rest) = (Vec::new(), &tokens[..]);
    while found.is_empty() || !rest.is_empty() {
        let taken = match rest {
            [Letters(_), Digits(_), Dash, Letters(_), Digits(_), ..] => 5,
            [Letters(_), Digits(_), Letters(_), Digits(_), ..] | [Letters(_), Digits(_)] => 2,
            _ if found.is_empty() => rest.len(),
            _ => return Err(unreadable(text)),
        };
        found.push(ship_of(&rest[..taken], text, size)?);
        rest = &rest[taken..];
    }
    Ok(found)
}

/// Reads a fleet's lengths: `4,3,3,2`. One too great for any board is left for the rules to refuse.
pub fn lengths(text: &str) -> Option<Vec<u8>> {
    let length = |token| match token {
        Digits(digits) => Some(digits.parse().unwrap_or(u8::MAX)),
        _ => None,
    };
    tokens(text).ok()?.into_iter().map(length).collect()
}

/// Writes a fleet's lengths: `4,3,3,2`.
pub fn write_lengths(lengths: &[u8]) -> String {
    lengths.iter().map(u8::to_string).collect::<Vec<_>>().join(",")
}

/// `A` for column 0.
pub fn column_letter(col: usize) -> char {
    char::from(b'A' + col as u8)
}

impl fmt::Display for Cell {
    /// `C4`.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", column_letter(self.col()), self.row() + 1)
    }
}

impl fmt::Display for Ship {
    /// `C4-C7`, or `C4` for a ship of one cell.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.length() {
            1 => self.first().fmt(f),
            _ => write!(f, "{}-{}", self.first(), self.last()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEN: Size = Size::STANDARD;

    /// Column first, unless a letter shows otherwise.
    #[test]
    fn every_spelling_of_a_cell_is_read() {
        for text in ["C4", "c4", "c 4", "c,4", "4c", "4 C", "3 4", "3,4", " 3 , 04 ", "c;4"] {
            assert_eq!(cell(text, TEN), Ok(Cell::at(2, 3)), "{text}");
        }
        assert_eq!(cell("a10", TEN), Ok(Cell::at(0, 9)));
    }

    /// The error says which half is wrong.
    #[test]
    fn a_bad_cell_names_its_cause() {
        let row = |text: &str| Err(NotationError::Row(text.into(), TEN));
        let column = |text: &str| Err(NotationError::Column(text.into(), TEN));
        assert_eq!(cell("A0", TEN), row("0"));
        assert_eq!(cell("A-1", TEN), row("-1"));
        assert_eq!(cell("A99999999999999999999", TEN), row("99999999999999999999"));
        assert_eq!(cell("K1", TEN), column("K"));
        assert_eq!(cell("ñ3", TEN), column("Ñ"));
        assert_eq!(cell("AB3", TEN), Err(NotationError::Unreadable("AB3".into())));
    }

    /// Lists take only the `A1` form, since `1 2 3 4` could be read in several ways.
    #[test]
    fn lists_of_ships_are_read() {
        let read =
            |text| ships(text, TEN).map(|all| all.iter().map(Ship::to_string).collect::<Vec<_>>());
        assert_eq!(read("a5-a1,C1-C4 h8").unwrap(), ["A1-A5", "C1-C4", "H8"]);
        assert_eq!(read("3 4").unwrap(), ["C4"]);
        for text in ["", "1 2 3 4", "A1 C", "A1-B2", "A1-", "A1 3 4"] {
            assert!(read(text).is_err(), "{text}");
        }
    }
}
