//! `flota menu`: seven entries and a few letters, each of which calls a subcommand's code.

mod forms;
mod repeat;

pub use self::repeat::{no_such_entry, repeat};
use super::flags::{FormatFlag, RuleFlags};
use super::play::Mode;
use super::{Context, Outcome, config, life, play, replay, resume, rules, stats};
use crate::game::RuleSet;
use crate::shooter::Opponent;
use crate::store::Folder;
use crate::ui::{dialogue, extras, tr};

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

/// Keeps the menu from pushing a long page off a terminal before it has been read.
fn pause(context: &mut Context) -> Outcome {
    Ok(context.console.pause()?)
}

/// The main menu's title and lines. `C` is offered only when there is a game to go on with.
fn entries(context: &Context) -> (Option<String>, String) {
    let mut lines = format!("{}\n\n{}", tr!("menu-entries"), tr!("menu-letters"));
    if context.data.logs(Folder::Unfinished).is_ok_and(|logs| !logs.is_empty()) {
        lines = format!("{lines}\n{}", tr!("menu-continue"));
    }
    (Some(tr!("menu-title")), lines)
}

/// The options behind `B`.
fn barquitos_for_two() -> play::Options {
    let rules = RuleFlags { rules: Some(RuleSet::Barquitos), ..RuleFlags::default() };
    play::Options { rules, opponent: Some(Opponent::Human), ..play::Options::default() }
}
