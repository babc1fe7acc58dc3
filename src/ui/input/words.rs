//! What a player types, in either language, read into commands and ships.

use crate::game::notation::{self, NotationError};
use crate::game::{Cell, Direction, PlacementError, Placing, Ship, Size};
use crate::ui::Explain;

/// A word that is a command instead of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Help,
    Quit,
    Auto,
    Undo,
    Hint,
    Resign,
}

/// A line without the spaces, quotes and empty spreadsheet cells around it.
pub fn tidy(line: &str) -> &str {
    line.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '"' | '\'' | ',' | ';' | '\u{200b}' | '\u{1a}')
    })
}

/// The command that an answer is, if it is one.
pub fn word(answer: &str) -> Option<Word> {
    Some(match &*answer.to_lowercase() {
        "help" | "ayuda" | "?" => Word::Help,
        "quit" | "salir" => Word::Quit,
        "auto" => Word::Auto,
        "undo" | "deshacer" => Word::Undo,
        "hint" | "pista" => Word::Hint,
        "resign" | "rendirse" => Word::Resign,
        _ => return None,
    })
}

/// Reads a yes or a no. An empty answer is no.
pub fn yes_or_no(answer: &str) -> Option<bool> {
    match &*answer.to_lowercase() {
        "y" | "yes" | "s" | "si" | "sí" => Some(true),
        "" | "n" | "no" => Some(false),
        _ => None,
    }
}

/// Reads what is to be placed next: a cell, a ship, or several ships. An error is ready to be shown.
pub fn ships(answer: &str, placing: &Placing) -> Result<Vec<Ship>, String> {
    let size = placing.draft().rules().size();
    let Some(headed) = headed(answer, size) else {
        return notation::ships(answer, size).map_err(|why| why.explain());
    };
    let (start, direction) = headed.map_err(|why| why.explain())?;
    let ship = Ship::heading(size, start, direction, placing.wanted().unwrap_or(1));
    Ok(vec![ship.ok_or_else(|| PlacementError::OffBoard.explain())?])
}

/// Reads `C4 down`. `None` if the answer does not end in a direction.
fn headed(answer: &str, size: Size) -> Option<Result<(Cell, Direction), NotationError>> {
    let cell = answer.trim_end_matches(char::is_alphabetic);
    let direction = match &*answer[cell.len()..].to_lowercase() {
        "up" | "arriba" => Direction::Up,
        "down" | "abajo" => Direction::Down,
        "left" | "izquierda" => Direction::Left,
        "right" | "derecha" => Direction::Right,
        _ => return None,
    };
    (!cell.is_empty()).then(|| Ok((notation::cell(cell, size)?, direction)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::cases(2000))]

        /// A start that is read is on the board.
        #[test]
        fn fuzz(bytes in crate::fuzz::mangled(&["C4 down", "3 4 arriba", "\"salir\";"])) {
            let line = crate::text::decode(&bytes);
            if let Some(Ok((cell, _))) = headed(tidy(&line), Size::STANDARD) {
                prop_assert!(Size::STANDARD.contains(cell) && word(tidy(&line)).is_none());
            }
        }
    }
}
