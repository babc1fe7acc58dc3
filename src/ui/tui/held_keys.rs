//! Tells the release of a key from a character that was typed as an Alt code.
//!
//! Windows reports both as releases. Only the first had a press before it.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind};

/// The accents whose dead keys may be reported only as they are released.
const DEAD_KEYS: &str = "´`^¨";

/// The characters whose keys are down, oldest first.
#[derive(Default)]
pub struct HeldKeys(Vec<char>);

impl HeldKeys {
    /// Takes note of an event, and says whether it types anything.
    pub fn is_typed(&mut self, key: KeyEvent) -> bool {
        let is_release = key.kind == KeyEventKind::Release;
        let KeyCode::Char(c) = key.code else { return !is_release };
        let position = self.0.iter().position(|&held| held == c);
        if !is_release {
            if position.is_none() {
                self.0.push(c);
            }
            return true;
        }
        if self.0.is_empty() {
            return !DEAD_KEYS.contains(c);
        }
        // If Shift was let go first, a key comes up as another character than it went down.
        self.0.remove(position.unwrap_or(0));
        false
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyModifiers;

    use super::*;

    /// What some events type, each written as `+` for a press or `-` for a release, and its character.
    fn typed(events: &str) -> String {
        let mut held = HeldKeys::default();
        let mut text = String::new();
        for event in events.split(' ') {
            let kind =
                if event.starts_with('+') { KeyEventKind::Press } else { KeyEventKind::Release };
            let c = event.chars().nth(1).unwrap();
            if held.is_typed(KeyEvent::new_with_kind(KeyCode::Char(c), KeyModifiers::NONE, kind)) {
                text.push(c);
            }
        }
        text
    }

    /// Overlapping keys, a repeat, Shift and a dead key each type just what they should.
    #[test]
    fn only_a_release_without_a_press_is_an_alt_code() {
        assert_eq!(typed("+a -a -ñ +o -o"), "año");
        assert_eq!(typed("+a +b -a -b +c +c -c -@"), "abcc@");
        assert_eq!(typed("+? -' +A -a"), "?A");
        assert_eq!(typed("-´ +é -e"), "é");
    }
}
