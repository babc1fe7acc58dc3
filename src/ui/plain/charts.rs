//! Charts of the statistics, which a terminal gets and a pipe does not.

use std::io;

use crate::report::stats::{self, GameSummary};
use crate::ui::view::style::{self, Line};
use crate::ui::{Console, tr};

/// The games in the recent form.
const FORM: usize = 20;
/// The longest bar of the histogram.
const BAR: usize = 40;

/// A histogram of the games' turns, and the latest results.
pub fn print(console: &mut Console, games: &[GameSummary]) -> io::Result<()> {
    let bins = stats::histogram(games);
    let Some(tallest) = bins.iter().map(|bin| bin.won + bin.lost).max() else { return Ok(()) };
    let [won, lost] = if console.can_draw() { ["█", "░"] } else { ["#", "-"] };
    let bar =
        |glyph: &str, count: usize| glyph.repeat((count * BAR).div_ceil(tallest.max(BAR / 4)));
    let legend = Line::new(&tr!("chart-turns"), style::STRONG)
        .then(&format!("  {won} "), style::SHIP)
        .then(&tr!("chart-won"), style::PLAIN);
    let mut lines =
        vec![legend.then(&format!("  {lost} "), style::HIT).then(&tr!("chart-lost"), style::PLAIN)];
    for bin in bins {
        let (first, last) = bin.turns.into_inner();
        let label = if first == last { first.to_string() } else { format!("{first}-{last}") };
        let line =
            Line::new(&format!("{label:>7} "), style::PLAIN).then(&bar(won, bin.won), style::SHIP);
        lines.push(
            line.then(&bar(lost, bin.lost), style::HIT)
                .then(&format!(" {}", bin.won + bin.lost), style::QUIET),
        );
    }
    let result = |line: Line, game: &GameSummary| match game.won {
        true => line.then(&format!(" {}", tr!("form-won")), style::SHIP),
        false => line.then(&format!(" {}", tr!("form-lost")), style::WARNING),
    };
    lines.push(
        games[games.len().saturating_sub(FORM)..]
            .iter()
            .fold(Line::new(&tr!("chart-form"), style::STRONG), result),
    );
    let width = console.width().unwrap_or(usize::MAX);
    console.print(&lines.into_iter().map(|line| line.clip(width)).collect::<Vec<_>>())
}
