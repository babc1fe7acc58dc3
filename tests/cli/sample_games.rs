//! A dozen small games of every kind, played once and shared by the tests of many games.

use std::sync::LazyLock;

use crate::support::*;

/// Names that a CSV must quote or shield, or that a tool might take for something else.
const NAMES: [&str; 6] = ["Begoña", "Ana, \"la Roja\"", "=1+1", "NA", "李雷; O'Neil", "'t Hart"];

/// The games, in the order in which they finished. Each has a day of its own.
pub static GAMES: LazyLock<Vec<SampleGame>> =
    LazyLock::new(|| (0..12).map(SampleGame::play).collect());

/// A finished game's log, and what is known about it without asking flota's reports.
pub struct SampleGame {
    pub log: String,
    pub rules: &'static str,
    pub opponent: &'static str,
    pub size: u8,
    pub name: &'static str,
    /// No two of the games share a seed, so it tells them apart in any report.
    pub seed: String,
    pub day: String,
    pub won: bool,
    pub turns: usize,
}

impl SampleGame {
    /// Plays the game with an index, which decides its rules, its players and its day.
    fn play(index: usize) -> Self {
        let rules = ["sonar", "classic", "barquitos"][index % 3];
        let opponent = ["easy", "hard", "easy", "human"][index % 4];
        let size = if index < 5 { 5 } else { 4 };
        let name = NAMES[index % NAMES.len()];
        let seed = (100 + index).to_string();
        let day = format!("2025-{:02}-{:02}", 1 + index / 4, 10 + index);

        let fleet = if rules == "sonar" { "--ships 2" } else { "--fleet 2,1" };
        let flags = format!("--rules {rules} --size {size} {fleet} --seed {seed}");
        let mut shots = if index.is_multiple_of(2) { enemy_cells(&flags) } else { Vec::new() };
        // Two people each need every cell, and a repeat is only refused.
        shots.extend(cells(size).into_iter().flat_map(|cell| [cell.clone(), cell]));
        let sandbox = Sandbox::new();
        let mut command =
            sandbox.command(&format!("play {flags} --opponent {opponent} --place auto"));
        command.args(["--name", name]);
        Run::of(command, lines(shots) + "resign\n").ok();

        let log = at_time(&sandbox.read("data/games/000001.csv"), &format!("{day}T12:00:00Z"));
        let last_row = events(&log).pop().unwrap();
        let end: Vec<&str> = last_row.split(',').collect();
        let turns = end[0].parse().unwrap();
        Self { won: end[1] == "1", log, rules, opponent, size, name, seed, day, turns }
    }
}

/// A log with one time on every row.
pub fn at_time(log: &str, time: &str) -> String {
    let mut rows = log.lines();
    let mut changed = lines(rows.next());
    for row in rows {
        let fields: Vec<&str> = row.splitn(3, ',').collect();
        changed += &format!("{},{time},{}\n", fields[0], fields[2]);
    }
    changed
}

/// Writes some of the games into a folder, numbered from 1 as flota numbers them.
pub fn write_games(sandbox: &Sandbox, folder: &str, indices: impl IntoIterator<Item = usize>) {
    for (number, index) in (1..).zip(indices) {
        sandbox.write(&format!("{folder}/{number:06}.csv"), &GAMES[index].log);
    }
}

/// Some logs as `flota log` would print them, numbered from 1.
pub fn export<T: AsRef<str>>(logs: impl IntoIterator<Item = T>) -> String {
    let mut text = format!("game,{}\n", GAMES[0].log.lines().next().unwrap());
    for (number, log) in (1..).zip(logs) {
        for row in log.as_ref().lines().skip(1) {
            text += &format!("{number},{row}\n");
        }
    }
    text
}

/// Which of the games a report of `flota games` lists, by their indices.
pub fn listed(report: &Run) -> Vec<usize> {
    let index_of = |seed: &str| GAMES.iter().position(|game| game.seed == seed).unwrap();
    report.column("seed").into_iter().map(index_of).collect()
}
