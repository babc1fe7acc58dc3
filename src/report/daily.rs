//! A person's attempts at the daily puzzle, and the streak that they make.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::Serialize;

use crate::game::{Answer, Game, Side};
use crate::puzzle::Puzzle;
use crate::seats::Seat;
use crate::store::log::Record;

/// A puzzle that has been solved or given up.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub puzzle: Puzzle,
    /// For each shot, whether it sank a ship.
    pub hits: Vec<bool>,
    pub is_solved: bool,
    /// Whether it ended on the puzzle's own day.
    pub is_on_time: bool,
}

/// The first attempt at each day's puzzle.
#[derive(Default)]
pub struct History {
    by_day: BTreeMap<Date, Attempt>,
}

/// A row of `flota daily --history`.
#[derive(Default, Serialize)]
pub struct DailyRow {
    date: String,
    shots: usize,
    par: usize,
    solved: bool,
    on_time: bool,
}

impl Attempt {
    /// Sums up a game that is over. The day on which it ended may be unknown.
    pub fn new(puzzle: Puzzle, game: &Game, ended_on: Option<Date>) -> Self {
        let grid = game.seen_by(Side::One);
        let mut hits = Vec::new();
        for (_, answer) in grid.shots() {
            hits.push(matches!(answer, Answer::Sunk(_)));
        }
        Self {
            puzzle,
            hits,
            is_solved: grid.afloat().is_empty(),
            is_on_time: ended_on == Some(puzzle.date()),
        }
    }

    /// Returns `None` for any other game, and for a puzzle whose seed no longer gives its fleet.
    pub fn of(record: &Record) -> Option<Self> {
        if record.seats.two != Seat::Daily {
            return None;
        }
        let puzzle = Puzzle::of_seed(record.seed?)?;
        if !puzzle.has_fleet(&record.fleets.two) {
            return None;
        }
        Some(Self::new(puzzle, &record.game, record.local_date()))
    }
}

impl History {
    /// Adds an attempt, unless its day has one already.
    pub fn add(&mut self, attempt: Attempt) {
        self.by_day.entry(attempt.puzzle.date()).or_insert(attempt);
    }

    /// The days in a row that were solved on time. Today breaks it only once it has been given up.
    pub fn streak(&self, today: Date) -> usize {
        let mut day = if self.by_day.contains_key(&today) { Ok(today) } else { today.yesterday() };
        let mut streak = 0;
        while let Ok(date) = day
            && self.by_day.get(&date).is_some_and(|attempt| attempt.is_solved && attempt.is_on_time)
        {
            streak += 1;
            day = date.yesterday();
        }
        streak
    }

    /// The rows of the report, oldest first.
    pub fn rows(&self) -> impl Iterator<Item = DailyRow> {
        self.by_day.values().map(|attempt| DailyRow {
            date: attempt.puzzle.date().to_string(),
            shots: attempt.hits.len(),
            par: attempt.puzzle.par(),
            solved: attempt.is_solved,
            on_time: attempt.is_on_time,
        })
    }
}
