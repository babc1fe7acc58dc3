//! A game against a friend's computer, in which each side answers the shots at its own fleet.

use std::time::{Duration, Instant};

use super::{Awaited, Boards, Host, Move, Player, Players, Stop, run};
use crate::game::{Answer, Cell, EndReason, Fleet, Game, OwnBoard, Side, notation};
use crate::network::{Expected, Link, Secret, check_reveal, lines};
use crate::protocol::lines as bot_lines;
use crate::shooter::is_plausible;

/// How long the other side has to reveal its fleet, once the game is over.
const REVEAL_WITHIN: Duration = Duration::from_secs(20);

/// The person at this keyboard, whose moves go out over the link.
struct Local<'a> {
    link: &'a Link,
}

/// The person at the other end, whose moves come in over it.
struct Remote<'a> {
    link: &'a Link,
}

/// Our own board, and the other side's word for theirs.
struct LinkedBoards<'a> {
    link: &'a Link,
    own_side: Side,
    own_board: OwnBoard,
}

/// A wait for something to come over a link.
pub struct LinkWait<'a> {
    link: &'a Link,
    expected: Expected,
    /// How long the other side has. `None` is for ever.
    limit: Option<Duration>,
    started: Instant,
}

/// Plays a whole game, from the commitments to the reveals, and returns the other side's fleet.
/// If that side has cheated, the game ends by saying so, and there is no fleet to trust.
pub fn run_linked(
    game: &mut Game,
    link: &Link,
    own_side: Side,
    secret: &Secret,
    host: &mut dyn Host,
) -> Result<Option<Fleet>, Stop> {
    link.send(&format!("commit {}", secret.commitment()))?;
    let first_line = next_line(link, game, host, None)?.unwrap_or_default();
    let own_reveal = format!("reveal {}", secret.text());
    let Some(commitment) = lines::read_commitment(&first_line) else {
        game.convict(own_side.other());
        link.send(&own_reveal)?;
        return Ok(None);
    };

    let players = match own_side {
        Side::One => Players { one: &mut Local { link }, two: &mut Remote { link } },
        Side::Two => Players { one: &mut Remote { link }, two: &mut Local { link } },
    };
    let own_board = OwnBoard::new(secret.fleet().clone());
    run(game, players, &mut LinkedBoards { link, own_side, own_board }, host)?;

    link.send(&own_reveal)?;
    if game.ending().is_some_and(|ending| ending.reason == EndReason::Cheat) {
        return Ok(None);
    }
    // Nobody is told who has won until the answers have been checked.
    let reveal = next_line(link, &game.before_ending(), host, Some(REVEAL_WITHIN))?;
    let fleet = reveal.and_then(|line| check_reveal(&line, commitment, game.seen_by(own_side)));
    if fleet.is_none() {
        game.convict(own_side.other());
        return Ok(None);
    }
    // A game that has been filed cannot be resumed, so our reveal must get there first.
    let limit = Some(link.receipt_patience());
    wait_for(link, Expected::Receipt, &game.before_ending(), host, limit)?;
    Ok(fleet)
}

/// The other side's next line, while the host shows a game. `None` if it took longer than a limit.
fn next_line(
    link: &Link,
    game: &Game,
    host: &mut dyn Host,
    limit: Option<Duration>,
) -> Result<Option<String>, Stop> {
    wait_for(link, Expected::Line, game, host, limit)?;
    Ok(link.take_line()?)
}

/// Has the host show a game until something has come, or a limit has passed.
fn wait_for(
    link: &Link,
    expected: Expected,
    game: &Game,
    host: &mut dyn Host,
    limit: Option<Duration>,
) -> Result<(), Stop> {
    if link.wait_for(expected, Duration::ZERO) {
        return Ok(());
    }
    host.wait(game, &mut LinkWait { limit, ..LinkWait::new(link, expected) })
}

/// The move that a line makes, if the rules allow it now.
fn read_move(line: &str, game: &Game) -> Option<Move> {
    if lines::is_resign(line) {
        return Some(Move::Resign);
    }
    let fire = Move::Fire(lines::read_fire(line, game.rules().size())?);
    fire.check(game).is_ok().then_some(fire)
}

impl Player for Local<'_> {
    /// In a resumed game, the moves that were sent before are made again without asking.
    fn choose(&mut self, game: &Game, host: &mut dyn Host) -> Result<Move, Stop> {
        let chosen = match self.link.line_sent_before() {
            Some(line) => read_move(&line, game).unwrap_or(Move::Resign),
            None => host.ask_person(game)?,
        };
        match &chosen {
            Move::Fire(cells) => {
                self.link.send(&format!("fire {}", notation::write_cells(cells)))?
            }
            Move::Resign => self.link.send("resign")?,
            Move::Hint(_) | Move::Forfeit | Move::Cheat => {}
        }
        Ok(chosen)
    }
}

impl Player for Remote<'_> {
    /// The other flota asks again after a slip, so any line but a legal move is cheating.
    fn choose(&mut self, game: &Game, host: &mut dyn Host) -> Result<Move, Stop> {
        let line = next_line(self.link, game, host, None)?.unwrap_or_default();
        Ok(read_move(&line, game).unwrap_or(Move::Cheat))
    }
}

impl Boards for LinkedBoards<'_> {
    /// An answer from the other side is believed for now, unless no fleet could give it.
    fn answer(
        &mut self,
        game: &Game,
        cell: Cell,
        host: &mut dyn Host,
    ) -> Result<Option<Answer>, Stop> {
        if game.turn().side != self.own_side {
            let answer = self.own_board.answer(cell);
            self.link.send(&bot_lines::answer(cell, answer))?;
            return Ok(Some(answer));
        }
        let line = next_line(self.link, game, host, None)?.unwrap_or_default();
        let answer = lines::read_answer(&line, cell, game.rules());
        Ok(answer.filter(|&answer| is_plausible(game.seen_by(self.own_side), cell, answer)))
    }
}

impl<'a> LinkWait<'a> {
    /// Waits for as long as it takes.
    pub fn new(link: &'a Link, expected: Expected) -> Self {
        Self { link, expected, limit: None, started: Instant::now() }
    }
}

impl Awaited for LinkWait<'_> {
    /// A side that has not been reached is never late with a line, since we may be the ones who
    /// were away.
    fn is_ready(&mut self, patience: Duration) -> bool {
        if self.expected == Expected::Line && !self.link.has_been_connected() {
            self.started = Instant::now();
        }
        let has_come = self.link.wait_for(self.expected, patience);
        has_come || self.limit.is_some_and(|limit| self.started.elapsed() > limit)
    }

    /// Before the greeting there is no connection to lose, and after the reveals none is needed.
    fn is_cut_off(&self) -> bool {
        self.expected == Expected::Line && !self.link.is_connected()
    }
}
