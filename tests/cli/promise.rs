//! What scripts saw in release 0.1, they see in every later one.
//!
//! `fixtures/release-0.1` was recorded from that release, and is never made again: when a test here
//! fails, the code is wrong. A later release may append columns and keys, and may reword messages,
//! so only the released columns are compared, in their order, and no prose.

use std::fs;

use serde_json::Value;

use crate::support::*;

/// One recorded run of flota.
#[derive(Default)]
struct Case {
    /// From a line `$ ARGUMENTS`, which starts the case.
    args: String,
    /// From the lines `< TEXT`.
    input: String,
    /// From the line `? CODE`.
    code: i32,
    /// From the lines `> TEXT`. It is empty where the output was prose.
    output: String,
}

/// The text of a file in the recording.
fn recorded(name: &str) -> String {
    fs::read_to_string(fixture("release-0.1").join(name)).unwrap()
}

/// The cases in a file of the recording, of which there is at least one.
fn cases(name: &str) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    for line in recorded(name).lines().filter(|line| !line.is_empty()) {
        let (sign, text) = line.split_once(' ').unwrap();
        if sign == "$" {
            cases.push(Case::default());
        }
        let case = cases.last_mut().unwrap();
        match sign {
            "$" => case.args = text.to_owned(),
            "<" => case.input += &format!("{text}\n"),
            "?" => case.code = text.parse().unwrap(),
            ">" => case.output += &format!("{text}\n"),
            _ => panic!("{name} has an unknown line: {line}"),
        }
    }
    assert!(!cases.is_empty(), "{name} has no cases");
    cases
}

impl Case {
    /// Runs the case with today's flota, checks its exit code, and returns its standard output.
    fn run(&self, sandbox: &Sandbox) -> String {
        let run = sandbox.feed(&self.args, &self.input);
        assert_eq!(run.code, Some(self.code), "flota {}\n{}", self.args, run.err);
        run.out
    }
}

/// Where the game of a number is logged, inside the recording or a data directory.
fn log_name(number: usize) -> String {
    format!("games/{number:06}.csv")
}

/// A sandbox whose data directory has the recorded logs.
fn with_recorded_logs() -> Sandbox {
    let sandbox = Sandbox::new();
    for number in 1..=cases("games.txt").len() {
        let name = log_name(number);
        sandbox.write(&format!("data/{name}"), recorded(&name));
    }
    sandbox
}

/// The fields of each row of some CSV, the header first.
fn csv_rows(text: &str, separator: u8) -> Vec<csv::StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false);
    builder.from_reader(text.as_bytes()).records().map(Result::unwrap).collect()
}

/// Checks that CSV starts with the released columns and has their values. The values of the column
/// `clock` differ from run to run, and only have to be there.
fn check_csv(today: &str, released: &str, clock: &str, args: &str) {
    let has_bom = released.starts_with('\u{feff}');
    assert_eq!(today.starts_with('\u{feff}'), has_bom, "flota {args}: the BOM");
    let separator = if has_bom { b';' } else { b',' };
    let today = csv_rows(today, separator);
    let released = csv_rows(released, separator);
    for (row, (new, old)) in today.iter().zip(&released).enumerate() {
        for (place, column) in released[0].iter().enumerate() {
            let field = new.get(place);
            if row > 0 && column == clock {
                assert!(field.is_some_and(|text| !text.is_empty()), "flota {args}: no {column}");
            } else {
                assert_eq!(field, old.get(place), "flota {args}: {column} in row {row}");
            }
        }
    }
    assert_eq!(today.len(), released.len(), "flota {args}: the number of rows");
}

/// The objects of a JSON report, which is one object or an array of them.
fn json_rows(report: &Value) -> &[Value] {
    match report {
        Value::Array(rows) => rows,
        object => std::slice::from_ref(object),
    }
}

/// The keys of a row in the order of the text that it came from, which parsing does not keep.
fn keys_in_order<'a>(row: &'a Value, text: &str) -> Vec<&'a String> {
    let mut keys: Vec<&String> = row.as_object().unwrap().keys().collect();
    keys.sort_by_key(|key| text.find(&format!("\"{key}\":")).unwrap());
    keys
}

