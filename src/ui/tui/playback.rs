//! Moving through a replay: by keys, by lines, or by itself.

use std::io::Write;
use std::time::{Duration, Instant};

use super::battle::{Chrome, Stage};
use super::pace::Pace;
use super::terminal::Input;
use crate::game::Direction;
use crate::play::Stop;
use crate::ui::input::dialogue;
use crate::ui::view::GameView;
use crate::ui::{Console, tr};

/// Where to go from the turn being shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Back,
    On,
}

/// How a replay moves.
pub struct Playback {
    /// `None` waits to be told.
    pace: Option<Pace>,
    paused: bool,
    /// The board to show where only one fits.
    board: usize,
}

impl Playback {
    /// With a pause it runs by itself.
    pub fn new(pause: Option<Duration>) -> Self {
        Self { pace: pause.map(Pace::new), paused: false, board: 1 }
    }

    /// Whether it runs by itself, slowly enough for the odds to be worked out and looked at.
    pub fn is_a_show(&self) -> bool {
        self.pace.is_some_and(|pace| pace.pause() >= Duration::from_millis(100))
    }

    /// Waits for the next step. Only the full screen waits on the last turn, to let it be stepped back from.
    pub fn next(&mut self, console: &mut Console, at_end: bool) -> Result<Step, Stop> {
        if let Some((stage, scene)) = console.staged() {
            return self.next_by_key(stage, scene, at_end);
        }
        match self.pace {
            _ if at_end => {}
            Some(pace) if console.is_terminal() => {
                console.out().flush()?;
                std::thread::sleep(pace.pause());
            }
            Some(_) => {}
            None => {
                self.pace = (!dialogue::ask_next(console)?).then_some(Pace::new(Duration::ZERO))
            }
        }
        Ok(Step::On)
    }

    /// Stepping by hand pauses a replay that runs by itself.
    fn next_by_key(
        &mut self,
        stage: &mut Stage,
        scene: &GameView,
        at_end: bool,
    ) -> Result<Step, Stop> {
        let start = Instant::now();
        loop {
            let running = self.pace.filter(|_| !self.paused);
            if running.is_some() && at_end {
                return Ok(Step::On);
            }
            let keys = match self.pace {
                Some(pace) => tr!(
                    "keys-auto",
                    state = if self.paused { tr!("paused") } else { pace.to_string() }
                ),
                None if at_end => tr!("keys-replay-end"),
                None => tr!("keys-replay"),
            };
            stage.draw(scene, &Chrome::keys(keys, self.board))?;
            match stage
                .screen
                .next(running.map(|pace| pace.pause().saturating_sub(start.elapsed())))?
            {
                Some(Input::Resize | Input::Point(_)) => {}
                Some(Input::Char('q' | 'Q') | Input::Escape | Input::Eof) => {
                    return Err(Stop::Quit);
                }
                Some(Input::Char(' ')) if self.pace.is_some() => self.paused ^= true,
                Some(Input::Char(key)) if self.pace.as_mut().is_some_and(|pace| pace.obey(key)) => {
                }
                Some(Input::Tab) => self.board = 1 - self.board,
                Some(Input::Arrow(Direction::Right | Direction::Down)) if at_end => {}
                Some(Input::Arrow(way)) => {
                    self.paused = true;
                    return Ok(if matches!(way, Direction::Left | Direction::Up) {
                        Step::Back
                    } else {
                        Step::On
                    });
                }
                _ => return Ok(Step::On),
            }
        }
    }
}
