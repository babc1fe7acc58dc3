//! The one notation for cells, ships and fleets, shared by prompts, flags, logs and bots.

mod token;

use std::fmt;

use super::{Cell, Ship, Size};
use crate::text::excerpt;
use token::Token::{self, Dash, Digits, Letters};

/// The tokens in a cell such as `C4`: a column and a row.
const CELL_TOKENS: usize = 2;
/// The tokens in a ship such as `C4-C7`: two cells and a dash.
const SHIP_TOKENS: usize = 2 * CELL_TOKENS + 1;

/// Why some text names no cell or ship. Each case quotes the part at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotationError {
    /// The text has none of the known shapes.
    Unreadable(String),
    /// A board of this size has no such column.
    Column(String, Size),
    /// A board of this size has no such row.
    Row(String, Size),
    /// The two ends of a ship share neither a row nor a column.
    Crooked(Cell, Cell),
}

/// Reads a cell written as `C4`, `c 4`, `c,4`, `4c`, `3 4` or `3,4`.
pub fn cell(text: &str, size: Size) -> Result<Cell, NotationError> {
    let parser = Parser { text, size };
    let tokens = parser.tokens()?;
    parser.cell(&tokens)
}

/// Reads one or more cells, each in any of those forms: `A1 B2, C3`.
pub fn cells(text: &str, size: Size) -> Result<Vec<Cell>, NotationError> {
    let parser = Parser { text, size };
    let tokens = parser.tokens()?;
    if tokens.is_empty() {
        return Err(parser.unreadable());
    }
    tokens.chunks(CELL_TOKENS).map(|pair| parser.cell(pair)).collect()
}

/// Writes cells as `A1 B2 C3`.
pub fn write_cells(cells: &[Cell]) -> String {
    let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
    names.join(" ")
}

/// Reads a lone `C` or `3` as a column's index. `None` if the text is more than that.
pub fn lone_column(text: &str, size: Size) -> Option<Result<usize, NotationError>> {
    let tokens = token::split(text)?;
    if tokens.len() != 1 {
        return None;
    }
    let parser = Parser { text, size };
    Some(parser.column(tokens[0]))
}

/// Reads a ship written as `C4-C7`, or a cell as a ship of length one.
pub fn ship(text: &str, size: Size) -> Result<Ship, NotationError> {
    let parser = Parser { text, size };
    let tokens = parser.tokens()?;
    parser.ship(&tokens)
}

/// Reads one ship in any form, or several in the `A1` form: `A1 C3`, `A1-A5,C1-C4`.
pub fn ships(text: &str, size: Size) -> Result<Vec<Ship>, NotationError> {
    let parser = Parser { text, size };
    let tokens = parser.tokens()?;
    let starts_as_list = tokens_in_first_ship(&tokens).is_some();
    if !starts_as_list {
        let only_ship = parser.ship(&tokens)?;
        return Ok(vec![only_ship]);
    }

    let mut ships = Vec::new();
    let mut rest = tokens.as_slice();
    while !rest.is_empty() {
        let Some(count) = tokens_in_first_ship(rest) else {
            return Err(parser.unreadable());
        };
        ships.push(parser.ship(&rest[..count])?);
        rest = &rest[count..];
    }
    Ok(ships)
}

/// How many tokens the first ship of a list takes. `None` unless it is in the `A1` form, and a
/// ship of one cell is either the last or followed by another ship in that form.
fn tokens_in_first_ship(tokens: &[Token]) -> Option<usize> {
    match tokens {
        [Letters(_), Digits(_), Dash, Letters(_), Digits(_), ..] => Some(SHIP_TOKENS),
        [Letters(_), Digits(_), Letters(_), Digits(_), ..] => Some(CELL_TOKENS),
        [Letters(_), Digits(_)] => Some(CELL_TOKENS),
        _ => None,
    }
}

/// Reads a fleet's lengths, written as `4,3,3,2`.
pub fn lengths(text: &str) -> Option<Vec<u8>> {
    let mut lengths = Vec::new();
    for token in token::split(text)? {
        let Digits(digits) = token else {
            return None;
        };
        // A length too great for any board is left for the rules to refuse.
        lengths.push(digits.parse().unwrap_or(u8::MAX));
    }
    Some(lengths)
}

/// Writes a fleet's lengths as `4,3,3,2`.
pub fn write_lengths(lengths: &[u8]) -> String {
    let numbers: Vec<String> = lengths.iter().map(u8::to_string).collect();
    numbers.join(",")
}

/// The capital letter that names a column, with `A` for column 0.
pub fn column_letter(col: usize) -> char {
    char::from(b'A' + col as u8)
}

/// Reads the tokens of some text as places on a board.
struct Parser<'a> {
    /// The whole text, for an error to quote.
    text: &'a str,
    size: Size,
}

