//! The help screen: aim, rules, marks and what to type, within 80×24.

use super::board::Mark;
use super::style::{self, Line};
use crate::game::{Answer, RuleSet, Rules, notation};
use crate::ui::i18n::events;
use crate::ui::tr;

/// Where the paragraphs are broken.
const WIDTH: usize = 78;

/// The screen for a game's own board and fleet.
pub fn lines(rules: &Rules) -> Vec<Line> {
    let (side, ships) = (rules.size().side(), rules.lengths().len());
    let fleet = notation::write_lengths(rules.lengths()).replace(',', ", ");
    let aim = match rules.set() {
        RuleSet::Sonar => {
            tr!("rules-sonar", side = side, ships = ships, limit = Rules::SONAR_TURNS)
        }
        RuleSet::Barquitos => tr!("rules-barquitos", side = side, fleet = fleet),
        RuleSet::Classic => tr!("rules-classic", side = side, fleet = fleet),
    };
    let placing =
        if !rules.allows_long_ships() { tr!("rules-place-sonar") } else { tr!("rules-place-long") };
    let mut lines = vec![Line::new(&events::title(rules.set()), style::STRONG)];
    lines.extend(style::wrap(&aim.replace('\n', " "), style::PLAIN, WIDTH));
    lines.extend([Line::default(), Line::new(&tr!("rules-marks"), style::STRONG)]);
    lines.extend(legend(rules));
    lines.extend([Line::default(), Line::new(&tr!("rules-typing"), style::STRONG)]);
    let typing = [tr!("rules-cell"), placing, tr!("rules-words")].join("\n");
    lines.extend(typing.lines().map(|line| Line::new(&format!("  {line}"), style::PLAIN)));
    lines.push(Line::default());
    lines
}

/// The marks as the board draws them, two to a line.
fn legend(rules: &Rules) -> Vec<Line> {
    let any_ship = rules.size().cells().next().expect("a board has cells").into();
    let mut marks = vec![(Mark::Unknown, tr!("legend-unknown")), (Mark::Ship, tr!("legend-ship"))];
    marks.extend(match rules.tells_distance() {
        true => [
            (Mark::Shot(Answer::Near(3)), tr!("legend-near")),
            (Mark::Shot(Answer::Far), tr!("legend-far")),
        ],
        false => [
            (Mark::Shot(Answer::Water), tr!("legend-miss")),
            (Mark::Shot(Answer::Hit), tr!("legend-hit")),
        ],
    });
    marks.push((Mark::Shot(Answer::Sunk(any_ship)), tr!("legend-sunk")));
    if rules.margin() > 0 {
        marks.push((Mark::Clear, tr!("legend-clear")));
    }
    let entry = |(mark, meaning): &(Mark, String)| {
        let (glyph, style) = mark.look(rules);
        Line::new(&format!("  {glyph}  "), style).then(meaning, style::PLAIN)
    };
    let pair =
        |pair: &[_]| pair.iter().map(entry).reduce(|left, right| left.beside(WIDTH / 2, right));
    marks.chunks(2).filter_map(pair).collect()
}
