//! Life in motion on a terminal.

use std::time::{Duration, Instant};

use crate::game::Direction;
use crate::life::{Area, Engine, Extent, Fate, FateDetector, PatternError};
use crate::play::Stop;
use crate::ui::plain::life::caption;
use crate::ui::tui::pace::Pace;
use crate::ui::tui::terminal::{Input, Screen};
use crate::ui::view::life_window::Window;
use crate::ui::view::style::{self, Line};
use crate::ui::{Console, tr};

/// The lines of the screen that are not the picture.
const MARGIN: usize = 3;
/// The least time between two pictures. At a faster pace, some generations are not drawn.
const FRAME: Duration = Duration::from_millis(16);

/// A world being watched.
struct Animation {
    engine: Engine,
    window: Window,
    pace: Pace,
    paused: bool,
    /// Until the window is panned, it goes after a pattern that leaves it.
    follows: bool,
    notes: Vec<String>,
}

/// Runs a world until a key ends it, it meets its fate, or it reaches generation `last`. The final
/// picture stays on the terminal. The inner error is the engine's.
pub fn animate(
    console: &mut Console,
    mut screen: Screen,
    engine: Engine,
    pace: Duration,
    last: Option<u64>,
) -> Result<Result<(), PatternError>, Stop> {
    let window = window_onto(&engine, engine.bounds().unwrap_or_default(), &screen);
    let notes = console.take_unread();
    let mut animation =
        Animation { engine, window, pace: Pace::new(pace), paused: false, follows: true, notes };
    let (mut watch, mut drawn) = (FateDetector::default(), None::<Instant>);
    let fate = loop {
        let fate = watch.fate(&animation.engine);
        if fate.is_some() || Some(animation.engine.generation()) == last {
            break fate;
        }
        if animation.paused
            || !animation.pace.pause().is_zero()
            || drawn.is_none_or(|drawn| drawn.elapsed() >= FRAME)
        {
            if !animation.show_and_wait(&mut screen)? {
                break None;
            }
            drawn = Some(Instant::now());
        }
        if let Err(fault) = animation.engine.advance(1) {
            return Ok(Err(fault));
        }
    };
    drop(screen);
    animation.follow();
    console.print(&animation.picture())?;
    match fate {
        Some(Fate::Empty) => console.announce(&tr!("life-empty"))?,
        Some(Fate::Still) => console.announce(&tr!("life-still"))?,
        Some(Fate::Repeats(period)) => {
            console.announce(&tr!("life-repeats", period = period.to_string()))?
        }
        None => {}
    }
    Ok(Ok(()))
}

/// A window that fills the screen, onto the board or else onto an area of the plane.
fn window_onto(engine: &Engine, area: Area, screen: &Screen) -> Window {
    let (board, (columns, rows)) = (engine.spec().board, screen.size());
    let mut window = Window::onto(
        board.map_or(area, |board| board.area()),
        board.is_some(),
        (columns, rows.saturating_sub(MARGIN)),
    );
    window.centre_on(area);
    window
}

impl Animation {
    /// The caption and the cells in view.
    fn picture(&self) -> Vec<Line> {
        let caption =
            caption(self.engine.spec(), self.engine.generation(), self.engine.population());
        let mut lines = vec![Line::new(&caption, style::STRONG)];
        lines.extend(self.window.lines(|x, y| self.engine.is_alive(x, y)));
        lines
    }

    /// Shows this generation, and obeys keys until the next is due. False if a key ended the run.
    fn show_and_wait(&mut self, screen: &mut Screen) -> Result<bool, Stop> {
        self.follow();
        let start = Instant::now();
        loop {
            let mut lines = self.picture();
            let state = if self.paused { tr!("paused") } else { self.pace.to_string() };
            lines.push(
                Line::new(&format!("{state}  "), style::PLAIN)
                    .then(&self.notes.join(" "), style::WARNING),
            );
            lines.push(Line::keys(&tr!("life-keys")));
            screen.draw(&lines, None)?;
            let wait = (!self.paused).then(|| self.pace.pause().saturating_sub(start.elapsed()));
            match screen.next(wait)? {
                None => return Ok(true),
                Some(Input::Char(' ')) => self.paused ^= true,
                Some(Input::Char('n' | 'N')) => {
                    self.paused = true;
                    return Ok(true);
                }
                Some(Input::Char(key)) if self.pace.obey(key) => {}
                Some(Input::Arrow(way)) => self.pan(way),
                Some(Input::Resize) => self.resize(screen),
                Some(_) => return Ok(false),
            }
        }
    }

    /// Fits the window to the screen again, about the same middle.
    fn resize(&mut self, screen: &Screen) {
        let seen = self.window.area();
        self.window = window_onto(&self.engine, self.engine.bounds().unwrap_or(seen), screen);
        self.window.centre_on(seen);
    }

    /// Moves the window, which from then on stays where it is put.
    fn pan(&mut self, way: Direction) {
        let (right, down) = way.offset();
        self.window.pan(right.into(), down.into());
        self.follows = false;
    }

    /// Goes after the live cells when none is left in view: to their middle, or if that is empty too, to any one.
    fn follow(&mut self) {
        for look_for in [Engine::bounds, Engine::some_life] {
            let Area { left, top, extent: Extent { width, height } } = self.window.area();
            let sees_life = || {
                (top..top + height)
                    .any(|y| (left..left + width).any(|x| self.engine.is_alive(x, y)))
            };
            if self.follows
                && !sees_life()
                && let Some(live) = look_for(&self.engine)
            {
                self.window.centre_on(live);
            }
        }
    }
}
