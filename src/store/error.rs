//! What can go wrong with a file, typed so that it can be told in either language.

use std::io;
use std::path::{Path, PathBuf};

use super::ChoiceError;
use crate::game::notation::NotationError;
use crate::game::{MoveError, PlacementError, RulesError, Size};
use crate::life::PatternError;
use crate::text::{excerpt, whole_number};

/// A failure, with the file that it concerns.
#[derive(Debug)]
pub enum StoreError {
    Read(PathBuf, io::Error),
    Write(PathBuf, io::Error),
    /// The file has more than this many bytes.
    TooLarge(PathBuf, usize),
    /// A log that is wrong at a line.
    Log(PathBuf, usize, Damage),
    /// A settings file that is wrong at a line.
    Settings(PathBuf, usize, Damage),
    /// A Life pattern that is refused at a line.
    Pattern(PathBuf, usize, PatternError),
    BadGzip(PathBuf),
    /// A sound log that stops, after this many rows, before its game is over.
    Unfinished(PathBuf, usize),
    /// The platform names no data directory.
    NoHome,
}

/// What is wrong at a line of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    NoHeader,
    NoRows,
    MissingColumn(&'static str),
    NewerFormat(u64),
    /// A column or key holds something that it cannot.
    Value {
        name: &'static str,
        found: String,
    },
    /// A column holds something other than the rules and the rows above make it.
    Contradicts {
        column: &'static str,
        found: String,
        expected: String,
    },
    Notation(NotationError),
    Rules(RulesError, Size),
    Fleet(PlacementError),
    Move(MoveError),
    /// A game is said to end where the rules go on.
    EarlyEnd,
    SeveralGames,
    /// Not TOML.
    Syntax(String),
    UnknownKey(String),
    RepeatedKey(&'static str),
    Choice(ChoiceError),
}

impl StoreError {
    /// For `map_err` on a read of `path`.
    pub(super) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Read(path.into(), error)
    }

    /// For `map_err` on a write to `path`.
    pub(super) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Write(path.into(), error)
    }

    /// Whether the trouble is only that there is no such file.
    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Read(_, error) if error.kind() == io::ErrorKind::NotFound)
    }
}

impl Damage {
    /// Checks a file's `format` against the newest that this release knows.
    pub(super) fn check_format(found: &str, newest: u64) -> Result<(), Self> {
        match whole_number(found) {
            Some(format) if format > newest => Err(Self::NewerFormat(format)),
            Some(1..) => Ok(()),
            _ => Err(Self::Value { name: "format", found: excerpt(found) }),
        }
    }
}
