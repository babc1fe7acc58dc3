//! `flota menu`: seven entries and a few letters, each of which calls a subcommand's code.

mod forms;

use super::flags::{FormatFlag, RuleFlags};
use super::play::Mode;
use super::{Context, Failure, Outcome, config, life, play, replay, resume, rules, stats};
use crate::game::RuleSet;
use crate::shooter::Opponent;
use crate::store::Shelf;
use crate::text::excerpt;
use crate::ui::{Stop, dialogue, extras, tr};

/// Shows the menu until it is left.
pub fn run(context: &mut Context) -> Outcome {
    extras::banner(&mut context.console)?;
    repeat(context, entries, |context, answer| {
        Some(match answer {
            "1" => play::run(context, &play::Options::default(), Mode::Logged),
            "2" => play::run(context, &play::Options::default(), Mode::Debug),
            "3" => replay::last_against_computer(context),
            "4" => forms::board(context),
            "5" => config::show(context, FormatFlag::TABLE),
            "6" => stats::run(context, stats::Options::TABLE).and_then(|()| pause(context)),
            "7" => return None,
            "b" => play::run(context, &barquitos_for_two(), Mode::Logged),
            "v" => life::menu(context),
            "o" => forms::options(context),
            "c" => resume::run(context, resume::Options::default()),
            _ if dialogue::is_help(answer) => {
                rules::run(context, rules::Options::default()).and_then(|()| pause(context))
            }
            _ => Err(no_such_entry(answer)),
        })
    })
}

/// The loop of any menu. `choose` carries out a lower-case answer, or gives `None` to leave.
/// An entry's error is shown and the menu returns; only a broken input or output ends it.
pub fn repeat(
    context: &mut Context,
    entries: impl Fn(&Context) -> (Option<String>, String),
    choose: impl Fn(&mut Context, &str) -> Option<Outcome>,
) -> Outcome {
    loop {
        let (title, entries) = entries(context);
        context.console.say("")?;
        title.iter().try_for_each(|title| context.console.announce(title))?;
        context.console.say(&entries)?;
        let answer = match next_answer(context) {
            Err(Stop::Quit | Stop::InputEnded) => return Ok(()),
            answer => answer?,
        };
        let Some(outcome) = choose(context, &answer) else { return Ok(()) };
        context.console.close_scene()?;
        match outcome {
            Ok(()) | Err(Failure::Stopped(Stop::Quit)) => {}
            Err(Failure::Stopped(Stop::InputEnded)) => return Ok(()),
            Err(stopped @ Failure::Stopped(_)) => return Err(stopped),
            Err(failure) => context.console.note(&failure.verdict().1.unwrap_or_default()),
        }
    }
}

/// Keeps the menu from pushing a long page off a terminal before it has been read.
fn pause(context: &mut Context) -> Outcome {
    Ok(context.console.pause()?)
}

/// The failure for an answer that is not on a menu.
pub fn no_such_entry(answer: &str) -> Failure {
    Failure::Usage(tr!("no-such-entry", text = excerpt(answer)))
}

/// The next answer that is not empty. An entry may be typed as it is shown: `1.-`.
fn next_answer(context: &mut Context) -> Result<String, Stop> {
    loop {
        let answer = context.console.ask(&tr!("menu-prompt"))?;
        if !answer.is_empty() {
            return Ok(answer.trim_end_matches(['.', '-']).to_lowercase());
        }
    }
}

/// The main menu's title and lines. `C` is offered only when there is a game to go on with.
fn entries(context: &Context) -> (Option<String>, String) {
    let mut lines = format!("{}\n\n{}", tr!("menu-entries"), tr!("menu-letters"));
    if context.data.logs(Shelf::Unfinished).is_ok_and(|logs| !logs.is_empty()) {
        lines = format!("{lines}\n{}", tr!("menu-continue"));
    }
    (Some(tr!("menu-title")), lines)
}

/// The options behind `B`.
fn barquitos_for_two() -> play::Options {
    let rules = RuleFlags { rules: Some(RuleSet::Barquitos), ..RuleFlags::default() };
    play::Options { rules, opponent: Some(Opponent::Human), ..play::Options::default() }
}
