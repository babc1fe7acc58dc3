//! A world: live cells, a rule, and either a board or the unbounded plane.

use rand::RngExt;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::cells::TILE_WIDTH;
use super::{Area, Cells, PatternError, Rule, RuleSpec};
use crate::seed::Random;

/// A width and a height, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extent {
    pub width: i64,
    pub height: i64,
}

/// A bounded grid about the origin, with dead edges or wrapped into a torus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    extent: Extent,
    wraps: bool,
}

/// What lies beyond a world's edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Edges {
    Dead,
    Wrap,
    None,
}

/// One generation. Every live cell is on the board, if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    spec: RuleSpec,
    cells: Cells,
}

/// Changes to a world that someone has asked for. The rest is kept.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reshape {
    pub spec: Option<RuleSpec>,
    pub size: Option<Extent>,
    pub edges: Option<Edges>,
}

impl Board {
    /// The longest side, as in Golly.
    pub const MAX_SIDE: i64 = 2_000_000_000;

    /// `None` unless both sides are from 1 to [`Board::MAX_SIDE`].
    pub fn new(extent: Extent, wraps: bool) -> Option<Self> {
        [extent.width, extent.height]
            .iter()
            .all(|side| (1..=Self::MAX_SIDE).contains(side))
            .then_some(Self { extent, wraps })
    }

    /// Where it lies.
    pub fn area(self) -> Area {
        Area::centred(self.extent)
    }

    /// What lies beyond it.
    fn edges(self) -> Edges {
        if self.wraps { Edges::Wrap } else { Edges::Dead }
    }

    /// Whether it is a torus.
    pub fn wraps(self) -> bool {
        self.wraps
    }
}

impl Reshape {
    /// The edges asked for, by themselves or in the rule.
    fn edges(&self) -> Option<Edges> {
        self.edges.or(self.spec.and_then(|spec| Some(spec.board?.edges())))
    }

    /// The same rule and edges, for a world that has its size already.
    pub fn without_size(&self) -> Self {
        Self {
            spec: self.spec.map(|spec| RuleSpec { board: None, ..spec }),
            size: None,
            edges: self.edges(),
        }
    }

    /// The size asked for, by itself or in the rule.
    pub fn extent(&self) -> Option<Extent> {
        self.size.or(self.spec.and_then(|spec| Some(spec.board?.extent)))
    }
}

impl World {
    /// The longest side of a random world, whose RLE is then still small enough to be read back.
    pub const MAX_RANDOM_SIDE: i64 = 8192;

    /// Refuses cells that are off the board. They are never clipped.
    pub fn new(spec: RuleSpec, cells: Cells) -> Result<Self, PatternError> {
        match (spec.board, cells.bounds()) {
            (Some(board), Some(live)) if !board.area().contains(live) => {
                Err(PatternError::DoesNotFit(live.extent, board))
            }
            _ => Ok(Self { spec, cells }),
        }
    }

    /// A board with dead edges on which each cell is alive by a chance from 0 to 1.
    pub fn random(extent: Extent, density: f64, random: &mut Random) -> Result<Self, PatternError> {
        let small = extent.width.max(extent.height) <= Self::MAX_RANDOM_SIDE;
        let board =
            Board::new(extent, false).filter(|_| small).ok_or(PatternError::RandomTooLarge)?;
        let (Area { left, top, .. }, mut cells) = (board.area(), Cells::default());
        for y in 0..extent.height {
            for x in (0..extent.width).step_by(TILE_WIDTH as usize) {
                let bits = (0..TILE_WIDTH.min(extent.width - x))
                    .map(|bit| u64::from(random.random_bool(density)) << bit);
                cells.add_word(left + x, top + y, bits.sum())?;
            }
        }
        Self::new(RuleSpec { rule: Rule::LIFE, board: Some(board) }, cells)
    }

    /// The rule, and the board if there is one.
    pub fn spec(&self) -> RuleSpec {
        self.spec
    }

    /// The live cells.
    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    /// Gives the cells up.
    pub fn into_cells(self) -> Cells {
        self.cells
    }

    /// What a picture of it covers: the whole board, or on the plane the live cells' box.
    pub fn frame(&self) -> Area {
        self.spec.board.map(Board::area).or_else(|| self.cells.bounds()).unwrap_or_default()
    }

    /// Applies some changes. On a board of a new size the live cells are centred.
    pub fn reshaped(self, change: &Reshape) -> Result<Self, PatternError> {
        let old_extent = self.spec.board.map(|board| board.extent);
        let edges = change.edges().or(self.spec.board.map(Board::edges));
        let board = match (edges, change.extent().or(old_extent)) {
            (Some(Edges::None), _) | (None, None) => None,
            (Some(_), None) => return Err(PatternError::NoSize),
            (edges, Some(extent)) => Board::new(extent, edges == Some(Edges::Wrap)),
        };
        let cells = match self.cells.bounds() {
            Some(live)
                if change.size.is_some()
                    || change.extent().is_some_and(|new| Some(new) != old_extent) =>
            {
                let centred = Area::centred(live.extent);
                self.cells.shifted(centred.left - live.left, centred.top - live.top)?
            }
            _ => self.cells,
        };
        Self::new(RuleSpec { rule: change.spec.unwrap_or(self.spec).rule, board }, cells)
    }
}
