//! The choices that follow a game.

use super::*;

/// The rules of a game that one shot wins.
const FLAGS: &str = "--ships 1 --opponent easy --seed 1";

/// Wins a game, and waits for its last screen.
fn win(sandbox: &Sandbox) -> Terminal {
    let mut terminal = start(sandbox, &format!("play {FLAGS} --place auto"));
    terminal.sees("turn 1").send(&pasted(&lines(enemy_cells(FLAGS))));
    terminal.sees("You win!").sees("Play again");
    terminal
}

/// Taking it saves no setting, and a defeat suggests nothing.
#[test]
fn a_win_suggests_the_next_level() {
    let sandbox = Sandbox::new();
    let mut terminal = win(&sandbox);
    click(terminal.sees("next level, normal"), "Try normal");
    terminal.sees("turn 1").sees("Opponent: normal").send("resign\r").sees("You resigned");
    assert!(!terminal.screen().contains("next level") && !terminal.screen().contains("Try "));
    terminal.send("q").exits(0).is_restored();
    assert_eq!(sandbox.run("games").ok().column("opponent"), ["easy", "normal"]);
    assert!(!sandbox.path("data/config.toml").exists());
}

/// The replay comes back to the same choices.
#[test]
fn the_end_offers_the_replay_another_game_and_the_menu() {
    let sandbox = Sandbox::new();
    let mut terminal = win(&sandbox);
    terminal.send(RIGHT).send("\r").sees("play/pause").send("q").sees("Play again");
    terminal
        .send("1\r")
        .sees("Your shot")
        .sees("Opponent: easy")
        .send("resign\r")
        .sees("You resigned");
    assert!(shots(&sandbox).is_empty());
    terminal.send("3").sees("7.- Quit").send("7").exits(0).is_restored();
    assert_eq!(sandbox.logs("games").len(), 2);
}
