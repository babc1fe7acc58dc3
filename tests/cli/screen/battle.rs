//! Firing: whole games in every way that a cell can be given, and what the boards show.

use super::*;

/// All three give the log that a pipe gives, and leave the boards and the review on the screen.
#[test]
fn a_whole_game_is_played_by_keys_by_mouse_and_by_typing() {
    let flags = "--rules classic --seed 5 --opponent easy";
    let (play, mut shots) = (format!("play {flags} --place auto"), enemy_cells(flags));
    shots.insert(3, water_first(flags, 10).remove(0));
    let piped = Sandbox::new();
    piped.feed(&play, lines(&shots)).ok();
    for way in ["keys", "mouse", "typing"] {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, &play);
        for (turn, cell) in (1..).zip(&shots) {
            let ((col, row), heading) = (position(cell), format!("turn {turn}"));
            let target = spot(terminal.sees(&heading), 1, cell);
            match way {
                "keys" => terminal.send(
                    &[
                        UP.repeat(10),
                        LEFT.repeat(10),
                        RIGHT.repeat(col),
                        DOWN.repeat(row),
                        "\r".into(),
                    ]
                    .concat(),
                ),
                "mouse" => terminal.mouse(0, (0, 0)).mouse(0, target),
                _ => terminal.send(&format!("zz\x7f\x7f{}\r", cell.to_lowercase())),
            };
        }
        terminal.sees("Play again").sees("Worst shot").send("q").exits(0).is_restored();
        terminal
            .sees("game over")
            .sees("Your fleet")
            .sees("You win!")
            .sees("Accuracy")
            .sees("Worst shot");
        assert_eq!(sandbox.events(), piped.events(), "{way}");
    }
}

/// All of it without colour. Moving the cursor redraws rows, and never clears the screen.
#[test]
fn the_screen_shows_last_shots_rings_and_odds() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "play --ships 1 --opponent human --place C3 --color never");
    terminal.sees("fits").send("c2\r").sees("hide it").send("\r").sees("Hand the").send("\r");
    terminal.sees("turn 1").send("a1\rj10\r").sees("turn 2").sees("on the ring");
    assert_eq!(
        ["A1", "B1", "D1", "C2", "E1"].map(|cell| at(&terminal, 1, cell)),
        ["[3]", " - ", " ○ ", " ○ ", " · "]
    );
    assert_eq!(at(&terminal, 0, "J10"), "(>)");
    terminal.send("a1\r").sees("already been fired at");
    terminal.send("hint\r").sees("Hint:").sees("up to 25%").sees("Afloat: 1 of 1");
    assert_eq!(
        ["A1", "C2", "B3", "E5"].map(|cell| at(&terminal, 1, cell)),
        ["(3)", " ● ", " ● ", "   "]
    );
    assert!(terminal.screen().contains("[◆]"));
    terminal.send("?").sees("What to type").send("q").sees("Hint:");
    let printed = String::from_utf8_lossy(&terminal.printed);
    assert!(!printed.contains("\x1b[2J") && !printed.contains("38;5"));
}
