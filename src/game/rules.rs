//! The three rule sets, and the board and fleet that a game is played with.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{NoRoom, Size};

/// Which game is played. One engine plays all three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum RuleSet {
    /// One-cell ships, and a miss tells the distance to the nearest.
    Sonar,
    /// Long ships that may not touch.
    Barquitos,
    /// Long ships that may.
    Classic,
}

/// A rule set with a board, and a fleet that is within the limits for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    set: RuleSet,
    size: Size,
    lengths: Vec<u8>,
}

/// Why there can be no game with some settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesError {
    /// There are no ships, or more than `most`.
    ShipCount { most: usize },
    /// A ship has no cells, or more than `most`.
    ShipLength { most: usize },
    /// The fleet covers more than half the board.
    Crowded { cells: usize, most: usize },
    /// The ships cannot all be laid out.
    NoRoom(NoRoom),
}

impl Rules {
    /// The most ships in a fleet of long ships.
    pub const MAX_FLEET: usize = 26;
    /// The turns that a person has against the computer under sonar rules.
    pub const SONAR_TURNS: usize = 100;

    /// Checks the limits. Whether the ships can be laid out takes a search: see [`Rules::with_room`].
    pub fn new(set: RuleSet, size: Size, lengths: &[u8]) -> Result<Self, RulesError> {
        let half = Self::most_cells(size);
        let (most_ships, longest) =
            if set == RuleSet::Sonar { (half, 1) } else { (Self::MAX_FLEET, size.side()) };
        if !(1..=most_ships).contains(&lengths.len()) {
            return Err(RulesError::ShipCount { most: most_ships });
        }
        if lengths.iter().any(|&length| !(1..=longest).contains(&length.into())) {
            return Err(RulesError::ShipLength { most: longest });
        }
        let cells = lengths.iter().copied().map(usize::from).sum();
        if cells > half {
            return Err(RulesError::Crowded { cells, most: half });
        }
        let mut lengths = lengths.to_vec();
        lengths.sort_by(|a, b| b.cmp(a));
        Ok(Self { set, size, lengths })
    }

    /// The most cells that a fleet may cover: half the board.
    pub fn most_cells(size: Size) -> usize {
        size.area() / 2
    }

    /// Sonar rules with a number of ships.
    pub fn sonar(size: Size, ships: usize) -> Result<Self, RulesError> {
        Self::new(RuleSet::Sonar, size, &vec![1; ships.min(size.area())])
    }

    /// A rule set's own board and fleet.
    pub fn standard(set: RuleSet) -> Self {
        let lengths = match set {
            RuleSet::Sonar => vec![1; 5],
            RuleSet::Barquitos => vec![5, 4, 3, 3, 2, 2, 1, 1],
            RuleSet::Classic => vec![5, 4, 3, 3, 2],
        };
        Self { set, size: Size::STANDARD, lengths }
    }

    /// Which game this is.
    pub fn set(&self) -> RuleSet {
        self.set
    }

    /// The board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The length of each ship, longest first.
    pub fn lengths(&self) -> &[u8] {
        &self.lengths
    }

    /// Whether a miss tells a distance.
    pub fn tells_distance(&self) -> bool {
        self.set == RuleSet::Sonar
    }

    /// The cells of water that must lie between two ships: 1 where they may not touch, or 0.
    pub fn margin(&self) -> usize {
        (self.set == RuleSet::Barquitos).into()
    }

    /// The turns that player 1 has to win in, if there is a limit.
    pub fn turn_limit(&self, against_computer: bool) -> Option<usize> {
        (self.tells_distance() && against_computer).then_some(Self::SONAR_TURNS)
    }
}
