//! All that a person sees and types: boards, prompts, tables and the two languages.

mod board;
mod console;
pub mod dialogue;
mod explain;
pub mod extras;
pub mod i18n;
pub mod life;
pub mod modes;
mod narrate;
mod pace;
mod playback;
mod progress;
pub mod rules_screen;
mod scene;
mod screen;
mod stage;
mod style;
mod table;
mod typed;
mod usage;

pub use console::{Colour, Console, Stop};
pub use explain::{Explain, path_text};
pub(crate) use i18n::tr;
pub use narrate::Cast;
pub use playback::{Playback, Step};
pub use progress::progress_bar;
pub use scene::{Scene, View};
pub use table::{Format, Table};
