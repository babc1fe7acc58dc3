//! A game on the full screen, with a cursor and a mouse.
//!
//! It only finds other ways to give the same answers: a click on a cell becomes the text `C4`, and
//! goes through the dialogue just as a typed line does.

mod aim;
mod layout;
mod look;
mod panel;
mod prompt;

use std::io;

use anstyle::Style;

pub use self::aim::Target;
use self::layout::{Arrangement, GAP, Layout};
use self::panel::{Overlay, Panel};
use super::terminal::Screen;
use crate::game::Direction;
use crate::ui::tr;
use crate::ui::view::GameView;
use crate::ui::view::board::Board;
use crate::ui::view::style::{self, Line};

/// The most lines for messages. The prompt keeps its place under them, however many there are.
const MESSAGE_LINES: usize = 7;

/// The screen, and what it remembers from one question to the next.
pub struct Stage {
    pub screen: Screen,
    /// Why the last answer was refused, until a key is pressed or the cursor moves.
    pub refusal: Option<String>,
    panels: [Panel; 2],
    heading: Direction,
}

/// What a frame has besides its scene.
#[derive(Default)]
pub struct Chrome {
    /// The board that has the cursor, or that matters most, and what is drawn over it.
    focus: (usize, Overlay),
    said: Option<(String, Style)>,
    prompt: Option<Line>,
    keys: String,
}

impl Chrome {
    /// Just a line of keys, and the board to show if only one fits.
    pub fn keys(keys: String, board: usize) -> Self {
        Self { keys, focus: (board, Overlay::default()), ..Self::default() }
    }
}

/// A scene's boards, whole and with no cursor, to stay on a terminal of some width.
pub fn still(scene: &GameView, width: usize) -> Vec<Line> {
    let mut lines = vec![Line::new(&scene.heading, style::STRONG)];
    let layout = Layout::unscrolled(&scene.boards, width);
    lines.extend(arrange(&mut Default::default(), &scene.boards, &layout, &Default::default(), 0));
    lines.into_iter().map(|line| line.clip(width)).collect()
}

/// Draws the boards, the first line of which will be row `top`, and notes where each one is.
fn arrange(
    panels: &mut [Panel; 2],
    boards: &[Board],
    layout: &Layout,
    (focus, overlay): &(usize, Overlay),
    top: usize,
) -> Vec<Line> {
    let (mut lines, nothing) = (Vec::<Line>::new(), Overlay::default());
    for (index, (panel, board)) in panels.iter_mut().zip(boards).enumerate() {
        let (left, first) = match layout.arrangement {
            Arrangement::SideBySide => (index * (layout.width() + GAP), 0),
            Arrangement::Stacked | Arrangement::Alone => (0, lines.len()),
        };
        panel.placed = Some(((left, top + first), *layout))
            .filter(|_| layout.arrangement != Arrangement::Alone || index == *focus);
        if panel.placed.is_some() {
            let drawn =
                panel.lines(board, layout, if index == *focus { overlay } else { &nothing });
            lines.resize(first + layout.height(), Line::default());
            for (line, part) in lines[first..].iter_mut().zip(drawn) {
                *line = std::mem::take(line).beside(left, part);
            }
        }
    }
    lines
}

impl Stage {
    /// With no cursor placed yet.
    pub fn new(screen: Screen) -> Self {
        Self { screen, refusal: None, panels: Default::default(), heading: Direction::Right }
    }

    /// Readies for another scene. A cursor is not carried over to other boards, where it would
    /// show where a ship was placed; and it goes to the cell that a hint suggests.
    pub fn change_scene(&mut self, old: Option<&GameView>, new: &GameView) {
        let titles = |scene: &GameView| {
            scene.boards.iter().map(|board| board.title.clone()).collect::<Vec<_>>()
        };
        if old.map(titles) != Some(titles(new)) {
            (self.panels, self.heading) = (Default::default(), Direction::Right);
        }
        for (panel, board) in self.panels.iter_mut().zip(&new.boards) {
            panel.cursor = board.heat.as_ref().and_then(|heat| heat.suggested).or(panel.cursor);
        }
        self.refusal = None;
    }

    /// Draws a whole frame. If the messages do not all fit, the oldest give way.
    pub fn draw(&mut self, scene: &GameView, chrome: &Chrome) -> io::Result<()> {
        let (width, height) = self.screen.size();
        // The heading, the prompt and the keys take a line each.
        let room = height.saturating_sub(3);
        let layout =
            Layout::choose(&scene.boards, width, room.saturating_sub((height / 6).clamp(1, 4)));
        let is_partial = layout.cols.min(layout.rows) < scene.boards[0].rules.size().side();
        let mut lines = vec![Line::new(&scene.heading, style::STRONG)];
        let can_switch =
            layout.arrangement == Arrangement::Alone || is_partial && chrome.prompt.is_some();
        if can_switch && scene.boards.len() > 1 {
            lines[0] = lines[0]
                .clone()
                .then("   ", style::PLAIN)
                .beside(0, Line::keys(&tr!("keys-other-board")));
        }
        lines.extend(arrange(&mut self.panels, &scene.boards, &layout, &chrome.focus, 1));

        // A refusal matters most, then what has happened, then what the cursor rests on.
        let wrapped = |(text, style): &(String, Style)| style::wrap(text, *style, width);
        let mut messages: Vec<Line> = scene.messages.iter().flat_map(wrapped).collect();
        let left = (room + 1).saturating_sub(lines.len());
        match (&self.refusal, &chrome.said) {
            (Some(refusal), _) => {
                messages.extend(style::wrap(refusal, style::WARNING.bold(), width))
            }
            (None, Some(said))
                if scene.is_secret || messages.len() + wrapped(said).len() <= left =>
            {
                messages.extend(wrapped(said))
            }
            _ => {}
        }
        let shown = left.min(MESSAGE_LINES.max(messages.len()));
        messages.drain(..messages.len().saturating_sub(shown));
        if messages.len() < shown {
            messages.insert(0, Line::default());
        }
        messages.resize(shown, Line::default());
        lines.extend(messages);

        let caret = chrome.prompt.as_ref().map(|prompt| (prompt.width(), lines.len()));
        let mut keys = chrome.keys.as_str();
        while let Some((fewer, _)) =
            keys.rsplit_once("  ").filter(|_| Line::keys(keys).width() > width)
        {
            keys = fewer;
        }
        lines.extend([chrome.prompt.clone().unwrap_or_default(), Line::keys(keys)]);
        self.screen.draw(&lines, caret)
    }
}
