//! Prints the charts under the table of `flota stats`.

use std::io::{self, Write};

use ratatui::text::{Line, Span};

use crate::report::achievements::{PersonalBests, level_records};
use crate::report::history::{History, RecentAccuracy};
use crate::report::stats::GameSummary;
use crate::ui::view::charts::{self, Bars};
use crate::ui::view::{achievements, style};
use crate::ui::{Console, i18n, tr};

/// The characters in the longest bar, where there is room.
const LONGEST_BAR: usize = 40;
/// The columns that a bar's label and count take.
const LABELS: usize = 14;

/// Everything that follows the figures, of which there is nothing with no games. All the rest is
/// on the terminal before the accuracy is worked out.
pub fn print(console: &mut Console, history: &History) -> io::Result<()> {
    if history.games.is_empty() {
        return Ok(());
    }
    print_results(console, &history.games)?;
    print_achievements(console, &history.games)?;
    console.out().flush()?;

    let accuracy = RecentAccuracy::of(&history.recent_logs);
    let mut line = headed(tr!("recent-accuracy"), &achievements::accuracy_text(&accuracy));
    if console.can_draw() && accuracy.mean().is_some() {
        line.push_span("  ");
        line.spans.extend(charts::accuracy_bars(&accuracy));
    }
    console.print(&[line])
}

/// A histogram of the games' turns, and the latest results.
fn print_results(console: &mut Console, games: &[GameSummary]) -> io::Result<()> {
    let length = LONGEST_BAR.min(console.width().unwrap_or(usize::MAX).saturating_sub(LABELS));
    let bars = if console.can_draw() {
        Bars { won: "█", lost: "░", length }
    } else {
        Bars { won: "#", lost: "-", length }
    };
    let mut lines = charts::histogram(games, &bars);
    lines[0].spans.insert(0, Span::styled(tr!("chart-turns"), style::STRONG));
    let mut form = charts::recent_form(games, " ");
    form.spans.insert(0, Span::styled(tr!("chart-form") + ":", style::STRONG));
    lines.push(form);
    console.print(&lines)
}

/// The record against the levels, and the personal bests, as far as there are any.
fn print_achievements(console: &mut Console, games: &[GameSummary]) -> io::Result<()> {
    let mut records = Vec::new();
    for record in level_records(games) {
        records.push(format!("{} {}-{}", i18n::word(record.level.into()), record.won, record.lost));
    }
    console.print(&listed(tr!("chart-levels"), &records, ",", console.width()))?;

    let mut bests = Vec::new();
    for best in achievements::bests(&PersonalBests::of(games)) {
        bests.push(format!("{}: {}", best.label, best.value));
    }
    console.print(&listed(tr!("chart-bests"), &bests, ".", console.width()))
}

/// Some items after a heading, on as many lines as keep each whole. With no items there is no line.
fn listed(
    heading: String,
    items: &[String],
    mark: &str,
    width: Option<usize>,
) -> Vec<Line<'static>> {
    let Some((first, others)) = items.split_first() else { return Vec::new() };
    let mut lines = Vec::new();
    let mut line = headed(heading, first);
    for item in others {
        line.push_span(mark.to_owned());
        let item = Span::raw(format!(" {item}"));
        if width.is_some_and(|width| line.width() + item.width() >= width) {
            lines.push(line);
            line = Line::raw(" ");
        }
        line.push_span(item);
    }
    lines.push(line);
    lines
}

/// A text after its heading and a colon.
fn headed(heading: String, text: &str) -> Line<'static> {
    Line::from(vec![Span::styled(heading + ":", style::STRONG), Span::raw(format!(" {text}"))])
}
