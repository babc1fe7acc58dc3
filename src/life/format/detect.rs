//! Tells a file's format from its content, and hands it to that format's reader.

use super::syntax::{starts_with_mark, trimmed_lines};
use super::{life_1x, matrix, plaintext, rle};
use crate::life::{PatternError, ReadError, Unsupported, World};

/// Reads decoded text in any of the formats.
pub fn read(text: &str) -> Result<World, ReadError> {
    let Some(first) = trimmed_lines(text).next() else {
        return Err(PatternError::NoPattern.at_line(1));
    };
    if let Some(format) = unsupported_format(first.text) {
        return Err(PatternError::Unsupported(format, String::new()).at_line(first.number));
    }
    // The surest signs are tried first. Only plaintext opens with a `!` comment.
    let opens_as_plaintext = first.text.starts_with('!');
    if has_rle_header(text) {
        rle::read(text)
    } else if has_life_1x_mark(text) || has_life_1x_blocks(text) {
        life_1x::read(text)
    } else if looks_like_matrix(text) {
        matrix::read(text)
    } else if !opens_as_plaintext && looks_like_headless_rle(text) {
        rle::read(text)
    } else if opens_as_plaintext || body_starts_with_one_of(text, ".Oo*") {
        plaintext::read(text)
    } else {
        Err(PatternError::NoPattern.at_line(first.number))
    }
}

/// Recognises, by its first line, a format that flota does not read.
fn unsupported_format(first_line: &str) -> Option<Unsupported> {
    if starts_with_mark(first_line, "#MCell") {
        Some(Unsupported::Mcell)
    } else if starts_with_mark(first_line, "PK\u{3}\u{4}") {
        Some(Unsupported::Zip)
    } else {
        None
    }
}

/// Whether the first line after the comments is `x = …`.
fn has_rle_header(text: &str) -> bool {
    body(text).next().is_some_and(rle::is_header)
}

/// Whether `#Life 1.05` or `#Life 1.06` comes before any row of a picture.
fn has_life_1x_mark(text: &str) -> bool {
    trimmed_lines(text)
        .take_while(|line| !line.text.starts_with(['.', '*']))
        .any(|line| starts_with_mark(line.text, "#Life 1"))
}

/// Whether there are blocks of `*` and a `#P` to place them, as in Life 1.05 without its mark.
fn has_life_1x_blocks(text: &str) -> bool {
    let has_position = trimmed_lines(text).any(|line| line.text.starts_with("#P"));
    has_position && body(text).any(|line| line.contains('*'))
}

/// Whether some line is a row of numbers, and none can only be RLE.
fn looks_like_matrix(text: &str) -> bool {
    body(text).any(matrix::looks_like_row) && !body(text).any(is_surely_rle)
}

/// Whether the text is a body of RLE that was copied without its header.
fn looks_like_headless_rle(text: &str) -> bool {
    if !body_starts_with_one_of(text, "0123456789$.boxyA") {
        return false;
    }
    body(text).any(is_surely_rle) || body(text).all(rle::is_bare_body)
}

/// Whether a line has something that no other format has.
fn is_surely_rle(line: &str) -> bool {
    rle::is_header(line) || line.contains('$') || line.ends_with('!')
}

/// Whether the first character after the comments is one of some characters.
fn body_starts_with_one_of(text: &str, characters: &str) -> bool {
    let Some(line) = body(text).next() else {
        return false;
    };
    line.starts_with(|c| characters.contains(c))
}

/// The lines that are neither blank nor a comment in any of the formats.
fn body(text: &str) -> impl Iterator<Item = &str> {
    trimmed_lines(text).map(|line| line.text).filter(|line| !line.starts_with(['#', '!']))
}
