//! A person at the keyboard, or a script in their place.

use super::{Host, Move, Player, Stop};
use crate::game::Game;

/// A player whose moves come from the host's interface.
pub struct Person;

impl Player for Person {
    /// A person's slips cost nothing, because the host asks again before the loop sees them.
    fn choose(&mut self, game: &Game, host: &mut dyn Host) -> Result<Move, Stop> {
        host.ask_person(game)
    }
}
