//! The questions put to a person, each asked until it has a good answer.

use super::words::{self as typed, Word};
use crate::game::{Fleet, Game, Placing, Rules, Side, notation};
use crate::play::{Move, Stop};
use crate::seats::Seats;
use crate::seed::Random;
use crate::ui::i18n::events;
use crate::ui::tui::battle::Target;
use crate::ui::view::{GameView, rules_page};
use crate::ui::{Console, Explain, tr};

/// An answer to a question about the board.
enum Reply {
    Word(Word),
    /// Not yet read, but whole: a column and a row that were given apart have been joined.
    Text(String),
}

/// Asks about the board. Deals with empty lines, `help`, and a column that comes without its row.
fn ask_board(
    console: &mut Console,
    prompt: &str,
    rules: &Rules,
    target: Target,
) -> Result<Reply, Stop> {
    let size = rules.size();
    let mut column: Option<char> = None;
    loop {
        let answer = match column {
            None => console.ask_about(prompt, &tr!("ask-column"), target)?,
            Some(column) => console.ask_about(
                &tr!("ask-row", column = column.to_string()),
                &tr!("ask-row-how"),
                target,
            )?,
        };
        match (typed::word(&answer), notation::lone_column(&answer, size), column) {
            _ if answer.is_empty() => {}
            (Some(Word::Help), ..) => console.page(&rules_page::lines(rules), false)?,
            (Some(Word::Undo), _, Some(_)) => column = None,
            (Some(word), ..) => return Ok(Reply::Word(word)),
            (None, None, _) => return Ok(Reply::Text(answer)),
            (None, Some(Ok(col)), None) => column = Some(notation::column_letter(col)),
            (None, Some(Err(why)), None) => console.refuse(&why.explain())?,
            (None, Some(_), Some(column)) => {
                match notation::cell(&format!("{column} {answer}"), size) {
                    Ok(cell) => return Ok(Reply::Text(cell.to_string())),
                    Err(_) => console.refuse(
                        &notation::NotationError::Row(crate::text::excerpt(&answer), size)
                            .explain(),
                    )?,
                }
            }
        }
    }
}

/// Asks the person whose turn it is for a move, which the rules have yet to accept. `None` is
/// the wish for a hint.
pub fn ask_move(console: &mut Console, game: &Game, seats: &Seats) -> Result<Option<Move>, Stop> {
    let side = game.turn().side;
    let prompt = tr!("ask-shot", who = events::who(seats, side), n = side.number());
    loop {
        let refusal = match ask_board(console, &prompt, game.rules(), Target::Fire(side.other()))? {
            Reply::Word(Word::Resign) => return Ok(Some(Move::Resign)),
            Reply::Word(Word::Hint) => return Ok(None),
            Reply::Word(_) => tr!("only-while-placing"),
            Reply::Text(text) => match notation::cell(&text, game.rules().size()) {
                Ok(cell) => match game.check_shot(cell) {
                    Ok(()) => return Ok(Some(Move::Fire(vec![cell]))),
                    Err(why) => why.explain(),
                },
                Err(why) => why.explain(),
            },
        };
        console.refuse(&refusal)?;
    }
}

/// Has a person place a whole fleet. `random` is for the ships left to `auto`.
pub fn ask_fleet(
    console: &mut Console,
    rules: &Rules,
    seats: &Seats,
    side: Side,
    random: &mut Random,
) -> Result<Fleet, Stop> {
    let mut placing = Placing::new(rules);
    loop {
        let scene = GameView::of_placing(&placing, seats, side);
        let Some(length) = placing.wanted() else {
            console.show(scene)?;
            return Ok(placing.draft().clone().finish().expect("no ship is wanted"));
        };
        console.show(scene.saying(how_to_place(&placing, length)))?;
        let prompt = match placing.begun().len() {
            0 => tr!("ask-ship", number = (placing.draft().ships().len() + 1), length = length),
            begun => tr!("ask-ship-cell", number = (begun + 1), length = length),
        };
        loop {
            let done = match ask_board(console, &prompt, rules, Target::Place(&placing))? {
                Reply::Word(Word::Auto) => placing.fill(random).map_err(|why| why.explain()),
                Reply::Word(Word::Undo) => {
                    placing.undo().then_some(()).ok_or_else(|| tr!("nothing-to-undo"))
                }
                Reply::Word(_) => Err(tr!("only-while-firing")),
                Reply::Text(text) => typed::ships(&text, &placing)
                    .and_then(|ships| placing.add(&ships).map_err(|why| why.explain())),
            };
            match done {
                Ok(()) => break,
                Err(refusal) => console.refuse(&refusal)?,
            }
        }
    }
}

/// The ways to give the next ship, with an example that would be free to use.
fn how_to_place(placing: &Placing, length: u8) -> String {
    let example = placing.draft().free().placements(length).next();
    let cell = example.map(|ship| ship.first().to_string()).unwrap_or_default();
    match example.filter(|_| length > 1) {
        None => tr!("how-to-place-one", cell = cell),
        Some(ship) => {
            let way = if ship.first().row() == ship.last().row() { "right" } else { "down" };
            tr!("how-to-place-long", ship = ship.to_string(), cell = cell, way = way)
        }
    }
}

/// Asks until `read` accepts the answer. `help` gets the text given for it.
pub fn ask_until<T>(
    console: &mut Console,
    prompt: &str,
    help: &str,
    mut read: impl FnMut(&str) -> Result<T, String>,
) -> Result<T, Stop> {
    loop {
        let answer = console.ask(prompt)?;
        if typed::word(&answer) == Some(Word::Help) {
            console.say(help)?;
            continue;
        }
        match read(&answer) {
            Ok(value) => return Ok(value),
            Err(refusal) => console.refuse(&refusal)?,
        }
    }
}

/// Asks a question of yes or no.
pub fn confirm(console: &mut Console, question: &str) -> Result<bool, Stop> {
    let help = tr!("yes-or-no");
    ask_until(console, question, &help, |answer| {
        typed::yes_or_no(answer).ok_or_else(|| help.clone())
    })
}

/// Waits between the turns of a replay. False once the input has ended.
pub fn ask_next(console: &mut Console) -> Result<bool, Stop> {
    match ask_until(console, &tr!("ask-next"), &tr!("replay-help"), |answer| {
        Ok(answer.eq_ignore_ascii_case("q"))
    }) {
        Ok(true) => Err(Stop::Quit),
        Ok(false) => Ok(true),
        Err(Stop::InputEnded) => Ok(false),
        Err(stop) => Err(stop),
    }
}

/// Whether an answer asks for help.
pub fn is_help(answer: &str) -> bool {
    typed::word(answer) == Some(Word::Help)
}
