//! The ways in which a command stops short, and the exit code of each.

use std::io;

use crate::game::PlacementError;
use crate::life::PatternError;
use crate::store::{ChoiceError, StoreError};
use crate::ui::{Explain, Stop, modes, tr};

/// What a command returns.
pub type Outcome<T = ()> = Result<T, Failure>;

/// The exit codes that scripts rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Exit {
    Done = 0,
    Failed = 1,
    Usage = 2,
    InputEnded = 3,
    LogsLeftOut = 4,
    Interrupted = modes::INTERRUPTED,
}

/// Why a command did not simply finish.
#[derive(Debug)]
pub enum Failure {
    /// Something could not be done.
    Failed(String),
    /// The command line, or a setting, is refused.
    Usage(String),
    /// A report was printed without this many damaged logs.
    LogsLeftOut(usize),
    Stopped(Stop),
}

impl Failure {
    /// The exit code, and what to say. Leaving on purpose, or a reader that has seen enough, is no error.
    pub fn verdict(self) -> (Exit, Option<String>) {
        let (exit, message) = match self {
            Self::Stopped(Stop::Quit) => return (Exit::Done, None),
            Self::Stopped(Stop::Interrupted) => return (Exit::Interrupted, None),
            Self::Stopped(Stop::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
                return (Exit::Done, None);
            }
            Self::Stopped(Stop::Output(error)) => {
                (Exit::Failed, tr!("cannot-print", cause = error.explain()))
            }
            Self::Stopped(Stop::Input(error)) => {
                (Exit::Failed, tr!("cannot-read-input", cause = error.explain()))
            }
            Self::Stopped(Stop::EndlessLine) => (Exit::Failed, tr!("endless-line")),
            Self::Stopped(Stop::InputEnded) => (Exit::InputEnded, tr!("input-ended")),
            Self::Failed(message) => (Exit::Failed, message),
            Self::Usage(message) => (Exit::Usage, message),
            Self::LogsLeftOut(count) => (Exit::LogsLeftOut, tr!("logs-left-out", count = count)),
        };
        (exit, Some(format!("flota: {message}")))
    }
}

impl From<Stop> for Failure {
    /// The dialogue did not go on.
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl From<io::Error> for Failure {
    /// A bare I/O error is from printing. Those of files come as a [`StoreError`].
    fn from(error: io::Error) -> Self {
        Self::Stopped(error.into())
    }
}

impl From<StoreError> for Failure {
    /// A missing or faulty file, or a disk error.
    fn from(error: StoreError) -> Self {
        Self::Failed(error.explain())
    }
}

impl From<ChoiceError> for Failure {
    /// A refused setting.
    fn from(why: ChoiceError) -> Self {
        Self::Usage(why.explain())
    }
}

impl From<PlacementError> for Failure {
    /// A fleet that the settings leave no room for.
    fn from(why: PlacementError) -> Self {
        Self::Usage(why.explain())
    }
}

impl From<PatternError> for Failure {
    /// A world that has outgrown its limit.
    fn from(why: PatternError) -> Self {
        Self::Failed(why.explain())
    }
}

impl From<clap::Error> for Failure {
    /// Wrong usage.
    fn from(error: clap::Error) -> Self {
        Self::Usage(error.explain())
    }
}
