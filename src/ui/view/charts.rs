//! Charts of the statistics, which a terminal gets and a pipe does not.

use ratatui::text::{Line, Span};

use super::style;
use crate::report::stats::{self, GameSummary};
use crate::ui::tr;

/// The games in the recent form.
const RECENT_GAMES: usize = 20;
/// With fewer games than this in the tallest bar, the bars stay short.
const FEWEST_FOR_FULL_BAR: usize = 10;

/// What the bars are drawn with.
pub struct Bars {
    pub won: &'static str,
    pub lost: &'static str,
    /// The characters in the longest bar.
    pub length: usize,
}

/// The legend of the histogram, and then a bar for each range of turns.
pub fn histogram(games: &[GameSummary], bars: &Bars) -> Vec<Line<'static>> {
    let bins = stats::histogram(games);
    let tallest = bins.iter().map(|bin| bin.won + bin.lost).max().unwrap_or(0);
    let length = |count: usize| (count * bars.length).div_ceil(tallest.max(FEWEST_FOR_FULL_BAR));
    let mut lines = vec![Line::from(vec![
        Span::styled(format!("{:>9} ", bars.won), style::GOOD),
        Span::raw(tr!("chart-won")),
        Span::styled(format!("  {} ", bars.lost), style::BAD),
        Span::raw(tr!("chart-lost")),
    ])];
    for bin in bins {
        let (first, last) = bin.turns.into_inner();
        let label = if first == last { first.to_string() } else { format!("{first}-{last}") };
        lines.push(Line::from(vec![
            Span::raw(format!("{label:>7} ")),
            Span::styled(bars.won.repeat(length(bin.won)), style::GOOD),
            Span::styled(bars.lost.repeat(length(bin.lost)), style::BAD),
            Span::styled(format!(" {}", bin.won + bin.lost), style::QUIET),
        ]));
    }
    lines
}

/// A letter for each of the latest results, oldest first.
pub fn recent_form(games: &[GameSummary]) -> Line<'static> {
    let mut line = Line::default();
    for game in &games[games.len().saturating_sub(RECENT_GAMES)..] {
        line.push_span(" ");
        if game.won {
            line.push_span(Span::styled(tr!("form-won"), style::GOOD));
        } else {
            line.push_span(Span::styled(tr!("form-lost"), style::BAD));
        }
    }
    line
}
