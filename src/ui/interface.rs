//! What a game needs of whichever interface it is played on.

use super::Console;
use super::input::{Question, Reply};
use super::json::JsonLines;
use super::plain::LineInterface;
use super::tui::FullScreen;
use super::view::{GameView, PlacingView};
use crate::game::Rules;
use crate::play::{Awaited, Stop};
use crate::seats::Seats;
use crate::shooter::Level;

/// A way to show a game to a person, and to take their answers.
pub trait Interface {
    /// The console underneath, for notes.
    fn console(&mut self) -> &mut Console;

    /// Hears that a game is about to be placed, resumed or replayed. Only a program needs telling.
    fn begin(&mut self, _rules: &Rules, _seats: &Seats) -> Result<(), Stop> {
        Ok(())
    }

    /// Shows a game until the other side is ready.
    fn wait(&mut self, view: &GameView, awaited: &mut dyn Awaited) -> Result<(), Stop>;

    /// Shows what a question is about, and waits for one reply to it.
    fn ask(&mut self, question: &Question) -> Result<Reply, Stop>;

    /// Shows the help page, before a game or in the middle of one.
    fn show_rules(&mut self, rules: &Rules) -> Result<(), Stop>;

    /// Shows a whole fleet. Between two people it is then hidden, and the keyboard changes hands.
    fn show_placed(&mut self, view: &PlacingView) -> Result<(), Stop>;

    /// Shows how a game ended, and finds out what should follow it.
    fn show_end(&mut self, view: &GameView) -> Result<AfterGame, Stop>;
}

/// What a person wants once a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterGame {
    PlayAgain,
    /// Another game, against a stronger level.
    PlayLevel(Level),
    Menu,
    Leave,
}

/// JSON lines if they were asked for, the full screen at a keyboard, and the line interface elsewhere.
pub fn open_interface(console: &mut Console) -> Box<dyn Interface + '_> {
    if console.is_json() {
        Box::new(JsonLines::new(console))
    } else if console.has_full_screen() {
        Box::new(FullScreen::new(console))
    } else {
        Box::new(LineInterface::new(console))
    }
}
