//! The pace of anything that plays by itself, and the keys that change it.

use std::time::Duration;

use crate::ui::tr;

/// Below this, a faster pace is no pause at all.
const SHORTEST: Duration = Duration::from_millis(10);
/// No key makes the pause longer than this.
const LONGEST: Duration = Duration::from_secs(60);

/// The pause between two steps, and whether they have been stopped.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    pub pause: Duration,
    pub is_paused: bool,
}

impl Pace {
    /// Space stops and starts, `+` halves the pause and `-` doubles it. False for any other key.
    pub fn obey(&mut self, key: char) -> bool {
        match key {
            ' ' => self.is_paused = !self.is_paused,
            '+' | '=' if self.pause / 2 < SHORTEST => self.pause = Duration::ZERO,
            '+' | '=' => self.pause /= 2,
            '-' | '_' => self.pause = (self.pause * 2).clamp(SHORTEST, LONGEST),
            _ => return false,
        }
        true
    }

    /// `120 ms`, or the word for being paused.
    pub fn describe(self) -> String {
        if self.is_paused { tr!("paused") } else { format!("{} ms", self.pause.as_millis()) }
    }
}
