//! The pace of anything that plays by itself, and the keys that change it.

use std::fmt;
use std::time::Duration;

/// The pause between two steps.
#[derive(Clone, Copy, Debug)]
pub struct Pace(Duration);

impl Pace {
    /// Below this, a faster pace is no pause at all.
    const SHORTEST: Duration = Duration::from_millis(10);
    const LONGEST: Duration = Duration::from_secs(60);

    /// Starts with a pause.
    pub fn new(pause: Duration) -> Self {
        Self(pause)
    }

    /// The pause as it is now.
    pub fn pause(self) -> Duration {
        self.0
    }

    /// Halves the pause for `+`, and doubles it for `-`. False for any other key.
    pub fn obey(&mut self, key: char) -> bool {
        self.0 = match key {
            '+' | '=' => {
                Some(self.0 / 2).filter(|&half| half >= Self::SHORTEST).unwrap_or_default()
            }
            '-' | '_' => (self.0 * 2).clamp(Self::SHORTEST, Self::LONGEST),
            _ => return false,
        };
        true
    }
}

impl fmt::Display for Pace {
    /// `120 ms`.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ms", self.0.as_millis())
    }
}
