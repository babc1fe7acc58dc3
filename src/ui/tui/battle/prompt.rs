//! Waiting for an answer on the full screen: typed, aimed with the arrows, or clicked.

use unicode_width::UnicodeWidthStr;

use super::aim::{Pointer, Target};
use super::{Chrome, Stage};
use crate::game::{Cell, Direction, notation};
use crate::play::Stop;
use crate::text::MAX_LINE;
use crate::ui::input::words as typed;
use crate::ui::tr;
use crate::ui::tui::terminal::Input;
use crate::ui::view::GameView;
use crate::ui::view::style::{self, Line};

/// An answer in the making.
struct Asking<'a> {
    scene: &'a GameView,
    target: Target<'a>,
    typed: String,
    before_typing: Option<Cell>,
    /// The board with the cursor. It may be the other one, just to look at.
    focus: usize,
}

impl Stage {
    /// Returns the line that was typed, or else the cell or ship that was pointed at, as text.
    pub fn ask(&mut self, scene: &GameView, prompt: &str, target: Target) -> Result<String, Stop> {
        let mut asking = Asking {
            scene,
            target,
            typed: String::new(),
            before_typing: None,
            focus: target.board(),
        };
        if self.refusal.is_none() {
            self.panels[asking.focus].cursor = Some(self.pointer(&asking).nearest_room());
        }
        loop {
            let pointer = self.pointer(&asking);
            let (overlay, said) = pointer.describe(&asking.typed);
            let offer = (asking.typed.is_empty() && asking.focus == target.board())
                .then(|| pointer.choice().to_string());
            let prompt = Some(prompt_line(prompt, offer, &asking.typed, self.screen.size().0));
            self.draw(
                scene,
                &Chrome { focus: (asking.focus, overlay), said, prompt, keys: target.keys() },
            )?;
            if let Some(input) = self.screen.next(None)?
                && let Some(answer) = self.obey(input, &mut asking)?
            {
                return Ok(answer);
            }
        }
    }

    /// Shows a scene until Enter, and returns whatever was typed before it.
    pub fn confirm(&mut self, scene: &GameView) -> Result<String, Stop> {
        self.wait(|stage, _| stage.draw(scene, &Chrome::keys(tr!("keys-continue"), 0)))
    }

    /// The same for a page of text, which the arrows scroll if it does not fit.
    pub fn page(&mut self, lines: &[Line]) -> Result<String, Stop> {
        self.wait(|stage, scrolled| {
            let (width, height) = stage.screen.size();
            let (lines, room): (Vec<Line>, _) = (
                lines.iter().flat_map(|line| line.fold(width)).collect(),
                height.saturating_sub(1),
            );
            *scrolled = lines.len().saturating_sub(room).min(*scrolled);
            let keys = if lines.len() > room { tr!("keys-scroll") } else { tr!("keys-continue") };
            let shown: Vec<Line> =
                lines.into_iter().skip(*scrolled).take(room).chain([Line::keys(&keys)]).collect();
            stage.screen.draw(&shown, None)
        })
    }

    /// Draws, with the lines scrolled so far, until Enter, Esc or a click. Letters wait for Enter
    /// too, so that half a word never reaches the next prompt.
    fn wait(
        &mut self,
        mut draw: impl FnMut(&mut Self, &mut usize) -> std::io::Result<()>,
    ) -> Result<String, Stop> {
        let (mut typed, mut scrolled) = (String::new(), 0);
        loop {
            draw(self, &mut scrolled)?;
            match self.screen.next(None)? {
                Some(Input::Enter | Input::Escape | Input::Click(_)) => return Ok(typed),
                Some(Input::Eof) => return Err(Stop::InputEnded),
                Some(Input::Char(c)) if typed.len() < MAX_LINE => typed.push(c),
                Some(Input::Arrow(way)) => {
                    scrolled = scrolled.saturating_add_signed(way.offset().1.into())
                }
                _ => {}
            }
        }
    }

