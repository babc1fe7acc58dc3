//! `master` in `simulate`, `duel` and `flota bot`, where it learns from the run's earlier games.

use crate::master::{SMALL, STANDARD};
use crate::support::*;

/// A bot that always places the small board's usual fleet, and fires row by row.
#[cfg(unix)]
const CREATURE_OF_HABIT: &str = r#"
while read -r line; do
    case $line in
        new*) set -- CELLS ;;
        place*) echo FLEET ;;
        fire) echo "$1" ;;
        "fire shots="*) echo "$*" | cut -d ' ' -f "1-${line#*=}" ;;
        miss*|hit*|sunk*) shift ;;
    esac
done
"#;

/// Scripts count on the four rows of the first release.
#[test]
fn simulate_leaves_it_out_unless_it_is_named() {
    let run = Sandbox::new().run("simulate --size 4 --ships 2 --games 1").ok();
    assert_eq!(run.column("shooter"), ["easy", "normal", "hard", "expert"]);
}

/// The first game is a stranger's, and by the sixth no shot is wasted.
#[test]
fn it_learns_the_fleets_of_a_simulation() {
    for board in STANDARD {
        let sandbox = Sandbox::new();
        sandbox.write("fleets.txt", lines([board.usual; 6]));
        let flags = "--level master --fleets fleets.txt --seed 1 --each";
        let run = sandbox.run(&format!("simulate {} {flags}", board.flags)).ok();
        let shots: Vec<usize> = run.column("shots").iter().map(|it| it.parse().unwrap()).collect();
        assert!(shots[0] > board.usual_cells().len(), "{shots:?}");
        assert_eq!(shots[5], board.usual_cells().len(), "{shots:?}");
    }
}

/// It misses in the first game, and no longer in the tenth.
#[cfg(unix)]
#[test]
fn it_learns_a_bots_fleet_in_a_duel() {
    let script = CREATURE_OF_HABIT.replace("CELLS", &cells(SMALL.side).join(" "));
    for firing in ["single", "again", "salvo"] {
        let sandbox = Sandbox::new();
        sandbox.write("bot.sh", script.replace("FLEET", SMALL.usual));
        let flags = "--level master --bots-place --games 10 --seed 1 --logs logs";
        let mut duel = sandbox.command(&format!("duel {} --firing {firing} {flags}", SMALL.flags));
        duel.args(["--bot", "sh bot.sh"]);
        Run::of(duel, "").ok();

        let results_in = |game: usize| {
            let log = sandbox.read(&format!("logs/{game:06}.csv"));
            let player = if game % 2 == 1 { ",1,shot," } else { ",2,shot," };
            let mut shots = events(&log);
            shots.retain(|row| row.contains(player));
            shots
        };
        assert!(results_in(1).iter().any(|row| row.contains("miss")), "{firing}");
        let last = results_in(10);
        assert_eq!(last.len(), SMALL.usual_cells().len(), "{firing}: {last:?}");
        assert!(!last.iter().any(|row| row.contains("miss")), "{firing}: {last:?}");
    }
}

/// It is told of five games in which one fleet was sunk, and then opens fire on that fleet.
#[test]
fn it_learns_as_a_bot() {
    let sinking = "hit B5\nhit C5\nsunk D5 B5-D5\nhit E2\nsunk E3 E2-E3\n";
    let openings = [("single", "fire", 1), ("again", "fire", 1), ("salvo", "fire shots=2", 2)];
    for (firing, question, shots) in openings {
        let new = format!("new classic 6 3,2 firing={firing}\n");
        let opening_after = |games: usize| {
            let earlier = format!("{new}{sinking}").repeat(games);
            let input = format!("{earlier}{new}{question}\n");
            let run = Sandbox::new().feed("bot --level master --seed 1", input).ok();
            let cells: Vec<String> = run.out.split_whitespace().map(str::to_owned).collect();
            assert_eq!(cells.len(), shots, "{}", run.out);
            cells
        };
        let is_on_fleet = |cell: &String| SMALL.usual_cells().contains(cell);
        assert!(!opening_after(0).iter().all(is_on_fleet), "{firing}");
        assert!(opening_after(5).iter().all(is_on_fleet), "{firing}");
    }
}
