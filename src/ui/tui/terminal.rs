//! The whole terminal as a canvas: frames drawn without flicker, and keys and clicks as they come.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use crossterm::{cursor, queue, terminal};

use super::raw_mode;
use crate::game::Direction;
use crate::play::Stop;
use crate::ui::view::style::{self, Line};

/// With no time at all to wait, crossterm would not even look for a key.
const SHORTEST_WAIT: Duration = Duration::from_millis(2);

/// A column and a row of the screen, from 0 at the top left.
pub type Spot = (usize, usize);

/// Something that the person did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Char(char),
    Arrow(Direction),
    Enter,
    Tab,
    Backspace,
    Escape,
    /// Ctrl-D.
    Eof,
    OtherKey,
    /// The mouse has moved to a spot.
    Point(Spot),
    Click(Spot),
    RightClick,
    /// The next frame must be laid out afresh.
    Resize,
}

/// The terminal in raw mode, on its alternate screen. Dropping it puts everything back.
pub struct Screen {
    /// Each row as it was last written.
    shown: Vec<String>,
    colour: bool,
}

/// The terminal's columns and rows, or 80×24 if it will not say.
pub fn terminal_size() -> (usize, usize) {
    let known = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    known.map_or((80, 24), |(columns, rows)| (columns.into(), rows.into()))
}

impl Screen {
    /// Takes the terminal over. Keys come from the terminal itself, even if input is piped.
    pub fn open(colour: bool, mouse: bool) -> io::Result<Self> {
        raw_mode::enter(mouse)?;
        Ok(Self { shown: Vec::new(), colour })
    }

    /// Columns and rows.
    pub fn size(&self) -> (usize, usize) {
        terminal_size()
    }

    /// Shows a frame, cut to the screen, with the text cursor at a spot or hidden. Only the rows
    /// that changed are written, each over its old self and all in one go, so nothing flickers.
    pub fn draw(&mut self, lines: &[Line], caret: Option<Spot>) -> io::Result<()> {
        let (columns, rows) = self.size();
        let paint = |style| if self.colour { style } else { style::without_colour(style) };
        let mut frame = Vec::new();
        queue!(frame, terminal::BeginSynchronizedUpdate, cursor::Hide)?;
        for row in 0..rows {
            let line = lines.get(row).cloned().unwrap_or_default().clip(columns);
            let text = line.render(paint);
            if self.shown.get(row) != Some(&text) {
                queue!(frame, cursor::MoveTo(0, row as u16))?;
                frame.write_all(text.as_bytes())?;
                // After a full row, some terminals would erase its last character.
                if line.width() < columns {
                    queue!(frame, terminal::Clear(terminal::ClearType::UntilNewLine))?;
                }
                self.shown.resize(self.shown.len().max(row + 1), String::new());
                self.shown[row] = text;
            }
        }
        if let Some((column, row)) = caret {
            queue!(frame, cursor::MoveTo(column as u16, row as u16), cursor::Show)?;
        }
        queue!(frame, terminal::EndSynchronizedUpdate)?;
        raw_mode::write(&frame)
    }

    /// Waits for input, for some time or for ever. `None` means that the time ran out.
    pub fn next(&mut self, wait: Option<Duration>) -> Result<Option<Input>, Stop> {
        let start = Instant::now();
        loop {
            if let Some(wait) = wait
                && !event::poll(wait.saturating_sub(start.elapsed()).max(SHORTEST_WAIT))
                    .map_err(Stop::Input)?
            {
                return Ok(None);
            }
            let input = match event::read().map_err(Stop::Input)? {
                // Windows also reports a key's release.
                Event::Key(key) if key.kind != KeyEventKind::Release => read_key(key)?,
                Event::Mouse(mouse) => {
                    let spot = (mouse.column.into(), mouse.row.into());
                    match mouse.kind {
                        MouseEventKind::Moved | MouseEventKind::Drag(_) => Some(Input::Point(spot)),
                        MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(spot)),
                        MouseEventKind::Down(MouseButton::Right) => Some(Input::RightClick),
                        MouseEventKind::ScrollUp => Some(Input::Arrow(Direction::Up)),
                        MouseEventKind::ScrollDown => Some(Input::Arrow(Direction::Down)),
                        _ => None,
                    }
                }
                Event::Resize(..) => {
                    self.shown.clear();
                    Some(Input::Resize)
                }
                _ => None,
            };
            if input.is_some() {
                return Ok(input);
            }
        }
    }
}

/// What a key means. Raw mode makes plain keys of Ctrl-C and Ctrl-Z, so they are honoured here.
fn read_key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Result<Option<Input>, Stop> {
    // AltGr, which a Spanish keyboard needs for some signs, arrives on Windows as Ctrl and Alt.
    let control =
        modifiers.contains(KeyModifiers::CONTROL) && !modifiers.contains(KeyModifiers::ALT);
    Ok(Some(match (code, control) {
        (KeyCode::Char('c'), true) => return Err(Stop::Interrupted),
        (KeyCode::Char('z'), true) => {
            raw_mode::suspend();
            return Ok(None);
        }
        (KeyCode::Char('d'), true) => Input::Eof,
        (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Input::Enter,
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => Input::Backspace,
        (KeyCode::Esc, _) | (KeyCode::Char('u'), true) => Input::Escape,
        (KeyCode::Char(c), false) => Input::Char(c),
        (KeyCode::Tab | KeyCode::BackTab, _) => Input::Tab,
        (KeyCode::Up, _) => Input::Arrow(Direction::Up),
        (KeyCode::Down, _) => Input::Arrow(Direction::Down),
        (KeyCode::Left, _) => Input::Arrow(Direction::Left),
        (KeyCode::Right, _) => Input::Arrow(Direction::Right),
        _ => Input::OtherKey,
    }))
}

impl Drop for Screen {
    /// Covers every ordinary way out. [`modes`] covers panics and signals.
    fn drop(&mut self) {
        raw_mode::leave();
    }
}
