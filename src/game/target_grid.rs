//! What a player knows of the other side's waters: the rules, the shots and their answers.

use super::{Cell, CellSet, Rules, Ship};

/// What the one who fires is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A miss, where misses tell no distance.
    Water,
    /// A sonar miss, with the nearest ship afloat 1 to 9 steps away.
    Near(u8),
    /// A sonar miss, with every ship afloat further than that.
    Far,
    Hit,
    Sunk(Ship),
}

/// The public record of one side's shots. It holds no ship that is still afloat, so whatever is
/// worked out from it cannot cheat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TargetGrid {
    rules: Rules,
    shots: Vec<(Cell, Answer)>,
    unfired: CellSet,
    open_hits: CellSet,
    afloat: Vec<u8>,
}

impl Answer {
    /// The greatest distance that the sonar tells exactly.
    pub const SONAR_RANGE: u8 = 9;

    /// The sonar's mark for a true distance.
    pub fn reading(distance: u8) -> Self {
        if distance <= Self::SONAR_RANGE { Self::Near(distance) } else { Self::Far }
    }

    /// For a sonar miss, the radius within which no ship was afloat.
    pub fn empty_radius(self) -> Option<u8> {
        match self {
            Self::Near(distance) => Some(distance - 1),
            Self::Far => Some(Self::SONAR_RANGE),
            _ => None,
        }
    }

    /// The word for it in logs, reports and the bot protocol.
    pub fn word(self) -> &'static str {
        match self {
            Self::Water | Self::Near(_) | Self::Far => "miss",
            Self::Hit => "hit",
            Self::Sunk(_) => "sunk",
        }
    }
}

impl TargetGrid {
    /// Before the first shot.
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            shots: Vec::new(),
            unfired: CellSet::full(rules.size()),
            open_hits: CellSet::default(),
            afloat: rules.lengths().to_vec(),
        }
    }

    /// Notes an answer, which is taken to be true.
    pub fn record(&mut self, cell: Cell, answer: Answer) {
        self.shots.push((cell, answer));
        self.unfired.clear(cell.into(), 0);
        match answer {
            Answer::Hit => self.open_hits.insert(cell),
            Answer::Sunk(ship) => {
                self.open_hits.clear(ship, 0);
                if let Some(slot) = self.afloat.iter().position(|&l| l == ship.length()) {
                    self.afloat.remove(slot);
                }
            }
            _ => {}
        }
    }

    /// The chart as it stood after its first few shots.
    pub fn after(&self, shots: usize) -> Self {
        let mut chart = Self::new(&self.rules);
        self.shots[..shots].iter().for_each(|&(cell, answer)| chart.record(cell, answer));
        chart
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Oldest first.
    pub fn shots(&self) -> &[(Cell, Answer)] {
        &self.shots
    }

    /// The cells that may still be fired at.
    pub fn unfired(&self) -> CellSet {
        self.unfired
    }

    /// The cells hit on ships that have not sunk.
    pub fn open_hits(&self) -> CellSet {
        self.open_hits
    }

    /// The lengths of the ships afloat, longest first.
    pub fn afloat(&self) -> &[u8] {
        &self.afloat
    }

    /// In the order of sinking.
    pub fn sunk(&self) -> impl Iterator<Item = Ship> {
        self.shots.iter().filter_map(|(_, answer)| match answer {
            Answer::Sunk(ship) => Some(*ship),
            _ => None,
        })
    }

    /// The unfired cells, less those beside a sunk ship where ships may not touch.
    pub fn uncleared(&self) -> CellSet {
        let mut cells = self.unfired;
        self.sunk().for_each(|ship| cells.clear(ship, self.rules.margin()));
        cells
    }
}
