//! The turn loop. It knows neither a screen nor a file.

use crate::game::{Game, Move, MoveError, Side};
use crate::seed::{Child, Seed};
use crate::shooter::{Aim, Level, Shooter};

/// Who moves for a side.
#[derive(Clone, Copy, Debug)]
pub enum Player {
    Person,
    Computer(Shooter),
}

/// The world around a game: where people's moves come from, and where its events go.
pub trait Host {
    type Error;

    /// The move of the person whose turn it is. An error leaves the game as it stands.
    fn ask(&mut self, game: &Game, refused: Option<MoveError>) -> Result<Move, Self::Error>;

    /// Hears of each move before the next is asked for. `aim` comes with the computer's.
    fn moved(&mut self, game: &Game, aim: Option<Aim>) -> Result<(), Self::Error>;
}

impl Player {
    /// The computer at a level, with a seed of that side's own; or, with no level, a person.
    pub fn new(level: Option<Level>, seed: Seed, side: Side) -> Self {
        let seed = seed.child_for(if side == Side::One {
            Child::FirstShooter
        } else {
            Child::SecondShooter
        });
        level.map_or(Self::Person, |level| Self::Computer(Shooter::new(level, seed)))
    }
}

/// Plays a game from where it stands to its end.
pub fn run<H: Host>(game: &mut Game, players: [Player; 2], host: &mut H) -> Result<(), H::Error> {
    let mut refused = None;
    while game.ending().is_none() {
        let side = game.to_move();
        let aim = match players[side as usize] {
            Player::Person => None,
            Player::Computer(shooter) => Some(shooter.aim(game.seen_by(side))),
        };
        let chosen = match aim {
            Some(aim) => Move::Fire(aim.cell),
            None => host.ask(game, refused)?,
        };
        refused = game.apply(chosen).err();
        if refused.is_none() {
            host.moved(game, aim)?;
        }
    }
    Ok(())
}
