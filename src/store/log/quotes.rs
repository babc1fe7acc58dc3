//! The quotes of CSV, within which a separator or a line end is only text.

use std::borrow::Cow;

use crate::text::SEPARATORS;

/// Follows the quotes of a row, byte by byte.
pub struct Quotes {
    separator: u8,
    /// Whether the bytes so far end inside a quoted field.
    pub is_open: bool,
    /// Whether a quote here would open a field, and not just be a character of it.
    may_open: bool,
}

impl Quotes {
    /// Starts at the start of a row.
    pub fn new(separator: char) -> Self {
        Self { separator: separator as u8, is_open: false, may_open: true }
    }

    /// Takes the next byte, and says whether it ends a field.
    pub fn is_separator(&mut self, byte: u8) -> bool {
        let ends_field = byte == self.separator && !self.is_open;
        if byte == b'"' && (self.is_open || self.may_open) {
            // A doubled quote closes the field and opens it again at once.
            self.is_open = !self.is_open;
            self.may_open = true;
        } else if byte != b' ' {
            self.may_open = ends_field;
        }
        ends_field
    }
}

/// Drops the spaces before an opening quote, which would keep the csv crate from seeing it as one.
pub fn close_up_quotes(text: &str) -> Cow<'_, str> {
    if !text.contains(" \"") {
        return text.into();
    }
    let mut closed_up = String::new();
    let mut is_quoted = false;
    for piece in text.split_inclusive('"') {
        let Some(before_quote) = piece.strip_suffix('"') else {
            closed_up.push_str(piece);
            break;
        };
        let trimmed = before_quote.trim_end_matches(' ');
        let starts_field =
            trimmed.is_empty() || trimmed.ends_with('\n') || trimmed.ends_with(SEPARATORS);
        // A doubled quote closes the field and opens it again at once.
        is_quoted = !is_quoted && starts_field;
        closed_up.push_str(if is_quoted { trimmed } else { before_quote });
        closed_up.push('"');
    }
    closed_up.into()
}
