//! The lines of the bot protocol, written and read. `docs/bots.md` describes them.

use crate::game::{Answer, Cell, Rules, Size, notation};

/// The words of a line, without the trailing `key=value` ones that later versions may add.
pub fn words(line: &str) -> Vec<&str> {
    let mut words: Vec<&str> = line.split_whitespace().collect();
    while words.pop_if(|word| word.contains('=')).is_some() {}
    words
}

/// The line that starts a game.
pub fn new_game(rules: &Rules) -> String {
    format!(
        "new {} {} {}",
        rules.set(),
        rules.size().side(),
        notation::write_lengths(rules.lengths())
    )
}

/// The line that tells a shot's result.
pub fn result(cell: Cell, answer: Answer) -> String {
    let detail = match answer {
        Answer::Water | Answer::Hit => String::new(),
        Answer::Near(distance) => format!(" {distance}"),
        Answer::Far => " far".into(),
        Answer::Sunk(ship) => format!(" {ship}"),
    };
    format!("{} {cell}{detail}", answer.word())
}

/// Reads the lower-case words of a result. `None` if they are malformed, or belong to other rules.
pub fn read_result(words: &[&str], rules: &Rules) -> Option<(Cell, Answer)> {
    let answer = match (words, rules.tells_distance()) {
        (["miss", _], false) => Answer::Water,
        (["miss", _, "far"], true) => Answer::Far,
        (["miss", _, distance], true) => {
            Answer::reading(distance.parse().ok().filter(|&distance| distance > 0)?)
        }
        (["hit", _], false) => Answer::Hit,
        (["sunk", _, ship], _) => Answer::Sunk(notation::ship(ship, rules.size()).ok()?),
        _ => return None,
    };
    Some((notation::cell(words[1], rules.size()).ok()?, answer))
}

/// Reads a bot's answer to `fire`.
pub fn read_shot(line: &str, size: Size) -> Option<Cell> {
    notation::cell(&words(line).join(" "), size).ok()
}
