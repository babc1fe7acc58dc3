//! Notices when a world has died, stopped or come round again.

use rustc_hash::FxHashMap;

use super::{Engine, Fingerprint};

/// The most generations that are remembered at once, and so about the longest period that is found.
const MAX_REMEMBERED: usize = 1 << 20;

/// How a world ends up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Every cell has died.
    Empty,
    /// Some cells are alive, and none changes any more.
    Still,
    /// The same cells are in the same places after this many generations.
    Repeats(u64),
}

/// Finds a world's fate by remembering the states that it has been in.
#[derive(Default)]
pub struct FateDetector {
    /// The generation in which each state was last seen, by its fingerprint.
    last_seen: FxHashMap<Fingerprint, u64>,
}

impl FateDetector {
    /// Looks at one more generation, and gives the fate once it is known.
    /// The period is right only if the detector is shown every generation.
    pub fn fate(&mut self, engine: &Engine) -> Option<Fate> {
        if engine.population() == 0 {
            return Some(Fate::Empty);
        }
        if self.last_seen.len() == MAX_REMEMBERED {
            self.last_seen.clear();
        }
        let now = engine.generation();
        let earlier = self.last_seen.insert(engine.fingerprint(), now)?;
        match now - earlier {
            1 => Some(Fate::Still),
            period => Some(Fate::Repeats(period)),
        }
    }
}
