//! Keeps someone else's text from acting on a terminal or a spreadsheet.

/// The most characters that a message quotes.
const EXCERPT_LENGTH: usize = 24;

/// Replaces whatever a terminal would obey instead of showing, right-to-left overrides included.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if is_obeyed(c) { '?' } else { c }).collect()
}

/// Whether a character is a control code, or changes the direction of the text after it.
fn is_obeyed(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// As much of someone's text as a message needs to quote.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_LENGTH) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

/// Text that no spreadsheet takes for a formula, whichever separator it is opened with: an
/// apostrophe goes before each sign that could start a field.
pub fn without_formulas(text: &str) -> String {
    let mut safe = String::new();
    let mut at_field_start = true;
    for c in printable(text).chars() {
        if at_field_start && matches!(c, '=' | '+' | '-' | '@') {
            safe.push('\'');
        }
        safe.push(c);
        if matches!(c, ',' | ';') {
            at_field_start = true;
        } else if !c.is_whitespace() && c != '"' {
            at_field_start = false;
        }
    }
    safe
}
