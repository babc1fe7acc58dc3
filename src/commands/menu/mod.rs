//! `flota menu`: seven entries and a few letters, each of which calls a subcommand's code.

mod forms;

use super::shared::flags::{FormatFlag, RuleFlags};
use super::shared::menu_loop::{self, LineMenu};
use super::shared::new_game::Mode;
use super::shared::{Context, Outcome};
use super::{config, life, play, replay, resume, rules, stats};
use crate::game::RuleSet;
use crate::seats::Seat;
use crate::store::Folder;
use crate::ui::input::dialogue;
use crate::ui::plain::banner;
use crate::ui::tr;

/// The main menu in the line interface.
struct MainMenu;

/// Shows the menu until it is left.
pub fn run(context: &mut Context) -> Outcome {
    banner::print(&mut context.console)?;
    menu_loop::run::<MainMenu>(context)
}

impl LineMenu for MainMenu {
    const LEAVE: &str = "7";

    /// `C` is offered only when there is a game to go on with.
    fn show(context: &mut Context) -> Outcome {
        context.console.announce(&tr!("menu-title"))?;
        context.console.say(&format!("{}\n\n{}", tr!("menu-entries"), tr!("menu-letters")))?;
        if context.data.logs(Folder::Unfinished).is_ok_and(|logs| !logs.is_empty()) {
            context.console.say(&tr!("menu-continue"))?;
        }
        Ok(())
    }

    /// A long page is followed by a pause, so that the menu does not push it off a terminal.
    fn carry_out(context: &mut Context, answer: &str) -> Outcome {
        match answer {
            "1" => play::run(context, &play::Options::default(), Mode::Logged),
            "2" => play::run(context, &play::Options::default(), Mode::Debug),
            "3" => replay::last_against_computer(context),
            "4" => forms::edit_board(context),
            "5" => config::show(context, FormatFlag::TABLE),
            "6" => {
                stats::run(context, stats::Options::TABLE)?;
                Ok(context.console.pause()?)
            }
            "b" => play::run(context, &barquitos_for_two(), Mode::Logged),
            "v" => life::menu::run(context),
            "o" => forms::edit_options(context),
            "c" => resume::run(context, resume::Options::default()),
            _ if dialogue::is_help(answer) => {
                rules::run(context, rules::Options::default())?;
                Ok(context.console.pause()?)
            }
            _ => Err(menu_loop::no_such_entry(answer)),
        }
    }
}

/// The options behind `B`.
fn barquitos_for_two() -> play::Options {
    let rules = RuleFlags { rules: Some(RuleSet::Barquitos), ..RuleFlags::default() };
    play::Options { rules, opponent: Some(Seat::Person), ..play::Options::default() }
}
