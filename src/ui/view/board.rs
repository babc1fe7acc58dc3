//! One board as it is shown: a mark for each cell, and those marks as lines of text.

use anstyle::Style;

use super::style::{self, Line};
use crate::game::{Answer, Cell, CellSet, Rules, Ship, TargetGrid, notation};
use crate::shooter::CellValues;
use crate::ui::tr;

/// The columns of text that a row's label takes.
const LABEL: usize = 2;
/// The columns of text that a cell takes.
const CELL: usize = 3;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Unknown,
    /// Not fired at, but too near a ship to hold another.
    Clear,
    Ship,
    Shot(Answer),
}

/// A board ready to draw. A hidden ship is not in it, so no way of drawing can give one away.
#[derive(Clone, Debug)]
pub struct Board {
    pub title: String,
    pub footer: String,
    pub rules: Rules,
    /// The latest shot at it.
    pub last: Option<Cell>,
    /// The odds of whoever fires at it, which only the full screen draws.
    pub heat: Option<Heat>,
    marks: Vec<Mark>,
}

/// The odds, to be drawn as a heat map.
#[derive(Clone, Debug)]
pub struct Heat {
    pub chances: CellValues,
    pub suggested: Option<Cell>,
}

impl Heat {
    /// The chance that is drawn densest: the best there is, unless all are slight.
    pub fn full(&self) -> f64 {
        self.chances.values().iter().copied().fold(0.2, f64::max)
    }
}

impl Mark {
    /// Its one character, which tells it from the others without the colour, and the colour.
    pub fn look(self, rules: &Rules) -> (String, Style) {
        let sonar = !rules.allows_long_ships();
        match self {
            Self::Unknown => (".".into(), style::QUIET),
            Self::Clear => ("-".into(), style::WATER),
            Self::Ship => (if sonar { "+".into() } else { tr!("mark-ship") }, style::SHIP),
            Self::Shot(Answer::Water) => (tr!("mark-miss"), style::WATER),
            Self::Shot(Answer::Near(distance)) => (distance.to_string(), style::WATER),
            Self::Shot(Answer::Far) => (">".into(), style::WATER),
            Self::Shot(Answer::Hit) => (tr!("mark-hit"), style::HIT),
            Self::Shot(Answer::Sunk(_)) => {
                (if sonar { "*".into() } else { tr!("mark-sunk") }, style::SUNK)
            }
        }
    }
}

impl Board {
    /// The shots on a chart, over those ships that may be seen.
    pub fn new(title: String, chart: &TargetGrid, visible: &[Ship]) -> Self {
        let rules = chart.rules().clone();
        let marks = vec![Mark::Unknown; rules.size().area()];
        let last = chart.shots().last().map(|&(cell, _)| cell);
        let mut board = Self { title, footer: String::new(), rules, last, heat: None, marks };
        board.mark(chart.unfired() - chart.uncleared(), Mark::Clear);
        visible.iter().for_each(|&ship| board.mark(ship.into(), Mark::Ship));
        for &(cell, answer) in chart.shots() {
            let marked = if let Answer::Sunk(ship) = answer { ship } else { cell.into() };
            board.mark(marked.into(), Mark::Shot(answer));
        }
        board
    }

    /// Gives some cells a mark.
    pub fn mark(&mut self, cells: CellSet, mark: Mark) {
        cells.iter().for_each(|cell| self.marks[self.rules.size().index(cell)] = mark);
    }

    /// What a cell shows.
    pub fn at(&self, cell: Cell) -> Mark {
        self.marks[self.rules.size().index(cell)]
    }

    /// Whether columns are labelled with numbers as well as letters.
    pub fn is_numbered(&self) -> bool {
        self.rules.set() == crate::game::RuleSet::Barquitos
    }

    /// The title, the column labels, the rows and the footer.
    fn lines(&self) -> Vec<Line> {
        let size = self.rules.size();
        let labels = |label: fn(usize) -> String| {
            let labels: String =
                (0..size.side()).map(|col| format!("{:>CELL$}", label(col))).collect();
            Line::new(&format!("{:LABEL$}{labels}", ""), style::PLAIN)
        };
        let mut lines = vec![Line::new(&self.title, style::STRONG)];
        lines.push(labels(|col| notation::column_letter(col).into()));
        if self.is_numbered() {
            lines.push(labels(|col| (col + 1).to_string()));
        }
        for row in 0..size.side() {
            let mut line = Line::new(&format!("{:>LABEL$}", row + 1), style::PLAIN);
            for cell in (0..size.side()).filter_map(|col| size.cell(col, row)) {
                let (glyph, style) = self.at(cell).look(&self.rules);
                let style = if self.last == Some(cell) { style.invert() } else { style };
                line = line.then(&" ".repeat(CELL - 1), style::PLAIN).then(&glyph, style);
            }
            lines.push(line);
        }
        lines.push(Line::new(&self.footer, style::PLAIN));
        lines
    }
}

/// Boards side by side if they fit in a width, or else one above the other.
pub fn lay_out(boards: &[Board], width: usize) -> Vec<Line> {
    const GAP: usize = 4;
    let drawn: Vec<Vec<Line>> = boards.iter().map(Board::lines).collect();
    let widest = drawn.iter().flatten().map(Line::width).max().unwrap_or(0);
    match &drawn[..] {
        [left, right] if 2 * widest + GAP <= width => {
            let column = widest + GAP.max((width - 2 * widest).min(2 * GAP));
            left.iter()
                .zip(right)
                .map(|(left, right)| left.clone().beside(column, right.clone()))
                .collect()
        }
        _ => drawn.join(&Line::default()),
    }
}
