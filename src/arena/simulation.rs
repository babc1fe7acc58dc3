//! Has one shooter sink one fleet, with nobody firing back.

use std::io;
use std::time::{Duration, Instant};

use super::BotRun;
use crate::game::{Fleet, Game, OwnBoard, Side};
use crate::play::{self, Computer, Nobody, Player, Players};
use crate::protocol::Forfeit;
use crate::seed::Seed;
use crate::shooter::{Level, Memory};

/// How one shooter did against one fleet.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trial {
    /// Its score. A forfeit counts as every cell of the board.
    pub shots: usize,
    pub forfeit: Option<Forfeit>,
    /// How many shots it chose, legal or not.
    pub replies: usize,
    /// The time that it took over those.
    pub thinking: Duration,
}

/// Has one of flota's levels sink a fleet, after those that it remembers.
pub fn level_trial(level: Level, seed: Seed, memory: &Memory, fleet: Fleet) -> Trial {
    let start = Instant::now();
    let mut computer = Computer::new(level, seed).remembering(fleet.rules(), memory);
    let shots = shots_fired(&mut computer, fleet);
    Trial { shots, forfeit: None, replies: shots, thinking: start.elapsed() }
}

/// Has a bot sink a fleet. It fails if the bot must be started afresh and cannot be.
pub fn bot_trial(bot: &mut BotRun, fleet: Fleet) -> io::Result<Trial> {
    let every_cell = fleet.rules().size().area();
    bot.begin_game(fleet.rules())?;
    let fired = shots_fired(bot.player().as_mut(), fleet);
    let exchange = bot.client().exchange();
    let shots = if exchange.forfeit.is_some() { every_cell } else { fired };
    let mut trial = Trial { shots, forfeit: exchange.forfeit, ..Trial::default() };
    if !bot.is_out() {
        trial.replies = exchange.replies;
        trial.thinking = exchange.thinking;
    }
    Ok(trial)
}

/// Plays a solo game to its end, and counts the shots.
fn shots_fired(player: &mut dyn Player, fleet: Fleet) -> usize {
    let mut game = Game::solo(fleet.rules());
    let players = Players { one: player, two: &mut Nobody };
    play::run_unwatched(&mut game, players, &mut OwnBoard::new(fleet));
    game.seen_by(Side::One).shots().len()
}
