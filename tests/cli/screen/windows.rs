//! Windows of every size, and resizing them.

use super::*;

/// Whether a board's lower edge has an arrow for cells above or left of those in view.
fn is_scrolled(terminal: &Terminal) -> bool {
    terminal.screen().lines().any(|line| line.contains("Afloat") && line.contains(['▲', '◄']))
}

/// The cursor's cell, the prompt and the keys stay in view, and no row runs on to the next.
#[test]
fn any_board_stays_playable_in_any_window() {
    for (flags, corner, beside) in
        [("--size 26", "Z26", "Y25"), ("--rules barquitos", "J10", "I9"), ("--size 2", "B2", "A1")]
    {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, &format!("play {flags} --place auto --seed 1"));
        // The typed sign shows that every arrow has been drawn, so that no old frame meets a new size.
        terminal
            .sees("turn 1")
            .send(&[RIGHT, DOWN].concat().repeat(26))
            .send("~")
            .sees("~")
            .send("\x7f")
            .sees(&format!("[{corner}]"));
        for (columns, rows) in [(40, 50), (30, 12), (200, 60), (61, 20), (80, 24)] {
            terminal
                .resize(columns, rows)
                .sees("Arrows aim")
                .sees("[·]")
                .sees(&format!("[{corner}]"));
            assert!((0..rows).all(|row| !terminal.emulator.screen().row_wrapped(row)));
            let whole = !is_scrolled(&terminal) && terminal.screen().contains("Your fleet");
            assert!(
                whole || terminal.screen().contains("Tab") || columns < 61,
                "{}",
                terminal.screen()
            );
            assert!(whole || columns != 200);
        }
        let target = spot_of(terminal.send(UP).send(LEFT).sees(&format!("[{beside}]")), "[·]");
        terminal
            .send(DOWN)
            .send(RIGHT)
            .sees(&format!("[{corner}]"))
            .mouse(0, target)
            .sees("turn 2")
            .resize(2, 1)
            .send("resign\r")
            .until("the game to be saved", |_| !sandbox.logs("games").is_empty())
            .resize(80, 24)
            .sees("Play again")
            .send("q")
            .exits(0)
            .is_restored();
        let shot = format!("1,1,shot,{beside},");
        assert!(sandbox.events().iter().any(|event| event.starts_with(&shot)));
    }
}

/// The help scrolls, the results stay, and a replay switches between the boards.
#[test]
fn a_small_window_loses_nothing() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "play --place auto --seed 1");
    terminal
        .sees("turn 1")
        .resize(50, 16)
        .sees("Tab")
        .send("?")
        .sees("scroll")
        .send(&DOWN.repeat(20))
        .sees("flota resume");
    terminal
        .send("\rb2\r")
        .sees("turn 2")
        .sees("The computer fires at")
        .send("resign\r")
        .sees("Play again")
        .send("q")
        .exits(0)
        .is_restored();
    let mut terminal = Terminal::start(sandbox.command("replay"));
    terminal
        .sees("two fleets")
        .resize(40, 16)
        .sees("Enemy fleet")
        .send("\t")
        .sees("Your fleet")
        .send("q")
        .exits(0);
}
