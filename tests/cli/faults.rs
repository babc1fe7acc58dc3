//! Crashes, crowds, full disks and closed pipes: nothing finished is lost, and nothing half-written counts.

use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::time::Instant;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::*;

/// The logs of the finished games, without their times.
fn finished(sandbox: &Sandbox) -> Vec<Vec<String>> {
    sandbox.logs("games").iter().map(|name| events(&sandbox.read(name))).collect()
}

/// Each is killed at a random point of the time that it takes, and resumed with all its answers
/// again, since repeated shots cost nothing.
#[test]
fn two_hundred_killed_games_all_end_as_they_would_have() {
    let (straight, killed, answers) = (Sandbox::new(), Sandbox::new(), lines(cells(5)));
    let (mut random, mut resumed) = (ChaCha8Rng::seed_from_u64(1), 0);
    for game in 1..=200 {
        let rules = ["sonar --ships 3", "classic --fleet 3,2", "barquitos --fleet 2,1"][game % 3];
        let (play, start) =
            (format!("play --size 5 --rules {rules} --seed {game} --place auto"), Instant::now());
        straight.feed(&play, &answers).ok();
        let lifetime = start.elapsed().mul_f64(random.random());
        let mut child =
            killed.command(&play).stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(answers.as_bytes()).unwrap();
        std::thread::sleep(lifetime);
        child.kill().unwrap();
        child.wait().unwrap();

        let (done, left) = (killed.logs("games").len(), killed.logs("unfinished").len());
        assert_eq!(killed.run("stats").ok().column("games"), [done.to_string()]);
        assert!(done + left <= game, "game {game} is there twice");
        if done < game {
            killed.feed(if left == 1 { "resume" } else { &play }, &answers).ok();
        }
        resumed += left;
    }
    assert!(resumed > 0 && killed.logs("unfinished").is_empty());
    assert!(finished(&killed) == finished(&straight));
}

/// No game is overwritten, no change of a setting is lost, and no report sees half a file.
#[test]
fn many_processes_share_a_data_directory() {
    let (shared, alone, answers) = (Sandbox::new(), Sandbox::new(), lines(cells(6)));
    let play =
        |seed| format!("play --size 6 --ships 3 --opponent normal --seed {seed} --place auto");
    std::thread::scope(|scope| {
        let (shared, answers) = (&shared, &answers);
        for seed in 0..20 {
            scope.spawn(move || shared.feed(&play(seed), answers).ok());
        }
        for (key, values) in
            [("size", ["7", "8"]), ("ships", ["2", "4"]), ("opponent", ["easy", "hard"])]
        {
            scope.spawn(move || {
                values
                    .repeat(8)
                    .iter()
                    .for_each(|value| _ = shared.run(&format!("config set {key} {value}")).ok())
            });
        }
        for report in ["stats", "games --unfinished", "log --all"] {
            scope.spawn(move || (0..15).for_each(|_| assert_eq!(shared.run(report).ok().err, "")));
        }
    });
    assert_eq!(shared.run("config show").ok().rows(), ["sonar,8,4,,hard,en"]);
    assert_eq!(shared.logs("games").last().unwrap(), "data/games/000020.csv");
    (0..20).for_each(|seed| _ = alone.feed(&play(seed), &answers).ok());
    let sorted = |sandbox| finished(sandbox).into_iter().collect::<std::collections::BTreeSet<_>>();
    assert!(sorted(&shared) == sorted(&alone));
}

