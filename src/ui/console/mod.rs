//! Standard input, output and error: a terminal that is redrawn, or a pipe that is written to.

mod views;

use std::io::{self, BufWriter, IsTerminal, StdinLock, Stdout, Write};

use anstyle::Style;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::input::words::{self as typed, Word};
use super::tr;
use super::tui::battle::Stage;
use super::tui::terminal as screen;
use super::view::GameView;
use super::view::style::{self, Line};
use crate::play::Stop;
use crate::text::{self, LineReader, printable};

/// The width that output is laid out for when there is no terminal to ask.
const PAGE_WIDTH: usize = 80;

/// When to use colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Colour {
    #[default]
    Auto,
    Always,
    Never,
}

/// What standard output is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Device {
    Pipe,
    /// A terminal that knows no escape codes.
    Dumb,
    Terminal,
}

/// The one way in and out for everything that a person reads or types.
pub struct Console {
    out: BufWriter<Stdout>,
    input: Option<LineReader<StdinLock<'static>>>,
    device: Device,
    keyboard: bool,
    colour: bool,
    /// Whether the line interface was asked for, on a terminal that could do more.
    plain: bool,
    /// The full screen, while a scene is on it.
    stage: Option<Stage>,
    /// What a terminal shows, kept to draw it again.
    scene: Option<GameView>,
    /// Notes that the next scene would wipe off a terminal before they could be read.
    unread: Vec<String>,
}

impl Device {
    /// Looks at standard output. On Windows, asking also turns escape codes on.
    fn detect() -> Self {
        #[cfg(windows)]
        let knows_escapes = crossterm::ansi_support::supports_ansi;
        #[cfg(not(windows))]
        let knows_escapes = || true;
        match io::stdout().is_terminal() {
            false => Self::Pipe,
            true if std::env::var_os("TERM").is_some_and(|term| term == "dumb")
                || !knows_escapes() =>
            {
                Self::Dumb
            }
            true => Self::Terminal,
        }
    }
}

/// An answer, tidied. `quit` is the same at every prompt.
fn understood(line: &str) -> Result<String, Stop> {
    let answer = typed::tidy(line);
    if typed::word(answer) == Some(Word::Quit) { Err(Stop::Quit) } else { Ok(answer.into()) }
}

impl Console {
    /// Finds out what the three streams are.
    pub fn new(colour: Colour, plain: bool) -> Self {
        let device = Device::detect();
        let unwanted = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        Self {
            out: BufWriter::with_capacity(64 << 10, io::stdout()),
            input: None,
            device,
            keyboard: io::stdin().is_terminal(),
            colour: colour == Colour::Always
                || (colour == Colour::Auto && device == Device::Terminal && !unwanted),
            plain,
            stage: None,
            scene: None,
            unread: Vec::new(),
        }
    }

    /// Whether output goes to a terminal.
    pub fn is_terminal(&self) -> bool {
        self.device != Device::Pipe
    }

    /// Whether a person is at both ends.
    pub fn is_interactive(&self) -> bool {
        self.is_terminal() && self.keyboard
    }

    /// Whether styles are written.
    pub fn has_colour(&self) -> bool {
        self.colour
    }

    /// Whether output goes to a terminal that can show pictures.
    pub fn can_draw(&self) -> bool {
        self.device == Device::Terminal && !self.plain
    }

    /// The terminal's columns and rows, if output goes to one.
    pub fn screen_size(&self) -> Option<(usize, usize)> {
        self.is_terminal().then(screen::terminal_size)
    }

    /// The terminal's columns, if output goes to one.
    pub fn width(&self) -> Option<usize> {
        self.screen_size().map(|(columns, _)| columns)
    }

    /// The notes that a screen has hidden, for it to show.
    pub(super) fn take_unread(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unread)
    }

    /// Standard output, for text that is already in its final form.
    pub fn out(&mut self) -> &mut impl Write {
        &mut self.out
    }

    /// Prints a line of plain text.
    pub fn say(&mut self, text: &str) -> io::Result<()> {
        self.say_in(text, style::PLAIN)
    }

    /// Prints a line that stands out.
    pub fn announce(&mut self, text: &str) -> io::Result<()> {
        self.say_in(text, style::STRONG)
    }

    /// Prints text in a style, broken at spaces where a terminal would cut a word.
    fn say_in(&mut self, text: &str, style: Style) -> io::Result<()> {
        self.print(&style::wrap(text, style, self.width().unwrap_or(usize::MAX)))
    }

    /// Prints lines as they are.
    pub(super) fn print(&mut self, lines: &[Line]) -> io::Result<()> {
        let paint = |style| if self.colour { style } else { style::PLAIN };
        lines.iter().try_for_each(|line| writeln!(self.out, "{}", line.render(paint).trim_end()))
    }

    /// Writes to standard error, after what has been printed. If that fails, there is no one to tell.
    pub fn note(&mut self, text: &str) {
        let _ = if self.stage.is_some() { self.close_view() } else { self.out.flush() };
        let width = self.width().filter(|_| io::stderr().is_terminal());
        let text = width.map_or_else(|| text.into(), |width| textwrap::fill(text, width));
        let lines: String = text.lines().map(|line| printable(line) + "\n").collect();
        let _ = io::stderr().write_all(lines.as_bytes());
    }

    /// A note that comes just before a scene. On a terminal the scene repeats it.
    pub fn forewarn(&mut self, text: String) {
        self.note(&text);
        if self.device == Device::Terminal {
            self.unread.push(text);
        }
    }

    /// Waits for Enter, if there is someone to press it.
    pub fn pause(&mut self) -> Result<(), Stop> {
        if self.is_interactive() {
            self.ask(&tr!("press-enter"))?;
        }
        Ok(())
    }

    /// Asks for one line, until it is one that can be read.
    pub fn ask(&mut self, prompt: &str) -> Result<String, Stop> {
        loop {
            write!(self.out, "{} ", printable(prompt))?;
            self.out.flush()?;
            let line = self.read_line();
            // Only a terminal echoes what is typed, and without that the output reads badly.
            match &line {
                Ok(_) if self.is_interactive() => {}
                Ok(Some(text)) => writeln!(self.out, "{}", printable(text.trim()))?,
                _ => writeln!(self.out)?,
            }
            match line? {
                Some(text) => return understood(&text),
                None => self.refuse(&tr!("line-too-long", most = text::MAX_LINE))?,
            }
        }
    }

    /// Waits for a line of standard input. `None` is one that was too long, and has been skipped.
    pub fn read_line(&mut self) -> Result<Option<String>, Stop> {
        let input = self.input.get_or_insert_with(|| LineReader::new(io::stdin().lock()));
        match input.read().map_err(Stop::Input)? {
            Some(text::InputLine::Text(text)) if text::is_unmarked_utf16(&text) => {
                Err(Stop::NotText)
            }
            Some(text::InputLine::Text(text)) => Ok(Some(text)),
            Some(text::InputLine::TooLong) => Ok(None),
            Some(text::InputLine::Endless) => Err(Stop::EndlessLine),
            None => Err(Stop::InputEnded),
        }
    }
}
