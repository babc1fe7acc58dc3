//! Styled text, and the palette.

use anstyle::{Ansi256Color, Color, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::text::printable;

/// Mid tones of the fixed 256-colour cube, which read on a light background as on a dark one.
const fn ink(code: u8) -> Style {
    Style::new().fg_color(Some(Color::Ansi256(Ansi256Color(code))))
}

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const QUIET: Style = ink(244);
pub const WATER: Style = ink(32);
pub const SHIP: Style = ink(29).bold();
pub const HIT: Style = ink(166).bold();
pub const SUNK: Style = ink(160).bold();
pub const WARNING: Style = ink(166);
pub const LIFE: Style = ink(29);
pub const ACCENT: Style = ink(164).bold();
pub const HEAT: Style = ink(99);

/// White on a style's colour.
pub fn solid(style: Style) -> Style {
    ink(231).bg_color(style.get_fg_color()).bold()
}

/// Bold and inverse stay, since they are not colour.
pub fn without_colour(style: Style) -> Style {
    style.fg_color(None).bg_color(None)
}

/// A line of text in one or more styles. It cannot hold a control code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line(Vec<(String, Style)>);

impl Line {
    /// A line in one style.
    pub fn new(text: &str, style: Style) -> Self {
        Self::default().then(text, style)
    }

    /// A list of keys, in which each key is written between asterisks: `*q* leave`.
    pub fn keys(text: &str) -> Self {
        text.split('*')
            .zip([QUIET, STRONG].into_iter().cycle())
            .fold(Self::default(), |line, (text, style)| line.then(text, style))
    }

    /// The line cut into pieces of at most a number of characters.
    pub fn fold(&self, width: usize) -> Vec<Self> {
        let chars: Vec<(char, Style)> =
            self.0.iter().flat_map(|(text, style)| text.chars().map(|c| (c, *style))).collect();
        let pieces: Vec<Self> =
            chars.chunks(width.max(1)).map(|piece| Self::default().then_each(piece)).collect();
        if pieces.is_empty() { vec![Self::default()] } else { pieces }
    }

    /// Adds characters at the end, each in its own style.
    pub fn then_each(self, chars: &[(char, Style)]) -> Self {
        chars.iter().fold(self, |line, (c, style)| line.then(c.encode_utf8(&mut [0; 4]), *style))
    }

    /// As much of the line as fits in a width.
    pub fn clip(mut self, mut width: usize) -> Self {
        for (text, _) in &mut self.0 {
            text.retain(|c| {
                let fits = c.width().unwrap_or(0) <= width;
                width = width.saturating_sub(c.width().unwrap_or(0));
                fits
            });
        }
        self.0.retain(|(text, _)| !text.is_empty());
        self
    }

    /// Adds text at the end.
    pub fn then(mut self, text: &str, style: Style) -> Self {
        match self.0.last_mut() {
            Some((last, last_style)) if *last_style == style => last.push_str(&printable(text)),
            _ => self.0.push((printable(text), style)),
        }
        self
    }

    /// Adds another line from a column on, or straight after if this one is longer.
    pub fn beside(self, column: usize, other: Self) -> Self {
        let gap = " ".repeat(column.saturating_sub(self.width()));
        let mut line = self.then(&gap, PLAIN);
        line.0.extend(other.0);
        line
    }

    /// In terminal columns.
    pub fn width(&self) -> usize {
        self.0.iter().map(|(text, _)| text.width()).sum()
    }

    /// The text, with each style's escape codes after `paint` has had its say.
    pub fn render(&self, paint: impl Fn(Style) -> Style) -> String {
        let painted = self.0.iter().map(|(text, style)| (text, paint(*style)));
        painted.map(|(text, style)| format!("{style}{text}{style:#}")).collect()
    }
}

/// Breaks a text into lines of a width, at spaces.
pub fn wrap(text: &str, style: Style, width: usize) -> Vec<Line> {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).iter().map(|line| Line::new(line, style)).collect()
}
