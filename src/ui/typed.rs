//! What a player types, in either language, read into commands and ships.

use crate::game::notation::{self, BadNotation};
use crate::game::{Cell, Direction, Size};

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

/// Reads `C4 down`. `None` if the answer does not end in a direction.
pub fn headed(answer: &str, size: Size) -> Option<Result<(Cell, Direction), BadNotation>> {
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
