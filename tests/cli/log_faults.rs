//! What copying, syncing, linking and spreadsheets do to logs and settings, and what flota makes of it.

use crate::sample_games::*;
use crate::support::*;

/// A quick game that is over at once.
const QUICK_GAME: &str = "play --size 4 --ships 2 --place auto";

/// A sonar game that has misses, so that its log has distances.
fn sonar_log() -> &'static str {
    &GAMES[9].log
}

/// Checks that a changed log reads as the very game that it was made from.
#[track_caller]
fn assert_reads_as(changed: &str, log: &str) {
    assert_ne!(changed, log);
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.feed("log -", changed).ok().out, sandbox.feed("log -", log).ok().out);
}

/// Both directories have a game 1, so copying the files would overwrite one.
#[test]
fn the_docs_send_people_to_import_to_merge_games() {
    assert!(include_str!("../../docs/files.md").contains("flota import"));
    let sandbox = Sandbox::new();
    write_games(&sandbox, "data/games", [0]);
    write_games(&sandbox, "b/games", [1]);
    sandbox.run("import b").ok();
    assert_eq!(listed(&sandbox.run("games").ok()), [0, 1]);
}

/// A copy that has become another game, and any numbered log, count for themselves.
#[test]
fn a_conflict_copy_of_a_finished_game_counts_once() {
    let sandbox = Sandbox::new();
    write_games(&sandbox, "data/games", [0, 1, 1]);
    sandbox.write("data/games/000002 (conflicted copy).csv", &GAMES[1].log);
    sandbox.write("data/games/000001 (conflicted copy).csv", &GAMES[2].log);
    for source in ["", "data/games"] {
        let games = sandbox.run(&format!("games {source}")).ok().notes("counts once");
        assert_eq!(listed(&games), [2, 0, 1, 1]);
        assert_eq!(sandbox.run(&format!("stats {source}")).ok().column("games"), ["4"]);
    }
    assert_eq!(sandbox.run("import data --data-dir new").ok().rows(), ["4,0,0"]);
}

/// The copy is as the game stood when it was made, and the game then goes on to its end.
#[test]
fn a_conflict_copy_of_an_unfinished_game_is_resumed_once() {
    let sandbox = Sandbox::new();
    sandbox.feed("play --seed 1 --place auto", "A1\nquit\n").ok();
    let log = sandbox.read(&sandbox.logs("unfinished")[0]);
    sandbox.write("data/unfinished/000002 (conflicted copy).csv", log);
    assert_eq!(sandbox.run("games --unfinished").ok().rows().len(), 1);
    sandbox.feed("resume", "B2\nresign\n").ok();
    sandbox.feed("resume", "resign\n").exits(1);
    assert_eq!(sandbox.logs("games").len(), 1);
    assert!(sandbox.run("games --unfinished").ok().rows().is_empty());
}

/// The name that a report gives each of them finds that game again.
#[test]
fn two_games_called_1_get_two_names() {
    let sandbox = Sandbox::new();
    write_games(&sandbox, "data/games", [0]);
    sandbox.write("data/games/1.csv", &GAMES[1].log);
    assert_eq!(sandbox.run("games").ok().column("game"), ["1.csv", "1"]);
    assert_eq!(listed(&sandbox.run("games 1.csv 1").ok()), [1, 0]);

    write_games(&sandbox, "b/games", [2]);
    let log = sandbox.run("log data/games/000001.csv b/games/000001.csv").ok();
    let games = sandbox.feed("games -", log.out).ok();
    assert_eq!(games.column("game"), ["1", "1~2"]);
    assert_eq!(listed(&games), [0, 2]);
}

/// `/dev/shm` is a file system of its own, to which no file can be renamed.
#[cfg(target_os = "linux")]
#[test]
fn games_are_filed_through_a_link_to_another_file_system() {
    let sandbox = Sandbox::new();
    let other_disk = tempfile::tempdir_in("/dev/shm").unwrap();
    std::fs::create_dir(sandbox.path("data")).unwrap();
    std::os::unix::fs::symlink(other_disk.path(), sandbox.path("data/games")).unwrap();
    sandbox.feed(QUICK_GAME, "resign\n").ok();
    sandbox.feed("import -", &GAMES[0].log).ok();
    assert_eq!(sandbox.run("games").ok().column("reason"), ["resign", "fleet"]);
    assert!(other_disk.path().join("000001.csv").is_file());
    assert!(sandbox.logs("unfinished").is_empty());
}

