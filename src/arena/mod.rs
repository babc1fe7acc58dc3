//! Measuring shooters: flota's own levels, and other programs through the bot protocol.

mod adviser;
mod contender;
mod process;
mod protocol;

use std::time::{Duration, Instant};

pub use adviser::{BotServer, ProtocolError, Reply};
pub use contender::{BotClient, Forfeit};
pub use process::split_command;

use crate::game::{Draft, OwnBoard, PlacementError, Rules};
use crate::seed::{Seed, Stream};
use crate::shooter::{Level, Shooter};

/// A numbered series of random fleets, the same for every shooter.
pub struct Series {
    pub seed: Seed,
    empty: Draft,
    /// Found out once, since finding it out is the slowest part of a crowded game.
    is_crowded: bool,
}

/// How one shooter did against one fleet.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trial {
    /// Its score. A forfeit counts as every cell of the board.
    pub shots: usize,
    pub forfeit: Option<Forfeit>,
    /// The shots that it chose, and the time that it took over them.
    pub answered: usize,
    pub thinking: Duration,
}

impl Series {
    /// The series that a seed gives.
    pub fn new(rules: &Rules, seed: Seed) -> Self {
        let empty = Draft::new(rules);
        Self { seed, is_crowded: empty.is_crowded(&mut seed.stream(Stream::Fleet, 0)), empty }
    }

    /// A game's fleet. Each game has its own seed, so the order of playing them makes no difference.
    pub fn waters(&self, game: u64) -> Result<OwnBoard, PlacementError> {
        let fill = if self.is_crowded { Draft::fill_crowded } else { Draft::fill };
        fill(&self.empty, &mut self.seed.child(game).stream(Stream::Fleet, 0)).map(OwnBoard::new)
    }

    /// Has a level sink a game's fleet.
    pub fn play(&self, level: Level, game: u64) -> Result<Trial, PlacementError> {
        let (mut waters, shooter) =
            (self.waters(game)?, Shooter::new(level, self.seed.child(game)));
        let start = Instant::now();
        while !waters.is_sunk() {
            waters.fire(shooter.aim(waters.grid()).cell).expect("a level never repeats a shot");
        }
        let shots = waters.grid().shots().len();
        Ok(Trial { shots, forfeit: None, answered: shots, thinking: start.elapsed() })
    }
}
