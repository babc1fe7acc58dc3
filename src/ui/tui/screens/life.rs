//! Life in motion.

use std::time::{Duration, Instant};

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::life::{Area, Engine, Fate, FateDetector, Lens, PatternError};
use crate::ui::plain::life::caption;
use crate::ui::tr;
use crate::ui::tui::widgets::chrome;
use crate::ui::tui::widgets::pace::Pace;
use crate::ui::tui::{Input, Screen};
use crate::ui::view::life_window::Window;
use crate::ui::view::style;

/// The lines of the screen that are not the picture.
const OTHER_LINES: u16 = 3;
/// The least time between two pictures. At a faster pace, some generations are not drawn.
const FRAME: Duration = Duration::from_millis(16);

/// A world being watched.
pub struct LifeScreen {
    engine: Engine,
    detector: FateDetector,
    fate: Option<Fate>,
    /// The generation at which the run ends by itself.
    last: Option<u64>,
    /// Whether a world that has met its fate stays on the screen until a key is pressed.
    pub waits_at_end: bool,
    pace: Pace,
    shown_since: Instant,
    window: Window,
    /// The room that the window was made for.
    room: Size,
    /// Until the window is panned, it goes after a pattern that leaves it.
    follows: bool,
    notes: Vec<String>,
}

impl LifeScreen {
    /// Starts running at once, on a terminal of some size.
    pub fn new(
        engine: Engine,
        pause: Duration,
        last: Option<u64>,
        terminal: Size,
        notes: Vec<String>,
    ) -> Self {
        let room = Size::new(terminal.width, terminal.height.saturating_sub(OTHER_LINES));
        let mut detector = FateDetector::default();
        Self {
            window: window_onto(&engine, engine.bounds().unwrap_or_default(), room),
            fate: detector.fate(&engine),
            engine,
            detector,
            last,
            waits_at_end: false,
            pace: Pace { pause, is_paused: false },
            shown_since: Instant::now(),
            room,
            follows: true,
            notes,
        }
    }

    /// The caption, the picture and the fate, to stay on the terminal.
    pub fn parting_lines(&self) -> Vec<Line<'static>> {
        let mut lines = vec![Line::styled(self.caption(), style::STRONG)];
        lines.extend(self.picture());
        lines.extend(self.fate_text().map(|text| Line::styled(text, style::STRONG)));
        lines
    }

    /// The generation, the population, the rule and the edges.
    fn caption(&self) -> String {
        caption(self.engine.spec(), self.engine.generation(), self.engine.population())
    }

    /// The cells that are in view.
    fn picture(&self) -> Vec<Line<'static>> {
        let Area { left, top, extent } = self.window.area();
        let dots = self.dots();
        let index = |x: i64, y: i64| ((y - top) * extent.width + x - left) as usize;
        self.window.lines(|x, y| dots.get(index(x, y)) == Some(&true))
    }

    /// How the world has ended up, once that is known.
    fn fate_text(&self) -> Option<String> {
        Some(match self.fate? {
            Fate::Empty => tr!("life-empty"),
            Fate::Still => tr!("life-still"),
            Fate::Repeats(period) => tr!("life-repeats", period = period.to_string()),
        })
    }

    /// Whether there is no further generation to show.
    fn is_over(&self) -> bool {
        self.fate.is_some() || Some(self.engine.generation()) == self.last
    }

    /// Runs one generation, or with no pause as many as fit in a frame.
    fn advance(&mut self) -> Result<(), PatternError> {
        self.shown_since = Instant::now();
        while !self.is_over() {
            self.engine.advance(1)?;
            self.fate = self.detector.fate(&self.engine);
            let is_racing = self.pace.pause.is_zero() && !self.pace.is_paused;
            if !is_racing || self.shown_since.elapsed() >= FRAME {
                break;
            }
        }
        self.follow();
        Ok(())
    }

    /// Goes after the live cells when none is left in view: to their middle.
    fn follow(&mut self) {
        if self.follows
            && !self.dots().contains(&true)
            && let Some(area) = self.engine.bounds()
        {
            self.window.centre_on(area);
        }
    }

    /// Whether each cell in view is alive, row by row.
    fn dots(&self) -> Vec<bool> {
        let Area { left, top, extent } = self.window.area();
        let width = extent.width as usize;
        self.engine.dots(Lens { left, top, zoom: 0, width, height: extent.height as usize })
    }
}

/// A window that fills some room, onto the board or else onto an area of the plane.
fn window_onto(engine: &Engine, area: Area, room: Size) -> Window {
    let mut window = match engine.spec().board {
        Some(board) => Window::onto(board.area(), true, room),
        None => Window::onto(area, false, room),
    };
    window.centre_on(area);
    window
}

impl Screen for LifeScreen {
    /// An error is a world that has outgrown its limit.
    type Output = Result<(), PatternError>;

    /// After a resize the window is fitted again, about the same middle.
    fn draw(&mut self, frame: &mut Frame) {
        let body = chrome::around(frame, &self.caption(), &tr!("life-keys"));
        let [picture, status] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(body);
        if picture.as_size() != self.room {
            let seen = self.window.area();
            self.room = picture.as_size();
            self.window =
                window_onto(&self.engine, self.engine.bounds().unwrap_or(seen), self.room);
            self.window.centre_on(seen);
        }
        self.follow();
        let lines = self.picture();
        let area = picture.centered_vertically(Constraint::Length(lines.len() as u16));
        frame.render_widget(Paragraph::new(lines).centered(), area);

        let state = self.fate_text().unwrap_or_else(|| self.pace.describe());
        let notes = Span::styled(self.notes.join(" "), style::WARNING);
        frame.render_widget(Line::from(vec![format!(" {state}  ").into(), notes]), status);
    }

    /// Any key that has no other use ends the run.
    fn handle(&mut self, input: Input) -> Option<Self::Output> {
        match input {
            Input::Tick if self.is_over() => return Some(Ok(())),
            Input::Tick => return self.advance().err().map(Err),
            Input::Char('n' | 'N') => {
                self.pace.is_paused = true;
                return self.advance().err().map(Err);
            }
            Input::Char(key) if self.pace.obey(key) => {}
            Input::Arrow(direction) => {
                self.window.pan(direction);
                self.follows = false;
            }
            _ if input.is_deliberate() => return Some(Ok(())),
            _ => {}
        }
        None
    }

    /// A run that is over ends at once, unless it is to wait.
    fn next_tick(&self) -> Option<Instant> {
        if self.is_over() {
            return (!self.waits_at_end).then(Instant::now);
        }
        (!self.pace.is_paused).then_some(self.shown_since + self.pace.pause)
    }
}
