//! The full screen: whole games by keys, by mouse and by typing, and the terminal's state afterwards.

use expectrl::process::unix::{Signal, WaitStatus};

use crate::pty::Terminal;
use crate::support::*;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

/// Starts a first game, and passes its rules screen.
fn start(sandbox: &Sandbox, args: &str) -> Terminal {
    let mut terminal = Terminal::start(sandbox.command(args));
    terminal.sees("What to type").sees("Enter continue").send("\r");
    terminal
}

/// Where a cell of the left or right board is on the screen, going by its labels.
fn spot(terminal: &Terminal, board: usize, cell: &str) -> (usize, usize) {
    let screen = terminal.screen();
    let rows: Vec<Vec<char>> = screen.lines().map(|line| line.chars().collect()).collect();
    let letter = cell.chars().next().unwrap();
    let x = (0..rows[2].len()).filter(|&x| rows[2][x] == letter).nth(board).unwrap();
    (
        x,
        rows.iter()
            .position(|row| row.iter().skip(1).take(3).collect::<String>().trim() == &cell[1..])
            .unwrap(),
    )
}

/// The three characters at a cell.
fn at(terminal: &Terminal, board: usize, cell: &str) -> String {
    let (x, y) = spot(terminal, board, cell);
    terminal.screen().lines().nth(y).unwrap().chars().skip(x - 1).take(3).collect()
}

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
        terminal.sees("Play again?").is_restored().send("n\r").exits(0);
        terminal
            .sees("game over")
            .sees("Your fleet")
            .sees("You win!")
            .sees("Accuracy")
            .sees("Worst shot");
        assert_eq!(sandbox.events(), piped.events(), "{way}");
    }
}

/// It slides back from the edge, turns, and says why it does not fit.
#[test]
fn a_ship_is_previewed_where_it_would_go() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "play --rules barquitos --fleet 4,3,1");
    terminal
        .sees("E5-H5 fits")
        .sees("Space turn")
        .send(&RIGHT.repeat(9))
        .sees("G5-J5 fits")
        .send(" ")
        .sees("J5-J8 fits");
    assert_eq!([at(&terminal, 0, "J5"), at(&terminal, 0, "J8")], ["[S]", " S "]);
    terminal.send("\r").sees("Ship 2").sees("H5-H7 fits").send("b2 right").sees("B2-D2 fits");
    terminal
        .send(&[RIGHT.repeat(7), DOWN.repeat(3)].concat())
        .sees("I5-I7")
        .sees("would touch the one at J5-J8");
    assert_eq!([at(&terminal, 0, "I7"), at(&terminal, 0, "I8")], [" × ", " - "]);
    let corner = spot(&terminal, 0, "A1");
    terminal
        .send("\r")
        .mouse(35, corner)
        .sees("A1-A3 fits")
        .mouse(2, corner)
        .sees("A1-C1 fits")
        .mouse(0, corner);
    terminal
        .sees("Ship 3")
        .send("c\r")
        .sees("Vertical?")
        .send("9\r")
        .sees("turn 1")
        .send("resign\r")
        .sees("Play again?");
    assert_eq!(sandbox.events()[..3], ["0,1,place,J5-J8,,", "0,1,place,A1-C1,,", "0,1,place,C9,,"]);
}

/// Not even by where the cursor was left, nor when a person leaves while placing.
#[test]
fn the_hand_over_gives_no_fleet_away() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "play --ships 1 --opponent human");
    for next in [2, 1] {
        terminal.sees("E5 fits").send("b9\r").sees("hide it");
        assert_eq!(at(&terminal, 0, "B9"), " + ");
        terminal.send("\r").sees(&format!("Hand the keyboard to player {next}"));
        assert!(!terminal.screen().contains(['+', '9']));
        terminal.send("\r");
    }
    terminal.sees("Player 1's shot. [E5]").send("\r").sees("Player 2's shot. [E5]");
    assert!(!terminal.screen().contains('+'));
    terminal
        .send("b9\r")
        .sees("Player 2 wins")
        .sees("Player 1's accuracy")
        .sees("Player 2's accuracy")
        .sees("game over");
    terminal
        .send("y\r")
        .sees("E5 fits")
        .send("b9\r")
        .sees("hide it")
        .send("\x03")
        .exits(130)
        .is_restored();
    assert!(!terminal.screen().contains("placing"));
    assert_eq!(terminal.emulator.screen().scrollback_len(), 0);
}

/// All of it without colour. Moving the cursor redraws rows, and never clears the screen.
#[test]
fn the_screen_shows_last_shots_rings_and_odds() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "play --ships 1 --opponent human --place C3 --color never");
    terminal
        .sees("fits")
        .send("c2\r\r\r")
        .sees("turn 1")
        .send("a1\rj10\r")
        .sees("turn 2")
        .sees("ring");
    assert_eq!(
        ["A1", "B1", "D1", "C2", "E1"].map(|cell| at(&terminal, 1, cell)),
        ["[3]", " - ", " ○ ", " ○ ", " · "]
    );
    assert_eq!(at(&terminal, 0, "J10"), "(>)");
    terminal
        .send("a1\r")
        .sees("already been fired at")
        .send("hint\r")
        .sees("Hint:")
        .sees("up to 25%")
        .sees("Afloat: 1 of 1");
    assert_eq!(
        ["A1", "C2", "B3", "E5"].map(|cell| at(&terminal, 1, cell)),
        ["(3)", "███", "███", " · "]
    );
    assert!(terminal.screen().contains("[◆]"));
    terminal.send("?").sees("What to type").send("x\r").sees("Hint:");
    let printed = String::from_utf8_lossy(&terminal.printed);
    assert!(!printed.contains("\x1b[2J") && !printed.contains("38;5"));
}

