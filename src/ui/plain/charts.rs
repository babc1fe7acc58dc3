//! Prints the charts under the table of `flota stats`.

use std::io;

use ratatui::text::Span;

use crate::report::stats::GameSummary;
use crate::ui::view::charts::{self, Bars};
use crate::ui::view::style;
use crate::ui::{Console, tr};

/// The characters in the longest bar, where there is room.
const LONGEST_BAR: usize = 40;
/// The columns that a bar's label and count take.
const LABELS: usize = 14;

/// A histogram of the games' turns, and the latest results. With no games there is neither.
pub fn print(console: &mut Console, games: &[GameSummary]) -> io::Result<()> {
    if games.is_empty() {
        return Ok(());
    }
    let length = LONGEST_BAR.min(console.width().unwrap_or(usize::MAX).saturating_sub(LABELS));
    let bars = if console.can_draw() {
        Bars { won: "█", lost: "░", length }
    } else {
        Bars { won: "#", lost: "-", length }
    };
    let mut lines = charts::histogram(games, &bars);
    lines[0].spans.insert(0, Span::styled(tr!("chart-turns"), style::STRONG));
    let mut form = charts::recent_form(games);
    form.spans.insert(0, Span::styled(tr!("chart-form") + ":", style::STRONG));
    lines.push(form);
    console.print(&lines)
}
