//! Every typed error as a sentence that names its cause and the way out.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::tr;
use crate::arena::ProtocolError;
use crate::game::notation::{self, NotationError};
use crate::game::{MoveError, NoRoom, PlacementError, RulesError, Size};
use crate::life::PatternError;
use crate::store::{ChoiceError, Damage, StoreError};
use crate::text::printable;

/// Something that can be told to a person.
pub trait Explain {
    /// In the language being spoken.
    fn explain(&self) -> String;
}

/// A path as it may be shown.
pub fn path_text(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

impl Explain for NotationError {
    /// Gives the range that the board has.
    fn explain(&self) -> String {
        match self {
            Self::Unreadable(text) => tr!("bad-cell", text = text.as_str()),
            Self::Column(text, size) => {
                let last = notation::column_letter(size.side() - 1).to_string();
                tr!("bad-column", text = text.as_str(), last = last, side = size.side())
            }
            Self::Row(text, size) => tr!("bad-row", text = text.as_str(), side = size.side()),
            Self::Crooked(a, b) => tr!("bad-crooked", a = a.to_string(), b = b.to_string()),
        }
    }
}

impl Explain for MoveError {
    /// For a prompt and for a log alike.
    fn explain(&self) -> String {
        match self {
            Self::OffBoard(cell) => tr!("shot-off-board", cell = cell.to_string()),
            Self::Repeated(cell) => tr!("shot-repeated", cell = cell.to_string()),
            Self::GameOver => tr!("shot-game-over"),
        }
    }
}

impl Explain for PlacementError {
    /// Names the ship that is in the way.
    fn explain(&self) -> String {
        match *self {
            Self::OffBoard => tr!("ship-off-board"),
            Self::Surplus(ship) => {
                tr!("ship-surplus", ship = ship.to_string(), length = ship.length())
            }
            Self::WrongLength { given, wanted } => {
                tr!("ship-wrong-length", given = given, wanted = wanted)
            }
            Self::Overlaps(other) => tr!("ship-overlaps", other = other.to_string()),
            Self::Touches(other) => tr!("ship-touches", other = other.to_string()),
            Self::TouchesCorner(other) => tr!("ship-touches-corner", other = other.to_string()),
            Self::Detached(cell) => tr!("ship-detached", cell = cell.to_string()),
            Self::Cramped { cell, length } => {
                tr!("ship-cramped", cell = cell.to_string(), length = length)
            }
            Self::BlocksTheRest => tr!("ship-blocks-rest"),
            Self::Incomplete(missing) => tr!("fleet-incomplete", missing = missing),
            Self::NoRoom(_) => tr!("fleet-no-room-left"),
        }
    }
}

impl Explain for (RulesError, Size) {
    /// The limits depend on the board.
    fn explain(&self) -> String {
        let side = self.1.side();
        match self.0 {
            RulesError::ShipCount { most } => tr!("rules-ship-count", side = side, most = most),
            RulesError::ShipLength { most } => tr!("rules-ship-length", side = side, most = most),
            RulesError::Crowded { cells, most } => {
                tr!("rules-crowded", side = side, cells = cells, most = most)
            }
            RulesError::NoRoom(NoRoom::Impossible) => tr!("rules-impossible", side = side),
            RulesError::NoRoom(NoRoom::NoneFound) => tr!("rules-none-found", side = side),
        }
    }
}

impl Explain for ChoiceError {
    /// The wrong flag gets the name of the right one.
    fn explain(&self) -> String {
        match *self {
            Self::ShipsFor(set) => tr!("choice-ships-for", rules = set.to_string()),
            Self::FleetForSonar => tr!("choice-fleet-for-sonar"),
            Self::Rules(why, size) => (why, size).explain(),
        }
    }
}

impl Explain for Damage {
    /// What follows a file's name and line.
    fn explain(&self) -> String {
        match self {
            Self::NoHeader => tr!("damage-no-header"),
            Self::NoRows => tr!("damage-no-rows"),
            Self::MissingColumn(column) => {
                tr!("damage-missing-column", column = column.to_string())
            }
            Self::NewerFormat(format) => tr!("damage-newer-format", format = format.to_string()),
            Self::Value { name, found } => {
                tr!("damage-value", name = name.to_string(), found = found.as_str())
            }
            Self::Contradicts { column, found, expected } => {
                tr!(
                    "damage-contradicts",
                    column = column.to_string(),
                    found = found.as_str(),
                    expected = expected.as_str()
                )
            }
            Self::Notation(why) => why.explain(),
            Self::Rules(why, size) => (*why, *size).explain(),
            Self::Fleet(why) => why.explain(),
            Self::Move(why) => why.explain(),
            Self::EarlyEnd => tr!("damage-early-end"),
            Self::SeveralGames => tr!("damage-several-games"),
            Self::Syntax(text) => tr!("damage-syntax", text = text.as_str()),
            Self::UnknownKey(key) => tr!("damage-unknown-key", key = key.as_str()),
            Self::RepeatedKey(key) => tr!("damage-repeated-key", key = key.to_string()),
            Self::Choice(why) => why.explain(),
        }
    }
}

impl Explain for StoreError {
    /// Always names the file.
    fn explain(&self) -> String {
        match self {
            Self::Read(path, why) => {
                tr!("cannot-read", path = path_text(path), cause = why.explain())
            }
            Self::Write(path, why) => {
                tr!("cannot-write", path = path_text(path), cause = why.explain())
            }
            Self::TooLarge(path, most) => {
                let limit = if most >> 20 > 0 {
                    format!("{} MiB", most >> 20)
                } else {
                    format!("{} KiB", most >> 10)
                };
                tr!("too-large", path = path_text(path), limit = limit)
            }
            Self::Log(path, line, why) => {
                tr!("at-line", path = path_text(path), line = line, cause = why.explain())
            }
            Self::Settings(path, line, why) => {
                let fault =
                    tr!("at-line", path = path_text(path), line = line, cause = why.explain());
                format!("{fault}\n{}", tr!("mend-settings"))
            }
            Self::Unfinished(path, rows) => {
                tr!("log-unfinished", path = path_text(path), line = rows)
            }
            Self::Pattern(path, line, why) => {
                let fault =
                    tr!("at-line", path = path_text(path), line = line, cause = why.explain());
                if matches!(why, PatternError::DoesNotFit(..)) {
                    format!("{fault} {}", tr!("life-mend-file"))
                } else {
                    fault
                }
            }
            Self::BadGzip(path) => tr!("bad-gzip", path = path_text(path)),
            Self::NoHome => tr!("no-home"),
        }
    }
}

impl Explain for ProtocolError {
    /// One line, to follow the protocol's `error`.
    fn explain(&self) -> String {
        match self {
            Self::NoGame => tr!("bot-no-game"),
            Self::BadStart(line) => tr!("bot-bad-start", line = line.as_str()),
            Self::Malformed(line) => tr!("bot-malformed", line = line.as_str()),
            Self::Rules(why, size) => (*why, *size).explain(),
            Self::Contradiction(line) => tr!("bot-contradiction", line = line.as_str()),
        }
    }
}

impl Explain for io::Error {
    /// The common causes in our words, since the system's are in English on Unix.
    fn explain(&self) -> String {
        match self.kind() {
            ErrorKind::NotFound => tr!("io-not-found"),
            ErrorKind::PermissionDenied => tr!("io-denied"),
            ErrorKind::ReadOnlyFilesystem => tr!("io-read-only"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                tr!("io-full")
            }
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => tr!("io-not-a-folder"),
            ErrorKind::IsADirectory => tr!("io-is-a-folder"),
            _ => self.to_string(),
        }
    }
}
