//! Notices when a world has died, stopped or come round again.

use rustc_hash::FxHashMap;

use super::Engine;

/// The most generations that are remembered at once, and so about the longest period that is found.
const MEMORY: usize = 1 << 20;

/// How a world ends up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Empty,
    Still,
    /// The same cells are in the same places after this many generations.
    Repeats(u64),
}

/// The generation in which each state was seen, by its fingerprint.
#[derive(Default)]
pub struct FateDetector(FxHashMap<u64, u64>);

impl FateDetector {
    /// Looks at one more generation. It must be shown every one.
    pub fn fate(&mut self, engine: &Engine) -> Option<Fate> {
        if engine.population() == 0 {
            return Some(Fate::Empty);
        }
        if self.0.len() == MEMORY {
            self.0.clear();
        }
        match engine.generation() - self.0.insert(engine.fingerprint(), engine.generation())? {
            1 => Some(Fate::Still),
            period => Some(Fate::Repeats(period)),
        }
    }
}