    /// The cursor, which starts in the middle of its board.
    fn pointer<'a>(&mut self, asking: &Asking<'a>) -> Pointer<'a> {
        let board = &asking.scene.boards[asking.focus];
        let (size, half) = (board.rules.size(), (board.rules.size().side() - 1) / 2);
        let cell = *self.panels[asking.focus]
            .cursor
            .get_or_insert_with(|| size.cell(half, half).expect("a board has a middle"));
        Pointer { target: asking.target, board, cell, heading: self.heading }
    }

    /// Acts on one input, and returns the answer if that completes it.
    fn obey(&mut self, input: Input, asking: &mut Asking) -> Result<Option<String>, Stop> {
        let (own, blank) = (asking.target.board(), asking.typed.is_empty());
        let (board, is_placing) =
            (&asking.scene.boards[own], matches!(asking.target, Target::Place(_)));
        if blank {
            asking.before_typing = self.panels[own].cursor;
        }
        if !matches!(input, Input::Resize | Input::Point(_)) {
            self.refusal = None;
        }
        match input {
            Input::Enter if !blank => {
                // The `h` of `hint` was no column after all.
                if typed::word(asking.typed.trim()).is_some() {
                    self.panels[own].cursor = asking.before_typing;
                }
                return Ok(Some(std::mem::take(&mut asking.typed)));
            }
            Input::Enter if asking.focus == own => {
                return Ok(Some(self.pointer(asking).choice().to_string()));
            }
            Input::Enter => asking.focus = own,
            Input::Point(spot) | Input::Click(spot) => {
                if let Some(cell) = self.panels[own].cell_at(board, spot) {
                    self.refusal.take_if(|_| self.panels[own].cursor != Some(cell));
                    (self.panels[own].cursor, asking.focus) = (Some(cell), own);
                    return Ok((input == Input::Click(spot))
                        .then(|| self.pointer(asking).choice().to_string()));
                }
            }
            Input::Arrow(way) => {
                let from = self.pointer(asking).cell;
                self.panels[asking.focus].cursor =
                    board.rules.size().walk(from, way, 1).or(Some(from));
                asking.typed.clear();
            }
            Input::Tab | Input::RightClick | Input::Char(' ')
                if is_placing && (blank || input != Input::Char(' ')) =>
            {
                self.heading = if self.heading == Direction::Right {
                    Direction::Down
                } else {
                    Direction::Right
                };
            }
            Input::Tab => asking.focus = 1 - asking.focus,
            Input::Char(' ') if blank => {}
            Input::Char('?') if blank => return Ok(Some("?".into())),
            Input::Char(c) if asking.typed.chars().count() < MAX_LINE => asking.typed.push(c),
            Input::Char(_) => self.refusal = Some(tr!("line-full", most = MAX_LINE)),
            Input::Backspace => _ = asking.typed.pop(),
            Input::Escape => asking.typed.clear(),
            Input::Eof if blank => return Err(Stop::InputEnded),
            Input::Eof | Input::RightClick | Input::OtherKey | Input::Resize => {}
        }
        // The cursor goes to a cell, or to a column, as it is typed.
        if matches!(input, Input::Char(_) | Input::Backspace) {
            let (size, row) = (board.rules.size(), self.panels[own].cursor.map_or(0, Cell::row));
            let column = || size.cell(notation::lone_column(&asking.typed, size)?.ok()?, row);
            if let Some(cell) = notation::cell(&asking.typed, size).ok().or_else(column) {
                (self.panels[own].cursor, asking.focus) = (Some(cell), own);
            }
        }
        Ok(None)
    }
}

/// The question, what Enter would give, and the end of what has been typed.
fn prompt_line(prompt: &str, offer: Option<String>, mut typed: &str, width: usize) -> Line {
    let line = Line::new(&format!("{prompt} "), style::STRONG).clip(width * 2 / 3);
    let line =
        line.then(&offer.map(|offer| format!("[{offer}] ")).unwrap_or_default(), style::QUIET);
    let room = width.saturating_sub(line.width() + 1);
    if let Some((start, _)) = typed
        .char_indices()
        .rev()
        .take(room)
        .filter(|&(start, _)| typed[start..].width() <= room)
        .last()
    {
        typed = &typed[start..];
    }
    line.then(typed, style::PLAIN)
}