/// A limit on the size of files stands in for the full disk, and tears a row in the same way.
#[test]
fn a_failed_write_is_reported_and_loses_nothing() {
    let (play, answers) = ("play --seed 1 --place auto --opponent easy", lines(cells(10)));
    let whole = Sandbox::new();
    whole.feed(play, &answers).ok();
    for blocks in 0..5 {
        let sandbox = Sandbox::new();
        let limit = format!("trap '' XFSZ; ulimit -f {blocks}");
        sandbox.feed_under(&limit, play, &answers).exits(1).notes("no space left");
        assert_eq!(sandbox.run("stats").ok().column("games"), ["0"]);
        sandbox
            .feed(if sandbox.logs("unfinished").is_empty() { play } else { "resume" }, &answers)
            .ok();
        assert_eq!(finished(&sandbox), finished(&whole));
    }
    for (change, file) in [("config set size", "config.toml"), ("life random --size", "life.rle")] {
        whole.run(&format!("{change} 8")).ok();
        let before = whole.read(&format!("data/{file}"));
        whole
            .feed_under("trap '' XFSZ; ulimit -f 0", &format!("{change} 9"), "")
            .exits(1)
            .notes(file);
        assert_eq!(whole.read(&format!("data/{file}")), before);
    }
    if fs::exists("/dev/full").unwrap() {
        whole.feed_under("exec >/dev/full", "stats", "").exits(1).notes("Cannot write the output");
    }
}

/// A missing one is made when it is needed. One that is a file is named, before any ship is placed.
#[test]
fn the_data_directory_may_be_missing_or_a_file() {
    let sandbox = Sandbox::new();
    sandbox.feed("play --place auto --data-dir new/nested", "resign\n").ok();
    assert!(sandbox.path("new/nested/games/000001.csv").is_file());
    sandbox.write("data", "mine");
    for command in [
        "play",
        "resume",
        "stats",
        "games",
        "log",
        "replay",
        "config set size 8",
        "config reset",
        "life random",
    ] {
        assert_eq!(
            sandbox.run(command).exits(1).notes("a file where a folder should be").out,
            "",
            "{command}"
        );
    }
    sandbox.run("rules").ok();
    assert_eq!(sandbox.read("data"), "mine");
}

/// Whatever only reads still works. Root may write anywhere, so root tests this as another user.
#[test]
fn a_read_only_data_directory_is_named_before_a_game_starts() {
    let sandbox = Sandbox::new();
    sandbox.feed("play --place auto", "resign\n").ok();
    sandbox.feed("play --place auto", "quit\n").ok();
    let shell = |script: &str| {
        assert!(
            sandbox
                .program("sh")
                .args(["-c", script, env!("CARGO_BIN_EXE_flota")])
                .status()
                .unwrap()
                .success()
        );
    };
    shell("cp \"$0\" flota && chmod -R a+rX,a-w flota data");
    fs::set_permissions(sandbox.path(""), Permissions::from_mode(0o755)).unwrap();
    let run = |args: &str, input: &str| {
        let mut command = sandbox.program(sandbox.path("flota").to_str().unwrap());
        if fs::metadata(sandbox.path("flota")).unwrap().uid() == 0 {
            command.uid(65534);
        }
        command.args(args.split(' '));
        Run::of(command, input)
    };
    for command in ["play", "resume", "resume --discard", "config set size 8", "life random"] {
        assert_eq!(
            run(command, "").exits(1).notes("permission denied").notes("--data-dir").out,
            "",
            "{command}"
        );
    }
    assert_eq!(run("stats", "").ok().column("games"), ["1"]);
    run("debug --place auto", "resign\n").ok();
    shell("chmod -R u+w data");
}

/// As in `flota log | head`: exit code 0, and not a word.
#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let sandbox = Sandbox::new();
    sandbox.feed("play --place auto", "A1\nresign\n").ok();
    sandbox.write("input", "new sonar 3 1\nfire\n");
    let commands = "|--help|--version|play --place auto|resume|debug|replay|replay --demo --auto|analyze|log|games|stats|\
                    stats --format table|games --format json|config show|config path|rules|menu|bot|man|completions zsh|\
                    simulate --games 9|simulate --each --games 1000000000|life|life menu|life random|life load glider|\
                    life run|life run --format rle|life run --format csv --generations 4000000000";
    for args in commands.split('|') {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        // A child of another test may hold the reader for a moment, between its fork and its exec.
        while (&writer).write(b"x").is_ok() {}
        let input = fs::File::open(sandbox.path("input")).unwrap();
        let output = sandbox.command(args).stdin(input).stdout(writer).output().unwrap();
        assert_eq!(
            (output.status.code(), &*String::from_utf8_lossy(&output.stderr)),
            (Some(0), ""),
            "{args}"
        );
    }
}
