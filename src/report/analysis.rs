//! A finished game's shots, each with its odds and what the coach makes of it.

use serde::{Serialize, Serializer};

use super::export::Format;
use super::field::{Decimal, GameName, Word};
use crate::game::{Cell, Game, Shot, Symmetry};
use crate::shooter::{Coach, Grade, Odds, Verdict};
use crate::store::GameId;

/// One shot, with the odds as they stood before it.
#[derive(Clone, Copy, Debug)]
pub struct AnalysedShot {
    verdict: Verdict,
    chance: f64,
    best_cell: Cell,
    best_chance: f64,
    /// How far off the chances may be.
    pub margin: f64,
}

/// A row of `flota analyze`.
#[derive(Clone, Default, Serialize)]
pub struct AnalysisRow {
    turn: usize,
    player: usize,
    cell: String,
    result: Word,
    chance: Decimal<4>,
    best_cell: String,
    best_chance: Decimal<4>,
    game: GameName,
    advice: String,
    grade: Word,
    hinted: Hinted,
}

/// Whether a shot came after a hint: `true` or `false` for scripts.
#[derive(Clone, Copy, Default)]
struct Hinted(bool);

impl AnalysedShot {
    /// Works out the odds that the shot's player had, which is slow, and has the shot judged.
    pub fn new(game: &Game, shot: Shot, coach: Coach) -> Self {
        let grid = game.seen_before(shot);
        let Odds { chances, margin } = Odds::of(&grid);
        let best_cell =
            chances.best(grid.unfired(), Symmetry::NONE).expect("the shot's own cell was unfired");
        Self {
            verdict: coach.judge(game, shot),
            chance: chances[shot.cell],
            best_cell,
            best_chance: chances[best_cell],
            margin,
        }
    }
}

impl AnalysisRow {
    /// The margin is not a column: a terminal is told the largest.
    pub fn new(id: &GameId, analysed: &AnalysedShot) -> Self {
        let verdict = &analysed.verdict;
        Self {
            turn: verdict.shot.turn,
            player: verdict.shot.side.number(),
            cell: verdict.shot.cell.to_string(),
            result: Word(verdict.shot.answer.word()),
            chance: Decimal(analysed.chance),
            best_cell: analysed.best_cell.to_string(),
            best_chance: Decimal(analysed.best_chance),
            game: id.into(),
            advice: verdict.advice.cell.to_string(),
            grade: Word(verdict.grade.into()),
            hinted: Hinted(verdict.is_hinted),
        }
    }

    /// A row that is as wide as any of a game's, wherever a value may be wider than its label.
    pub fn widest(id: &GameId) -> Self {
        Self { game: id.into(), grade: Word(Grade::Blunder.into()), ..Self::default() }
    }
}

impl Serialize for Hinted {
    /// A table has a word only for the hinted shots, so that they stand out.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match Format::being_written() {
            Format::Table if self.0 => Word("hinted").serialize(serializer),
            Format::Table => serializer.serialize_str(""),
            _ => serializer.serialize_bool(self.0),
        }
    }
}

/// The mistakes that count towards accuracy, from the worst down. Equal ones keep their order.
pub fn mistakes_worst_first(verdicts: &[Verdict]) -> Vec<Verdict> {
    let mut mistakes = verdicts.to_vec();
    mistakes.retain(|verdict| verdict.grade.is_mistake() && !verdict.is_hinted);
    mistakes.sort_by(|a, b| b.grade.cmp(&a.grade).then(b.loss.total_cmp(&a.loss)));
    mistakes
}
