//! What a terminal gets and a pipe does not: the banner, the review of a game, and charts of the statistics.

use std::io;

use super::narrate::{Cast, percent};
use super::style::{self, Line};
use super::{Console, tr};
use crate::game::Side;
use crate::report::analysis::Summary;
use crate::report::stats::{self, Played};

/// The games in the recent form.
const FORM: usize = 20;
/// The longest bar of the histogram.
const BAR: usize = 40;

/// A ship at sea, over the menu.
pub fn banner(console: &mut Console) -> io::Result<()> {
    if !console.can_draw() {
        return Ok(());
    }
    let ship = ["            ▄█▄", "      ═▄▄ ▄█████▄▄ ▄▄═", "   ▀██████████████████████▀"];
    console.print(&ship.map(|row| Line::new(row, style::QUIET)))?;
    console.print(&[Line::new(&"~".repeat(30), style::WATER)])
}

/// Two lines on a side's shooting: its accuracy, and its worst shot.
pub fn review(console: &mut Console, cast: Cast, side: Side, summary: &Summary) -> io::Result<()> {
    let (who, n) = (cast.who(side), side.number());
    let (accuracy, mean, best) = (
        percent(summary.mean / summary.best_mean),
        percent(summary.mean),
        percent(summary.best_mean),
    );
    let mut line =
        tr!("review-accuracy", who = who, n = n, accuracy = accuracy, mean = mean, best = best);
    if summary.first_turn > 1 {
        line = format!("{line} {}", tr!("review-since", turn = summary.first_turn));
    }
    console.say(&line)?;
    console.say(&summary.worst.map_or_else(
        || tr!("review-no-worst"),
        |worst| {
            let (cell, best_cell) = (worst.shot.cell.to_string(), worst.best_cell.to_string());
            tr!(
                "review-worst",
                turn = worst.turn,
                cell = cell,
                chance = percent(worst.chance),
                other = best_cell,
                best = percent(worst.best_chance)
            )
        },
    ))
}

/// A histogram of the games' turns, and the latest results.
pub fn charts(console: &mut Console, games: &[Played]) -> io::Result<()> {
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
    let result = |line: Line, game: &Played| match game.won {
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
