//! The referee's side of the protocol: plays fleets against a bot, and rules on its faults.

use std::io;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use strum::IntoStaticStr;

use super::process::Process;
use super::{Trial, protocol};
use crate::game::OwnBoard;
use crate::text::{InputLine, MAX_LINE, printable};

/// The forfeits in a row after which a bot is not started again.
const STRIKES: usize = 3;

/// What a bot did to lose a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Forfeit {
    Repeat,
    Nonsense,
    Exit,
    Timeout,
}

/// A bot that is being measured. One copy plays the games in order, so it may learn as it goes.
pub struct BotClient {
    words: Vec<String>,
    timeout: Duration,
    process: Option<Process>,
    /// Lines that go out with the next `fire`.
    unsent: String,
    /// Its latest forfeits with no clean game between them.
    strikes: Vec<Forfeit>,
    transcript: String,
}

impl BotClient {
    /// Starts the bot, so that a command that cannot run fails before any game is played.
    pub fn start(words: Vec<String>, timeout: Duration) -> io::Result<Self> {
        let process = Some(Process::start(&words)?);
        Ok(Self {
            words,
            timeout,
            process,
            unsent: String::new(),
            strikes: Vec::new(),
            transcript: String::new(),
        })
    }

    /// The exchange of the last game, `>` to the bot and `<` from it. Empty if it was not played.
    pub fn transcript(&self) -> &str {
        &self.transcript
    }

    /// Has the bot sink a fleet. After a forfeit it is started afresh, which may fail.
    pub fn play(&mut self, mut waters: OwnBoard) -> io::Result<Trial> {
        self.transcript.clear();
        let mut trial =
            Trial { forfeit: self.strikes.get(STRIKES - 1).copied(), ..Trial::default() };
        if trial.forfeit.is_none() {
            let mut process =
                self.process.take().map_or_else(|| Process::start(&self.words), Ok)?;
            trial.forfeit = self.sink(&mut process, &mut waters, &mut trial).err();
            match trial.forfeit {
                Some(forfeit) => self.strikes.push(forfeit),
                None => (self.process, self.strikes) = (Some(process), Vec::new()),
            }
        }
        let chart = waters.grid();
        trial.shots =
            if trial.forfeit.is_some() { chart.rules().size().area() } else { chart.shots().len() };
        Ok(trial)
    }

    /// One game's exchange, up to its last ship or the bot's first fault.
    fn sink(
        &mut self,
        process: &mut Process,
        waters: &mut OwnBoard,
        trial: &mut Trial,
    ) -> Result<(), Forfeit> {
        self.tell(&protocol::new_game(waters.grid().rules()));
        while !waters.is_sunk() {
            self.tell("fire");
            let start = Instant::now();
            let line = match process.ask(std::mem::take(&mut self.unsent), self.timeout) {
                Ok(InputLine::Text(line)) => line,
                Ok(InputLine::TooLong | InputLine::Endless) => {
                    format!("(a line of over {MAX_LINE} characters)")
                }
                Err(RecvTimeoutError::Timeout) => return Err(Forfeit::Timeout),
                Err(RecvTimeoutError::Disconnected) => return Err(Forfeit::Exit),
            };
            trial.thinking += start.elapsed();
            trial.answered += 1;
            self.transcript += &format!("< {}\n", printable(&line));
            let cell = protocol::read_shot(&line, waters.grid().rules().size())
                .ok_or(Forfeit::Nonsense)?;
            let shot = waters.fire(cell).map_err(|_| Forfeit::Repeat)?;
            self.tell(&protocol::result(cell, shot.answer));
        }
        Ok(())
    }

    /// Queues a line for the bot.
    fn tell(&mut self, line: &str) {
        self.unsent += &format!("{line}\n");
        self.transcript += &format!("> {line}\n");
    }
}

impl Drop for BotClient {
    /// A bot in good standing hears its last result, and the end of its input.
    fn drop(&mut self) {
        if let Some(process) = self.process.take() {
            process.dismiss(std::mem::take(&mut self.unsent));
        }
    }
}
