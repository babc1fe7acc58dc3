//! A game as JSON lines, played as a program plays it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::*;

/// A running game, whose events are read as they come.
struct Client {
    flota: Child,
    lines: Receiver<String>,
    /// Every event so far.
    heard: Vec<Value>,
}

impl Client {
    /// Starts a command in JSON. A thread reads it, so that a line never flushed fails the test.
    fn start(sandbox: &Sandbox, args: &str) -> Self {
        let mut command = sandbox.command(&format!("{args} --format json"));
        let mut flota = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(flota.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            for line in output.lines() {
                sender.send(line.unwrap()).unwrap();
            }
        });
        Self { flota, lines, heard: Vec::new() }
    }

    /// Reads on to the next `ask` or `end`, and returns it.
    fn next_question(&mut self) -> Value {
        loop {
            let line = self.lines.recv_timeout(Duration::from_secs(60)).expect("another event");
            let event: Value = serde_json::from_str(&line).unwrap();
            self.heard.push(event.clone());
            if event["event"] == "ask" || event["event"] == "end" {
                return event;
            }
        }
    }

    /// Places at random and fires row by row, going only by the events. Returns all of them.
    fn play_to_the_end(mut self) -> Vec<Value> {
        loop {
            let question = self.next_question();
            if question["event"] == "end" {
                break;
            }
            let answer =
                if question["for"] == "ship" { "auto".into() } else { self.new_cell(&question) };
            writeln!(self.flota.stdin.as_mut().unwrap(), "{answer}").unwrap();
        }
        assert_eq!(self.lines.recv_timeout(Duration::from_secs(60)).ok(), None);
        assert!(self.flota.wait().unwrap().success());
        self.heard
    }

    /// The first cell that the player who is asked has not fired at.
    fn new_cell(&self, question: &Value) -> String {
        let mut untried = cells(self.heard[0]["size"].as_u64().unwrap() as u8);
        for shot in of_kind(&self.heard, "shot") {
            if shot["player"] == question["player"] {
                untried.retain(|cell| shot["cell"] != *cell);
            }
        }
        untried.remove(0)
    }
}

