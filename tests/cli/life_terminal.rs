//! The animation of Life on a terminal.

use crate::pty::Terminal;
use crate::support::*;

/// Its last picture stays on the screen.
#[test]
fn the_animation_says_how_a_world_ends() {
    let sandbox = Sandbox::new();
    sandbox.write("block", "2o$o!");
    for (pattern, generation, fate) in
        [("diehard", 130, "has died"), ("block", 2, "is stable"), ("pulsar", 3, "period 3")]
    {
        let mut terminal =
            Terminal::start(sandbox.command(&format!("life run {pattern} --delay 0")));
        terminal.exits(0).is_restored().sees(fate).sees(&format!("Generation {generation},"));
        assert_eq!(terminal.screen().contains("██"), pattern != "diehard");
    }
}

/// With a pause so long that only keys move it.
#[test]
fn keys_step_pause_pace_and_pan() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(sandbox.command("life run glider --delay 60000"));
    terminal
        .sees("Generation 0, population 5")
        .send("+")
        .sees("30000 ms")
        .send("-")
        .sees("60000 ms");
    terminal.send("nnnn").sees("Generation 4,").sees("paused").send(" ").sees("60000 ms");
    let column = |terminal: &Terminal| {
        terminal.screen().lines().find_map(|line| line.chars().position(|c| c == '█'))
    };
    let before = column(&terminal);
    terminal.send("\x1b[C").until("the pan", |terminal| column(terminal) < before);
    terminal.send("q").exits(0).is_restored().sees("Generation 4,");
}

/// Keys still work, and a board larger than the screen has two cells to a character.
#[test]
fn a_piped_pattern_is_animated() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.program("sh");
    command.args([
        "-c",
        "echo '3o!' | \"$0\" life run - --size 200 --delay 60000",
        env!("CARGO_BIN_EXE_flota"),
    ]);
    Terminal::start(command).sees("200×200").sees("▀▀▀").send("\x03").exits(130).is_restored();
}

/// Two gliders fly apart, and the middle of their box is empty.
#[test]
fn the_view_follows_a_live_cell() {
    let sandbox = Sandbox::new();
    sandbox.write("two", "3o7bo$o10bo$bo7b3o!");
    Terminal::start(sandbox.command("life run two --delay 0 --generations 900"))
        .exits(0)
        .sees("population 10")
        .sees("██");
}

/// The 5 of the keypad sends a sequence that is no key, and nothing need follow it.
#[test]
fn an_unknown_key_does_not_stop_the_animation() {
    let sandbox = Sandbox::new();
    let run = "life run glider --delay 60000 --generations 20";
    let mut terminal = Terminal::start(sandbox.command(run));
    terminal.sees("Generation 0,").send(&format!("{}\x1b[E", "+".repeat(12)));
    terminal.exits(0).is_restored().sees("Generation 20,");
}
