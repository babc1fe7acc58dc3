//! Replays, stepped by hand and playing by themselves.

use super::*;

/// `--auto` shades the boards, and can be paused.
#[test]
fn a_replay_steps_both_ways() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "data/games/000001.csv",
        std::fs::read(fixture("format-1/games/000001.csv")).unwrap(),
    );
    let mut terminal = Terminal::start(sandbox.command("replay"));
    terminal
        .sees("the two fleets")
        .send(LEFT)
        .send("x")
        .sees("turn 1")
        .send(RIGHT)
        .sees("You win")
        .send(RIGHT)
        .send(LEFT)
        .sees("turn 1");
    terminal.send("q").exits(0).is_restored();
    let mut terminal = Terminal::start(sandbox.command("replay --auto --delay 60000"));
    terminal
        .sees("∙")
        .sees("The warmer the water")
        .send(" ")
        .sees("paused")
        .send(RIGHT)
        .sees("turn 1")
        .send("q")
        .exits(0);
    Terminal::start(sandbox.command("replay --demo --auto --delay 0"))
        .exits(0)
        .is_restored()
        .sees(" wins");
}