/// The events of a run, every line of whose output must be one.
fn events_of(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The events with one name.
fn of_kind(events: &[Value], kind: &str) -> Vec<Value> {
    events.iter().filter(|event| event["event"] == kind).cloned().collect()
}

/// One field of each event, as text.
fn field(events: &[Value], name: &str) -> Vec<String> {
    events.iter().map(|event| event[name].to_string().replace('"', "")).collect()
}

/// The rows of the last game's log with one `event`.
fn logged(sandbox: &Sandbox, kind: &str) -> Vec<Value> {
    let rows: Vec<Value> =
        serde_json::from_str(&sandbox.run("log --format json").ok().out).unwrap();
    of_kind(&rows, kind)
}

/// A player's ships in the last game's log.
fn logged_fleet(sandbox: &Sandbox, player: u64) -> Vec<String> {
    let mut rows = logged(sandbox, "place");
    rows.retain(|row| row["player"] == player);
    field(&rows, "cell")
}

/// Checks that the shots and the end that were sent are those of the last game's log.
fn assert_agrees_with_log(sandbox: &Sandbox, events: &[Value]) {
    let shots = of_kind(events, "shot");
    let rows = logged(sandbox, "shot");
    for name in ["turn", "player", "cell", "result"] {
        assert_eq!(field(&shots, name), field(&rows, name));
    }
    let fleets = [logged_fleet(sandbox, 1), logged_fleet(sandbox, 2)];
    for (shot, row) in shots.iter().zip(&rows) {
        let is_reading = events[0]["rules"] == "sonar" && shot["result"] == "miss";
        let distance = is_reading.then(|| row["distance"].as_u64().unwrap().min(10));
        assert_eq!(shot["distance"].as_u64(), distance, "{shot}");
        assert_eq!(shot["ship"].is_string(), shot["result"] == "sunk", "{shot}");
        if let Some(ship) = shot["ship"].as_str() {
            let target = if shot["player"] == 1 { &fleets[1] } else { &fleets[0] };
            assert!(target.iter().any(|placed| placed == ship), "{shot}");
            assert!(ship_cells(ship).iter().any(|cell| shot["cell"] == *cell), "{shot}");
        }
    }
    let end = &logged(sandbox, "end")[0];
    let expected = json!({
        "event": "end", "winner": end["player"], "reason": end["result"], "turns": end["turn"],
        "game": end["game"], "fleets": fleets,
    });
    assert_eq!(events.last().unwrap(), &expected);
}

/// The client reads no prose, and waits for each question before it answers.
#[test]
fn a_whole_game_of_each_rule_set_is_played_by_events_and_agrees_with_its_log() {
    let sandbox = Sandbox::new();
    for rules in ["sonar", "barquitos", "classic"] {
        for opponent in ["easy", "human"] {
            let args = format!("play --rules {rules} --opponent {opponent} --seed 7");
            let events = Client::start(&sandbox, &args).play_to_the_end();
            assert_eq!(events[0]["rules"], rules);
            assert_eq!(events[0]["opponent"], opponent);
            assert!(of_kind(&events, "refused").is_empty());
            assert_eq!(events.last().unwrap()["reason"], "fleet");
            assert_agrees_with_log(&sandbox, &events);
        }
    }
}

/// Whole events are compared, so a field that is renamed, or one that is added, shows here.
#[test]
fn the_opening_events_have_their_documented_fields() {
    let args = "play --format json --rules classic --size 6 --fleet 3,2 --opponent hard";
    let run = Sandbox::new().feed(args, "A1-A3\nC1-D1\nB\nquit\n").ok();
    let expected = [
        json!({
            "event": "start", "rules": "classic", "size": 6, "fleet": [3, 2], "firing": "single",
            "opponent": "hard", "you": 1,
        }),
        json!({"event": "ask", "player": 1, "for": "ship", "length": 3}),
        json!({"event": "ask", "player": 1, "for": "ship", "length": 2}),
        json!({"event": "place", "player": 1, "ship": "A1-A3"}),
        json!({"event": "place", "player": 1, "ship": "C1-D1"}),
        json!({"event": "ask", "player": 1, "for": "shot", "turn": 1, "shots": 1}),
        json!({"event": "ask", "player": 1, "for": "row", "column": "B"}),
    ];
    assert_eq!(events_of(&run), expected);
}

/// A program that reads to the next question never waits for ever, nor falls one behind.
#[test]
fn every_answer_but_a_blank_one_leads_to_exactly_one_question() {
    let too_long = "A".repeat(100_000);
    let placing = ["undo", "help", "hint", "?", "xx", ",", "A", "1", "undo", "A1 B2", "A1", "auto"];
    let firing = ["A1", "A1", "hint", "hint", "B", "help", "B", "99", "undo", "\"", &too_long];
    let mut input = String::new();
    for answer in placing.iter().chain(&firing) {
        input += &format!("\n{answer}\r\n \t\n");
    }
    let run = Sandbox::new().feed("play --format json --seed 1", input + "resign\n").ok();
    let events = events_of(&run);
    assert_eq!(of_kind(&events, "ask").len(), 1 + placing.len() + firing.len());
    assert_eq!(of_kind(&events, "end").len(), 1);
}

/// Two games differ only in their seeds, and so in the hidden fleet.
#[test]
fn neither_the_seed_nor_the_hidden_fleet_is_sent_before_the_end() {
    let mut runs = Vec::new();
    for seed in ["123456789", "987654321"] {
        let args = format!("play --format json --ships 2 --place A1,C3 --seed {seed}");
        let run = Sandbox::new().feed(&args, "hint\nresign\n").ok();
        assert!(!run.out.contains(seed) && !run.err.contains(seed));
        let mut events = events_of(&run);
        // A hint chooses among equal cells by the seed, so only its chance must be the same.
        for event in &mut events {
            event.as_object_mut().unwrap().remove("cell");
        }
        runs.push(events);
    }
    assert_ne!(runs[0].pop().unwrap()["fleets"], runs[1].pop().unwrap()["fleets"]);
    assert_eq!(runs[0], runs[1]);
}

/// Both read the same stream, so neither fleet may be in it.
#[test]
fn two_people_are_asked_in_turn_and_sent_no_ships() {
    let args = "play --format json --opponent human --size 3 --ships 1";
    let events = events_of(&Sandbox::new().feed(args, "A1\nB1\nC3\nA1\n").ok());
    assert_eq!(field(&of_kind(&events, "ask"), "player"), ["1", "2", "1", "2"]);
    assert!(of_kind(&events, "place").is_empty());
    assert_eq!(events.last().unwrap()["fleets"], json!([["A1"], ["B1"]]));
}

/// The log has the true distance, which is more than the player is told.
#[test]
fn a_far_miss_says_only_ten() {
    let args = "play --format json --opponent human --ships 1";
    let run = Sandbox::new().feed(args, "A1\nA1\nJ1\nJ2\nJ10\nresign\n").ok();
    assert_eq!(field(&of_kind(&events_of(&run), "shot"), "distance"), ["9", "10", "10"]);
}

/// The reason is the same word in every language, and the message is not.
#[test]
fn a_refusal_has_a_stable_reason_and_a_translated_message() {
    let answers = "undo\nA1-B2\nA1-A9\nA1-A3\nA2-B2\nB1-B2\nD1-D2\nA1\nA1\nZ1\nxx\nauto\nquit\n";
    let reasons =
        "nothing-to-undo crooked off-board overlaps touches repeat off-board unreadable not-now";
    let mut messages = Vec::new();
    for lang in ["en", "es"] {
        let args =
            format!("play --format json --rules barquitos --size 6 --fleet 3,2 --lang {lang}");
        let refusals = of_kind(&events_of(&Sandbox::new().feed(&args, answers).ok()), "refused");
        assert_eq!(field(&refusals, "reason").join(" "), reasons);
        messages.push(field(&refusals, "message"));
    }
    for (english, spanish) in messages[0].iter().zip(&messages[1]) {
        assert_ne!(english, spanish);
    }
}

/// Before any shot, each of 16 cells is as likely as another to hold one of 2 ships.
#[test]
fn a_hint_has_its_cell_and_its_chance() {
    let sandbox = Sandbox::new();
    let run = sandbox.feed("play --format json --size 4 --ships 2", "auto\nhint\nresign\n").ok();
    let cell = &logged(&sandbox, "hint")[0]["cell"];
    let expected = json!({"event": "hint", "turn": 1, "player": 1, "cell": cell, "chance": 0.125});
    assert_eq!(of_kind(&events_of(&run), "hint"), [expected]);
}

/// A client that starts afresh can play on from the events alone.
#[test]
fn resume_sends_the_game_so_far_before_it_asks() {
    let sandbox = Sandbox::new();
    let args = "play --format json --rules classic --place auto --seed 3";
    let mut before = events_of(&sandbox.feed(args, "A1\nhint\nB1\n").exits(3));
    let open_question = before.pop().unwrap();
    before.retain(|event| event["event"] != "ask");
    before.push(open_question);

    let events = Client::start(&sandbox, "resume").play_to_the_end();
    assert_eq!(events[..before.len()], before);
    assert_agrees_with_log(&sandbox, &events);
}

/// Without a name it would take the later game.
#[test]
fn resume_picks_a_game_by_its_name_among_the_unfinished() {
    let sandbox = Sandbox::new();
    sandbox.feed("play --size 7 --place auto", "quit\n").ok();
    sandbox.feed("play --size 8 --place auto", "quit\n").ok();
    let unfinished = sandbox.run("games --unfinished").ok();
    assert_eq!(unfinished.column("size"), ["7", "8"]);
    assert_eq!(unfinished.column("seed"), ["", ""]);
    let args = format!("resume {} --format json", unfinished.column("game")[0]);
    assert_eq!(events_of(&sandbox.feed(&args, "quit\n").ok())[0]["size"], 7);
}

/// The game is over, so both fleets may be seen from the start.
#[test]
fn replay_sends_the_events_of_the_game_and_asks_nothing() {
    let sandbox = Sandbox::new();
    let args = "play --format json --rules classic --place auto --seed 3";
    let played = events_of(&sandbox.feed(args, "A1\nhint\nB1\nresign\n").ok());
    let replayed = events_of(&sandbox.run("replay --format json").ok());
    for kind in ["start", "shot", "hint", "end"] {
        assert_eq!(of_kind(&replayed, kind), of_kind(&played, kind));
    }
    assert!(of_kind(&replayed, "ask").is_empty());
    assert_eq!(
        field(&of_kind(&replayed, "place"), "ship"),
        field(&logged(&sandbox, "place"), "cell")
    );
}

/// The ship that it shows is really there, and the game gets no number.
#[test]
fn debug_sends_both_fleets_and_logs_nothing() {
    let sandbox = Sandbox::new();
    let args = "debug --format json --ships 1 --place A1 --seed 2";
    let ships = of_kind(&events_of(&sandbox.feed(args, "quit\n").ok()), "place");
    assert_eq!(field(&ships, "player"), ["1", "2"]);
    let enemy = ships[1]["ship"].as_str().unwrap();
    let events = events_of(&sandbox.feed(args, lines([enemy])).ok());
    let expected = json!({
        "event": "end", "winner": 1, "reason": "fleet", "turns": 1, "game": null,
        "fleets": [["A1"], [enemy]],
    });
    assert_eq!(events.last().unwrap(), &expected);
    assert!(sandbox.logs("games").is_empty());
}

/// No rules for a newcomer, no full screen and no offer of another game.
#[cfg(unix)]
#[test]
fn a_terminal_gets_only_events_too() {
    let sandbox = Sandbox::new();
    let mut terminal =
        crate::pty::Terminal::start(sandbox.command("play --format json --place auto"));
    terminal.sees("\"ask\"").send("resign\r").exits(0);
    for line in String::from_utf8_lossy(&terminal.printed).lines() {
        assert!(line == "resign" || serde_json::from_str::<Value>(line).is_ok(), "{line:?}");
    }
}