/// People keep their settings in a folder of dotfiles.
#[cfg(unix)]
#[test]
fn config_set_keeps_the_link_the_comments_and_the_mode() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let sandbox = Sandbox::new();
    let real = sandbox.path("dotfiles/flota.toml");
    sandbox.write("dotfiles/flota.toml", "# Mine.\nsize = 8 # small\n");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();
    fs::create_dir(sandbox.path("data")).unwrap();
    symlink(&real, sandbox.path("data/config.toml")).unwrap();

    sandbox.run("config set size 9").ok();
    assert!(sandbox.path("data/config.toml").is_symlink());
    assert!(sandbox.read("dotfiles/flota.toml").starts_with("# Mine.\nsize = 9 # small\n"));
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o600);
}

/// Excel shows 11 digits, and saves what it shows. A longer seed that is given still works.
#[test]
fn drawn_seeds_fit_a_spreadsheet() {
    let sandbox = Sandbox::new();
    for _ in 0..5 {
        sandbox.feed(QUICK_GAME, "resign\n").ok();
    }
    sandbox.run("duel --level easy --level hard --size 4 --games 4 --logs duel").ok();
    let games = sandbox.run("games data duel").ok();
    assert_eq!(games.rows().len(), 9);
    for seed in games.column("seed") {
        assert!((1..=11).contains(&seed.len()), "{seed}");
    }
    sandbox.feed(&format!("{QUICK_GAME} --seed 123456789012345"), "resign\n").ok();
    assert_eq!(sandbox.run("games --last 1").ok().column("seed"), ["123456789012345"]);
}

/// A spreadsheet saves a number as it is shown.
#[test]
fn a_seed_may_have_its_thousands_set_apart() {
    let log = sonar_log().replace(",109,", ",65492603124,");
    for seed in ["\"65,492,603,124\"", "65.492.603.124", "65 492 603 124"] {
        assert_reads_as(&log.replace("65492603124", seed), &log);
    }
}

/// The word is also put in place of player 2's name, who has none.
#[test]
fn a_word_for_missing_is_an_empty_field() {
    let log = &GAMES[0].log;
    for word in ["NA", "NaN", "NULL", "None", "#N/A", "\\N"] {
        let filled = format!(",{word},");
        assert_reads_as(&log.replace(",,", &filled).replace(",,", &filled), log);
    }
}

/// A column with gaps becomes one of fractions in most tools.
#[test]
fn a_distance_may_have_decimals() {
    for decimals in [".0", ".000"] {
        let changed = sonar_log().replace("miss,2,", &format!("miss,2{decimals},"));
        assert_reads_as(&changed, sonar_log());
    }
}

/// A Spanish Excel keeps a comma log in one column, and puts `;` before the next.
#[test]
fn a_note_added_after_a_semicolon_is_ignored() {
    let first_release = std::fs::read_to_string(fixture("format-1/games/000001.csv")).unwrap();
    for log in [sonar_log(), &first_release] {
        let mut notes = ["nota", "bien"].into_iter();
        let rows = log.lines().map(|row| format!("{row};{}", notes.next().unwrap_or_default()));
        assert_reads_as(&lines(rows), log);
    }
}

/// No ship is missing: they are only further down.
#[test]
fn a_log_sorted_by_player_is_told_so() {
    let mut rows: Vec<&str> = sonar_log().lines().collect();
    rows[1..].sort_by_key(|row| row.split(',').nth(7));
    let run = Sandbox::new().feed("log -", lines(rows)).exits(1).notes("sorted");
    assert!(!run.err.contains("missing"), "{}", run.err);
}

/// One listing of the folder serves them all. The benchmark measures what that saves.
#[test]
fn many_numbers_are_all_found() {
    let sandbox = Sandbox::new();
    write_games(&sandbox, "data/games", (0..60).map(|index| index % GAMES.len()));
    let numbers: Vec<String> = (1..=50).rev().map(|number| number.to_string()).collect();
    assert_eq!(sandbox.run(&format!("games {}", numbers.join(" "))).ok().column("game"), numbers);
}

/// The note goes to standard error, and the output is what it would be without the flag.
#[test]
fn a_flag_that_does_nothing_says_so() {
    let sandbox = Sandbox::new();
    write_games(&sandbox, "data/games", [0]);
    for [command, flag] in [["life run glider", "--every"], ["replay --auto", "--seed"]] {
        let run = sandbox.run(&format!("{command} {flag} 2")).ok();
        assert_eq!(run.notes(&format!("{flag} does nothing")).out, sandbox.run(command).out);
    }
}

/// The flags win over the settings, as they do in a game.
#[test]
fn a_demo_takes_the_rule_flags() {
    let demo = "replay --demo --rules classic --size 6 --fleet 3,2 --format json";
    Sandbox::new().run(demo).ok().says(r#""rules":"classic","size":6,"fleet":[3,2]"#);
}
