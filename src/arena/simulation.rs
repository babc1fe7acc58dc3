//! Has one shooter sink one fleet, with nobody firing back.

use std::io;
use std::time::{Duration, Instant};

use crate::game::{Fleet, Game, OwnBoard, Side};
use crate::play::{self, Bot, Computer, Nobody, Player, Players};
use crate::protocol::{BotClient, Forfeit};
use crate::seed::Seed;
use crate::shooter::Level;

/// The forfeits in a row after which a bot is not started again.
const STRIKES: usize = 3;

/// How one shooter did against one fleet.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trial {
    /// Its score. A forfeit counts as every cell of the board.
    pub shots: usize,
    pub forfeit: Option<Forfeit>,
    /// How many shots it chose, legal or not.
    pub answers: usize,
    /// The time that it took over those.
    pub thinking: Duration,
}

/// A bot that is being measured on one fleet after another.
pub struct BotRun {
    client: BotClient,
    /// Its latest forfeits, with no clean game between them.
    strikes: Vec<Forfeit>,
    /// Whether the latest game was really played, and not forfeited unseen.
    has_played_latest: bool,
}

/// Has one of flota's levels sink a fleet.
pub fn level_trial(level: Level, seed: Seed, fleet: Fleet) -> Trial {
    let start = Instant::now();
    let shots = shots_fired(&mut Computer::new(level, seed), fleet);
    Trial { shots, forfeit: None, answers: shots, thinking: start.elapsed() }
}

/// Plays a solo game to its end, and counts the shots.
fn shots_fired(player: &mut dyn Player, fleet: Fleet) -> usize {
    let mut game = Game::solo(fleet.rules());
    let players = Players { one: player, two: &mut Nobody };
    play::run_unwatched(&mut game, players, &mut OwnBoard::new(fleet));
    game.seen_by(Side::One).shots().len()
}

impl BotRun {
    /// Starts with a clean record.
    pub fn new(client: BotClient) -> Self {
        Self { client, strikes: Vec::new(), has_played_latest: false }
    }

    /// Has the bot sink a fleet. It fails if the bot must be started afresh and cannot be.
    pub fn trial(&mut self, fleet: Fleet) -> io::Result<Trial> {
        let every_cell = fleet.rules().size().area();
        self.has_played_latest = self.strikes.len() < STRIKES;
        if !self.has_played_latest {
            let forfeit = self.strikes.last().copied();
            return Ok(Trial { shots: every_cell, forfeit, ..Trial::default() });
        }

        self.client.begin_game(fleet.rules())?;
        let mut shots = shots_fired(&mut Bot(&mut self.client), fleet);
        let exchange = self.client.exchange();
        match exchange.forfeit {
            Some(forfeit) => {
                self.strikes.push(forfeit);
                shots = every_cell;
            }
            None => self.strikes.clear(),
        }
        Ok(Trial {
            shots,
            forfeit: exchange.forfeit,
            answers: exchange.answers,
            thinking: exchange.thinking,
        })
    }

    /// The lines of the latest game. `None` if it was forfeited without being played.
    pub fn transcript(&self) -> Option<&str> {
        self.has_played_latest.then_some(&self.client.exchange().transcript)
    }
}
