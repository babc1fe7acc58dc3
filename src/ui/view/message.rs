//! A sentence under the boards, and the kind of news that it is.

use ratatui::style::Style;

use super::style;

/// Something to tell a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    pub tone: Tone,
}

/// The kind of news, for the one who is reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Warning,
    /// A remark that may be left out where there is no room.
    Aside,
}

impl Tone {
    /// A text in this tone.
    pub fn says(self, text: String) -> Message {
        Message { text, tone: self }
    }

    /// How its text is shown.
    pub fn style(self) -> Style {
        match self {
            Self::Plain => style::PLAIN,
            Self::Good => style::GOOD,
            Self::Bad => style::BAD,
            Self::Warning => style::WARNING,
            Self::Aside => style::QUIET,
        }
    }
}
