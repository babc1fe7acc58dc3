//! flota's side of the exchange with a bot: it tells results, asks for shots and notes faults.

use std::io;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use strum::IntoStaticStr;

use super::process::Process;
use super::{BotCommand, lines};
use crate::game::{Answer, Cell, Rules, Size};
use crate::text::{InputLine, MAX_LINE, printable};

/// What a bot did to lose a game. The names are the words that reports use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Forfeit {
    Repeat,
    Nonsense,
    Exit,
    Timeout,
}

/// A bot, for game after game. One copy plays them in order, so it may learn as it goes.
pub struct BotClient {
    command: BotCommand,
    timeout: Duration,
    /// `None` after a forfeit, until the next game starts a fresh copy.
    process: Option<Process>,
    /// Lines that go out with the next question.
    unsent: String,
    exchange: Exchange,
}

/// What has passed between flota and a bot in one game.
#[derive(Debug, Default)]
pub struct Exchange {
    /// Every line, with `>` before those to the bot and `<` before those from it.
    pub transcript: String,
    /// How many questions it answered.
    pub answers: usize,
    /// The time that it took over those answers.
    pub thinking: Duration,
    pub forfeit: Option<Forfeit>,
}

impl BotClient {
    /// Starts the bot, so that a command that cannot run fails before any game is played.
    pub fn start(command: &BotCommand, timeout: Duration) -> io::Result<Self> {
        Ok(Self {
            command: command.clone(),
            timeout,
            process: Some(Process::start(command)?),
            unsent: String::new(),
            exchange: Exchange::default(),
        })
    }

    /// The exchange of the latest game, as far as it has gone.
    pub fn exchange(&self) -> &Exchange {
        &self.exchange
    }

    /// Tells the bot of a new game. After a forfeit it is started afresh, which may fail.
    pub fn begin_game(&mut self, rules: &Rules) -> io::Result<()> {
        if self.process.is_none() {
            self.process = Some(Process::start(&self.command)?);
        }
        self.exchange = Exchange::default();
        self.tell(&lines::new_game(rules));
        Ok(())
    }

    /// Asks for a cell of the board. `None` if the bot has forfeited instead.
    pub fn ask_shot(&mut self, size: Size) -> Option<Cell> {
        let line = self.ask("fire")?;
        let cell = lines::read_shot(&line, size);
        if cell.is_none() {
            self.disqualify(Forfeit::Nonsense);
        }
        cell
    }

    /// Tells the bot what came of its shot.
    pub fn tell_answer(&mut self, cell: Cell, answer: Answer) {
        self.tell(&lines::answer(cell, answer));
    }

    /// Notes that the bot has forfeited this game, and kills it.
    pub fn disqualify(&mut self, forfeit: Forfeit) {
        self.exchange.forfeit = Some(forfeit);
        self.process = None;
        self.unsent.clear();
    }

    /// Sends a question with all that is waiting, and returns the reply. `None` is a forfeit.
    fn ask(&mut self, question: &str) -> Option<String> {
        self.tell(question);
        let start = Instant::now();
        let unsent = std::mem::take(&mut self.unsent);
        let line = match self.process.as_mut()?.ask(unsent, self.timeout) {
            Ok(InputLine::Text(line)) => line,
            Ok(InputLine::TooLong | InputLine::Endless) => {
                format!("(a line of over {MAX_LINE} characters)")
            }
            Err(RecvTimeoutError::Timeout) => {
                self.disqualify(Forfeit::Timeout);
                return None;
            }
            Err(RecvTimeoutError::Disconnected) => {
                self.disqualify(Forfeit::Exit);
                return None;
            }
        };
        self.exchange.thinking += start.elapsed();
        self.exchange.answers += 1;
        self.exchange.transcript += &format!("< {}\n", printable(&line));
        Some(line)
    }

    /// Queues a line that needs no reply.
    fn tell(&mut self, line: &str) {
        self.unsent += &format!("{line}\n");
        self.exchange.transcript += &format!("> {line}\n");
    }
}

impl Drop for BotClient {
    /// A bot in good standing hears its last result, and then the end of its input.
    fn drop(&mut self) {
        if let Some(process) = self.process.take() {
            process.dismiss(std::mem::take(&mut self.unsent));
        }
    }
}
