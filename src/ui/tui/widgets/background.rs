//! Slow work on another thread, so that no key waits for it.

use std::sync::{Arc, OnceLock};

use crate::ui::tui::Waker;

/// A value that is being worked out.
pub struct Background<T>(Arc<OnceLock<T>>);

impl<T: Send + Sync + 'static> Background<T> {
    /// Starts the work. The event loop is woken when it is done.
    pub fn start(waker: Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let result = Arc::new(OnceLock::new());
        let shared = Arc::clone(&result);
        std::thread::spawn(move || {
            shared.get_or_init(work);
            waker.wake();
        });
        Self(result)
    }

    /// The value, once it is ready.
    pub fn get(&self) -> Option<&T> {
        self.0.get()
    }
}
