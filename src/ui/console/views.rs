//! Showing scenes and asking about them, on the full screen or in the line interface.

use std::io::{self, Write};

use super::{Console, Device, PAGE_WIDTH, understood};
use crate::play::Stop;
use crate::ui::tr;
use crate::ui::tui::battle::{self as stage, Stage, Target};
use crate::ui::tui::terminal::Screen;
use crate::ui::view::GameView;
use crate::ui::view::style::{self, Line};

/// Goes to the top left and erases the screen.
const CLEAR: &str = "\x1b[H\x1b[2J";
/// Erases what has scrolled off the screen.
const CLEAR_SCROLLBACK: &str = "\x1b[3J";

impl Console {
    /// Takes the whole terminal over, if it can be drawn on and has a keyboard.
    pub fn open_screen(&mut self, mouse: bool) -> io::Result<Option<Screen>> {
        self.out.flush()?;
        Ok(self.can_draw().then(|| Screen::open(self.colour, mouse).ok()).flatten())
    }

    /// Moves to the full screen until the scene is closed, if the terminal allows.
    pub fn open_stage(&mut self) -> io::Result<()> {
        if self.stage.is_none() {
            self.stage = self.open_screen(true)?.map(Stage::new);
        }
        Ok(())
    }

    /// The full screen and its scene, while both are there.
    pub(in crate::ui) fn staged(&mut self) -> Option<(&mut Stage, &GameView)> {
        self.stage.as_mut().zip(self.scene.as_ref())
    }

    /// Shows a scene: in place of the last on a terminal, and after it in a pipe. The full screen
    /// draws it along with the next question, so that no frame is seen half made.
    pub fn show(&mut self, mut scene: GameView) -> io::Result<()> {
        scene.messages.extend(self.unread.drain(..).map(|text| (text, style::WARNING)));
        if self.keyboard {
            self.open_stage()?;
        }
        if let Some(stage) = &mut self.stage {
            stage.change_scene(self.scene.as_ref(), &scene);
        }
        self.scene = Some(scene);
        self.redraw()
    }

    /// Goes back to ordinary output. The last boards of a game stay on the screen above it.
    pub fn close_view(&mut self) -> io::Result<()> {
        self.unread.clear();
        let was_staged = self.stage.take().is_some();
        if let Some(scene) = self.scene.take().filter(|scene| was_staged && !scene.is_secret) {
            self.print(&stage::still(&scene, self.width().unwrap_or(PAGE_WIDTH)))?;
            self.say_messages(&scene)?;
        }
        self.out.flush()
    }

    /// Draws the scene in the line interface, if there is one.
    fn redraw(&mut self) -> io::Result<()> {
        let Some(scene) = self.scene.clone().filter(|_| self.stage.is_none()) else {
            return Ok(());
        };
        self.clear()?;
        self.print(&scene.lines(self.width().unwrap_or(PAGE_WIDTH)))?;
        self.say_messages(&scene)
    }

    /// Prints what a scene has to say.
    fn say_messages(&mut self, scene: &GameView) -> io::Result<()> {
        scene.messages.iter().try_for_each(|(text, style)| self.say_in(text, *style))
    }

    /// Starts a fresh screen, or leaves an empty line where there is no screen to clear.
    fn clear(&mut self) -> io::Result<()> {
        self.out.write_all(if self.device == Device::Terminal { CLEAR } else { "\n" }.as_bytes())
    }

    /// Tells why an answer was refused, without pushing the boards off a terminal.
    pub fn refuse(&mut self, text: &str) -> io::Result<()> {
        if let Some(stage) = &mut self.stage {
            stage.refusal = Some(text.into());
            return Ok(());
        }
        if self.device == Device::Terminal {
            self.redraw()?;
        }
        self.say_in(text, style::WARNING)
    }

    /// Asks about a board. The line interface adds how to answer, where the full screen has its keys.
    pub(in crate::ui) fn ask_about(
        &mut self,
        prompt: &str,
        how: &str,
        target: Target,
    ) -> Result<String, Stop> {
        match self.staged() {
            Some((stage, scene)) => understood(&stage.ask(scene, prompt, target)?),
            None => self.ask(&format!("{prompt} {how}")),
        }
    }

    /// Shows a page of text. Before or amid a game at a keyboard, it has the screen until it is dismissed.
    pub fn page(&mut self, lines: &[Line], before_scene: bool) -> Result<(), Stop> {
        if !(self.is_interactive() && (before_scene || self.scene.is_some())) {
            return Ok(self.print(lines)?);
        }
        self.open_stage()?;
        if let Some(stage) = &mut self.stage {
            return understood(&stage.page(lines)?).map(drop);
        }
        self.clear()?;
        self.print(lines)?;
        self.pause()?;
        Ok(self.redraw()?)
    }

    /// Hides a fleet that has just been placed, and waits for the next person.
    pub fn hand_over(&mut self, next: &str) -> Result<(), Stop> {
        if let Some((stage, scene)) = self.staged() {
            understood(&stage.confirm(&scene.clone().saying(tr!("hide-fleet")))?)?;
            self.scene = None;
            return self.page(&[Line::new(next, style::STRONG), Line::default()], true);
        }
        if self.is_interactive() {
            self.ask(&tr!("hide-fleet"))?;
        }
        self.scene = None;
        match self.device {
            Device::Pipe => {}
            Device::Dumb => self.out.write_all(&[b'\n'; 200])?,
            Device::Terminal => write!(self.out, "{CLEAR}{CLEAR_SCROLLBACK}")?,
        }
        if self.is_interactive() {
            self.announce(next)?;
        }
        self.pause()
    }
}
