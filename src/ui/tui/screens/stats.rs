//! The statistics, with their charts beside them.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout};
use ratatui::text::Line;
use ratatui::widgets::{Padding, Paragraph};

use super::page::{self, PageScreen};
use crate::play::Stop;
use crate::report::Row;
use crate::report::export;
use crate::report::stats::{GameSummary, StatsRow};
use crate::ui::plain::table;
use crate::ui::tr;
use crate::ui::tui::widgets::chrome::{self, PAGE_WIDTH};
use crate::ui::tui::{Input, Screen, Tui};
use crate::ui::view::charts::{self, Bars};
use crate::ui::view::style;

/// The columns that a figure and its label take.
const FIGURE_WIDTH: usize = 36;
/// What the histogram's bars are drawn with.
const BARS: Bars = Bars { won: "█", lost: "░", length: 23 };
/// In a lower window than this, the statistics are a page that scrolls.
const LOWEST_FOR_BOXES: u16 = 19;

/// The figures and charts of some games.
pub struct StatsScreen {
    figures: Vec<Line<'static>>,
    histogram: Vec<Line<'static>>,
    form: Line<'static>,
    /// The same as one page, for a small window.
    page: PageScreen,
}

/// Shows the statistics until they are dismissed.
pub fn show(tui: &mut Tui, games: &[GameSummary]) -> Result<(), Stop> {
    let closing_key = tui.run(&mut StatsScreen::new(games))?;
    page::pass_on_if_typed(tui, closing_key)
}

/// A line for each column of a report's row, with its label at the left and its value at the right.
pub fn labelled_lines<R: Row>(row: &R) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (column, cell) in export::columns(row).iter().zip(export::table::cells(row)) {
        let label = table::label(column);
        let text = table::text(&cell);
        if !text.is_empty() {
            let room = FIGURE_WIDTH.saturating_sub(label.chars().count() + 1);
            let value = ratatui::text::Span::styled(format!(" {text:>room$}"), style::STRONG);
            lines.push(Line::from(vec![label.into(), value]));
        }
    }
    lines
}

impl StatsScreen {
    /// With no games, the histogram's place says how to get some.
    pub fn new(games: &[GameSummary]) -> Self {
        let figures = labelled_lines(&StatsRow::new(games));
        let histogram = if games.is_empty() {
            style::wrap(&tr!("no-games-against-computer"), style::QUIET, FIGURE_WIDTH)
        } else {
            charts::histogram(games, &BARS)
        };
        let form = charts::recent_form(games);

        let mut lines = vec![Line::raw(tr!("title-stats"))];
        lines.extend_from_slice(&figures);
        lines.push(Line::styled(tr!("chart-turns"), style::STRONG));
        lines.extend_from_slice(&histogram);
        lines.push(Line::styled(tr!("chart-form"), style::STRONG));
        lines.push(form.clone());
        Self { figures, histogram, form, page: PageScreen::new(lines) }
    }
}

impl Screen for StatsScreen {
    /// The input that closed the screen.
    type Output = Input;

    /// The figures are at the left, the histogram at the right, and the latest results under both.
    fn draw(&mut self, frame: &mut Frame) {
        if frame.area().width < PAGE_WIDTH || frame.area().height < LOWEST_FOR_BOXES {
            return self.page.draw(frame);
        }
        let body = chrome::around(frame, &tr!("title-stats"), &tr!("keys-continue"));
        let heights = [self.figures.len() as u16 + 2, 3].map(Constraint::Length);
        let [top, bottom] = Layout::vertical(heights)
            .flex(Flex::Center)
            .areas(body.centered_horizontally(Constraint::Length(PAGE_WIDTH)));
        let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(top);

        let figures = chrome::panel(&tr!("stats-scope")).padding(Padding::horizontal(1));
        frame.render_widget(Paragraph::new(self.figures.clone()).block(figures), left);
        let histogram = chrome::panel(&tr!("chart-turns")).padding(Padding::new(1, 0, 1, 0));
        frame.render_widget(Paragraph::new(self.histogram.clone()).block(histogram), right);
        let form = chrome::panel(&tr!("chart-form"));
        frame.render_widget(Paragraph::new(self.form.clone()).block(form), bottom);
    }

    /// Its keys are those of any page.
    fn handle(&mut self, input: Input) -> Option<Input> {
        self.page.handle(input)
    }
}
