//! The styles of text. The colours are mid tones of the fixed 256-colour cube, which read on a
//! light background as on a dark one.

use ratatui::style::{Color, Style};
use ratatui::text::Line;

use crate::text::printable;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const QUIET: Style = ink(244);
pub const WATER: Style = ink(32);
pub const GOOD: Style = ink(35).bold();
pub const BAD: Style = ink(167).bold();
pub const HIT: Style = ink(166).bold();
pub const WARNING: Style = ink(166);
pub const LIFE: Style = ink(35);

/// Text in one of the 256 colours.
pub const fn ink(colour: u8) -> Style {
    Style::new().fg(Color::Indexed(colour))
}

/// Text in one of the 256 colours, on a background of another.
pub const fn ink_on(colour: u8, background: u8) -> Style {
    ink(colour).bg(Color::Indexed(background))
}

/// Breaks a text into lines of a width, at spaces, and leaves no control code in them.
pub fn wrap(text: &str, style: Style, width: usize) -> Vec<Line<'static>> {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).iter().map(|line| Line::styled(printable(line), style)).collect()
}