/// Does for JSON what [`check_csv`] does for CSV.
fn check_json(today: &str, released: &str, clock: &str, args: &str) {
    let new_report: Value = serde_json::from_str(today).unwrap();
    let old_report: Value = serde_json::from_str(released).unwrap();
    assert_eq!(new_report.is_array(), old_report.is_array(), "flota {args}: array or object");
    let new_rows = json_rows(&new_report);
    let old_rows = json_rows(&old_report);
    assert_eq!(new_rows.len(), old_rows.len(), "flota {args}: the number of rows");
    for (new, old) in new_rows.iter().zip(old_rows) {
        let new_keys = keys_in_order(new, today);
        let old_keys = keys_in_order(old, released);
        assert!(new_keys.starts_with(&old_keys), "flota {args}: {new_keys:?} for {old_keys:?}");
        for key in old_keys {
            if key == clock {
                assert!(new[key].is_number(), "flota {args}: no {key}");
            } else {
                assert_eq!(new[key], old[key], "flota {args}: {key} in {old}");
            }
        }
    }
}

/// Protocol lines without what may change: trailing `key=value` words, and the cause of an `error`.
fn protocol_lines(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for line in text.lines() {
        let mut words: Vec<&str> = line.split(' ').collect();
        if words[0] == "error" {
            words.truncate(1);
        }
        while words.last().is_some_and(|word| word.contains('=')) {
            words.pop();
        }
        lines.push(words.join(" "));
    }
    lines
}

/// The same seed and answers give the same fleets, shots and hints, at every level of every rule set.
#[test]
fn a_seed_gives_the_released_game() {
    let sandbox = Sandbox::new();
    for (index, case) in cases("games.txt").iter().enumerate() {
        case.run(&sandbox);
        let name = log_name(index + 1);
        check_csv(&sandbox.read(&format!("data/{name}")), &recorded(&name), "time", &case.args);
    }
}

/// Every report has its released columns and values, in CSV, with semicolons and in JSON.
#[test]
fn reports_keep_their_columns_and_values() {
    let sandbox = with_recorded_logs();
    for case in cases("reports.txt") {
        let today = case.run(&sandbox);
        if case.args.ends_with("--format json") {
            check_json(&today, &case.output, "ms_per_shot", &case.args);
        } else {
            check_csv(&today, &case.output, "ms_per_shot", &case.args);
        }
    }
}

/// `flota bot` gives the released shots and odds, and `error` in the same places.
#[test]
fn flota_answers_as_the_released_bot() {
    for case in cases("bot.txt") {
        let today = case.run(&Sandbox::new());
        assert_eq!(protocol_lines(&today), protocol_lines(&case.output), "{}", case.input);
    }
}

/// A bot hears the released lines. Lines that start with a new word may come between them.
#[cfg(unix)]
#[test]
fn a_bot_hears_the_released_lines() {
    let released_words = ["new", "fire", "miss", "hit", "sunk"];
    for case in cases("heard.txt") {
        let sandbox = Sandbox::new();
        sandbox.write("bot.sh", recorded("bot.sh"));
        let mut command = sandbox.command(&case.args);
        command.args(["--bot", "sh bot.sh"]);
        Run::of(command, "").exits(case.code);
        let mut heard = protocol_lines(&sandbox.read("heard"));
        heard.retain(|line| released_words.contains(&line.split(' ').next().unwrap()));
        assert_eq!(heard, protocol_lines(&case.output), "flota {}", case.args);
    }
}

/// The cases run in order in one data directory, which has one damaged log.
#[test]
fn exit_codes_keep_their_meanings() {
    let sandbox = with_recorded_logs();
    sandbox.write("data/games/damaged.csv", "not a log\n");
    for case in cases("exit-codes.txt") {
        // Release 0.1 refused this as wrong usage, but `log` has since gained JSON.
        if case.args == "log --format json" {
            continue;
        }
        case.run(&sandbox);
    }
}