impl<'a> Parser<'a> {
    /// Splits the whole text, which is unreadable if it has a stray character.
    fn tokens(&self) -> Result<Vec<Token<'a>>, NotationError> {
        token::split(self.text).ok_or_else(|| self.unreadable())
    }

    /// The ship that some tokens name: one cell, or two with a dash between.
    fn ship(&self, tokens: &[Token]) -> Result<Ship, NotationError> {
        let has_two_ends = matches!(tokens, [_, _, Dash, _, _]);
        if !has_two_ends {
            let cell = self.cell(tokens)?;
            return Ok(Ship::from(cell));
        }
        let start = self.cell(&tokens[..CELL_TOKENS])?;
        let end = self.cell(&tokens[CELL_TOKENS + 1..])?;
        Ship::between(start, end).ok_or(NotationError::Crooked(start, end))
    }

    /// The cell that some tokens name. The column comes first, unless a letter shows otherwise.
    fn cell(&self, tokens: &[Token]) -> Result<Cell, NotationError> {
        match *tokens {
            [column, Digits(row)] => self.cell_at(column, row),
            [Digits(row), Letters(column)] => self.cell_at(Letters(column), row),
            [Letters(_), Dash, Digits(row)] => {
                let negative_row = format!("-{row}");
                Err(NotationError::Row(excerpt(&negative_row), self.size))
            }
            _ => Err(self.unreadable()),
        }
    }

    /// The cell in a column and a row. If both are wrong, the error is about the column.
    fn cell_at(&self, column: Token, row_digits: &str) -> Result<Cell, NotationError> {
        let col = self.column(column)?;
        let Some(row) = self.index_of_number(row_digits) else {
            return Err(NotationError::Row(excerpt(row_digits), self.size));
        };
        Ok(Cell::at(col, row))
    }

    /// A column's index, from its letter or its number.
    fn column(&self, token: Token) -> Result<usize, NotationError> {
        match token {
            Digits(digits) => self.index_of_number(digits).ok_or_else(|| self.no_column(digits)),
            Letters(letter) if letter.chars().count() == 1 => {
                self.index_of_letter(letter).ok_or_else(|| self.no_column(letter))
            }
            Letters(_) | Dash => Err(self.unreadable()),
        }
    }

    /// The index from 0 of a row or column numbered from 1, if the board has it.
    fn index_of_number(&self, digits: &str) -> Option<usize> {
        let number: usize = digits.parse().ok()?;
        if (1..=self.size.side()).contains(&number) { Some(number - 1) } else { None }
    }

    /// The index of the column with a letter, in either case, if the board has it.
    fn index_of_letter(&self, letter: &str) -> Option<usize> {
        let capital = letter.chars().next()?.to_ascii_uppercase();
        (0..self.size.side()).find(|&col| column_letter(col) == capital)
    }

    /// The error for a letter or a number that names no column of the board.
    fn no_column(&self, given: &str) -> NotationError {
        NotationError::Column(excerpt(&given.to_uppercase()), self.size)
    }

    /// The error for text that has none of the known shapes.
    fn unreadable(&self) -> NotationError {
        NotationError::Unreadable(excerpt(self.text.trim()))
    }
}

impl fmt::Display for Cell {
    /// Writes the column's letter and the row's number, as in `C4`.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", column_letter(self.col()), self.row() + 1)
    }
}

impl fmt::Display for Ship {
    /// Writes `C4-C7`, or `C4` for a ship of one cell.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.length() == 1 {
            self.first().fmt(f)
        } else {
            write!(f, "{}-{}", self.first(), self.last())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The board of these tests, with columns A to J and rows 1 to 10.
    const TEN: Size = Size::STANDARD;

    /// Reads a list of ships that must be valid, and writes each one back.
    fn rewritten_ships(text: &str) -> Vec<String> {
        let ships = ships(text, TEN).unwrap();
        ships.iter().map(Ship::to_string).collect()
    }

    /// The column comes first, unless a letter shows otherwise.
    #[test]
    fn every_spelling_of_a_cell_is_read() {
        for text in ["C4", "c4", "c 4", "c,4", "4c", "4 C", "3 4", "3,4", " 3 , 04 ", "c;4"] {
            assert_eq!(cell(text, TEN), Ok(Cell::at(2, 3)), "{text}");
        }
        assert_eq!(cell("a10", TEN), Ok(Cell::at(0, 9)));
    }

    /// The error says which half of the cell is wrong.
    #[test]
    fn a_bad_cell_names_its_cause() {
        let bad_row = |text: &str| Err(NotationError::Row(text.into(), TEN));
        let bad_column = |text: &str| Err(NotationError::Column(text.into(), TEN));
        assert_eq!(cell("A0", TEN), bad_row("0"));
        assert_eq!(cell("A-1", TEN), bad_row("-1"));
        assert_eq!(cell("A99999999999999999999", TEN), bad_row("99999999999999999999"));
        assert_eq!(cell("K1", TEN), bad_column("K"));
        assert_eq!(cell("ñ3", TEN), bad_column("Ñ"));
        assert_eq!(cell("AB3", TEN), Err(NotationError::Unreadable("AB3".into())));
    }

    /// Lists take only the `A1` form, since `1 2 3 4` could be read in several ways.
    #[test]
    fn lists_of_ships_are_read() {
        assert_eq!(rewritten_ships("a5-a1,C1-C4 h8"), ["A1-A5", "C1-C4", "H8"]);
        assert_eq!(rewritten_ships("3 4"), ["C4"]);
        for text in ["", "1 2 3 4", "A1 C", "A1-B2", "A1-", "A1 3 4"] {
            assert!(ships(text, TEN).is_err(), "{text}");
        }
    }
}