/// The cursor's cell, the prompt and the keys stay in view, and no row runs on to the next.
#[test]
fn any_board_stays_playable_in_any_window() {
    for (flags, corner) in [("--size 26", "Z26"), ("--rules barquitos", "J10"), ("--size 2", "B2")]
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
            let whole =
                !terminal.screen().contains(['▲', '◄']) && terminal.screen().contains("Your fleet");
            assert!(
                whole || terminal.screen().contains("Tab") || columns < 61,
                "{}",
                terminal.screen()
            );
            assert!(whole || columns != 200);
        }
        let target = (spot_of(&terminal, "[·]").0 - 1, spot_of(&terminal, "[·]").1 - 1);
        terminal
            .mouse(0, target)
            .sees("turn 2")
            .resize(2, 1)
            .send("resign\r")
            .is_restored()
            .send("\r")
            .exits(0);
        let (col, row) = position(corner);
        assert!(sandbox.events().iter().any(|event| event.starts_with("1,1,shot,")
            && position(event.split(',').nth(3).unwrap()) == (col - 1, row - 1)));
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
        .is_restored()
        .send("\r")
        .exits(0);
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

/// Where a text starts on the screen.
fn spot_of(terminal: &Terminal, text: &str) -> (usize, usize) {
    let screen = terminal.screen();
    screen
        .lines()
        .enumerate()
        .find_map(|(y, line)| Some((line[..line.find(text)?].chars().count(), y)))
        .unwrap()
}

/// And the game is still there to resume.
#[test]
fn the_terminal_is_restored_after_every_way_out() {
    let sandbox = Sandbox::new();
    sandbox.feed("play --place auto", "quit\n").ok();
    let resumed = || {
        let mut terminal = Terminal::start(sandbox.command("resume"));
        assert!(terminal.sees("Your shot").emulator.screen().alternate_screen());
        terminal
    };
    resumed().send("quit\r").exits(0).is_restored().sees("Your fleet").sees("flota resume");
    resumed().send("\x03").exits(130).is_restored();
    resumed().send("\x04").exits(3).is_restored();
    resumed().signal(Signal::SIGINT).exits(130).is_restored();
    for signal in [Signal::SIGTERM, Signal::SIGHUP] {
        let mut terminal = resumed();
        assert!(
            matches!(terminal.signal(signal).ends(), WaitStatus::Signaled(_, got, _) if got == signal)
        );
        terminal.is_restored();
    }
}

/// Outside the terminal's session no SIGHUP comes. The game's lock shows when the process has gone.
#[cfg(target_os = "linux")]
#[test]
fn a_terminal_that_goes_away_ends_the_game() {
    let sandbox = Sandbox::new();
    sandbox.feed("play --place auto", "quit\n").ok();
    let mut detached = sandbox.program("setsid");
    detached.args(["--wait", env!("CARGO_BIN_EXE_flota"), "resume"]);
    Terminal::start(detached).sees("Your shot");
    let is_free = |_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        sandbox.feed("resume", "quit\n").code == Some(0)
    };
    assert!((0..1000).any(is_free));
}

/// Under a shell with job control, which gets its terminal back.
#[test]
fn ctrl_z_suspends_and_fg_redraws() {
    let sandbox = Sandbox::new();
    let mut shell = sandbox.program("sh");
    shell
        .arg("-i")
        .env("PS1", "ready> ")
        .env("FLOTA", env!("CARGO_BIN_EXE_flota"))
        .env_remove("ENV");
    let mut terminal = Terminal::start(shell);
    terminal
        .sees("ready>")
        .send("\"$FLOTA\" play --place auto\r")
        .sees("Enter continue")
        .send("\r")
        .sees("Your shot");
    terminal
        .send("\x1a")
        .sees("Stopped")
        .is_restored()
        .send("fg\r")
        .sees("Your shot")
        .sees("Your fleet");
    terminal
        .send("\r")
        .sees("turn 2")
        .send("quit\r")
        .sees("flota resume")
        .is_restored()
        .send("exit\r")
        .exits(0);
}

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
        .sees("▒▒▒")
        .sees("shading")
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

/// Under the table, and all within the screen.
#[test]
fn stats_on_a_terminal_have_charts() {
    let (sandbox, flags) = (Sandbox::new(), "--seed 5 --opponent easy");
    for answers in [lines(enemy_cells(flags)), "resign\n".into(), lines(enemy_cells(flags))] {
        sandbox.feed(&format!("play {flags} --place auto"), answers).ok();
    }
    let mut terminal = Terminal::start(sandbox.command("stats"));
    terminal
        .exits(0)
        .sees("│ Games")
        .sees("0 ░░░░ 1")
        .sees("5 ████████ 2")
        .sees("oldest first: W L W");
    assert!(!sandbox.run("stats --format table").ok().out.contains("form"));
}
