//! `flota life menu`: the four entries of the classroom exercise.

use std::path::PathBuf;

use super::shape::ShapeFlags;
use super::{keep, open, random};
use crate::commands::shared::menu_loop::{self, LineMenu};
use crate::commands::shared::values::number_in;
use crate::commands::shared::{Context, Outcome};
use crate::life::{Extent, patterns};
use crate::store::Source;
use crate::ui::input::dialogue;
use crate::ui::tr;

/// Life's menu in the line interface.
struct LifeMenu;

/// Shows the menu until it is left.
pub fn run(context: &mut Context) -> Outcome {
    context.console.say("")?;
    context.console.announce(&tr!("life-welcome"))?;
    menu_loop::run::<LifeMenu>(context)
}

impl LineMenu for LifeMenu {
    const LEAVE: &str = "4";

    /// The welcome above the entries is only said once.
    fn show(context: &mut Context) -> Outcome {
        Ok(context.console.say(&tr!("life-entries"))?)
    }

    /// A picture is followed by a pause, so that the menu does not push it off a terminal.
    fn carry_out(context: &mut Context, answer: &str) -> Outcome {
        match answer {
            "1" => make_random(context),
            "2" => {
                super::run::run(context, &super::run::Options::default())?;
                Ok(context.console.pause()?)
            }
            "3" => load(context),
            _ if dialogue::is_help(answer) => Ok(context.console.say(&tr!("life-help"))?),
            _ => Err(menu_loop::no_such_entry(answer)),
        }
    }
}

/// Entry 1: asks for a size, and keeps a random world of it.
fn make_random(context: &mut Context) -> Outcome {
    let read = |answer: &str| number_in(answer, 4..=20);
    let prompt = tr!("life-ask-side");
    let side = dialogue::ask_until(&mut context.console, &prompt, &tr!("life-help"), read)?;
    let size = Some(Extent { width: side, height: side });
    let options = random::Options::with_shape(ShapeFlags { size, ..ShapeFlags::default() });
    keep(context, &options.world()?)?;
    Ok(context.console.pause()?)
}

/// Entry 3: asks for a file or a pattern, and keeps it. An empty answer goes back.
fn load(context: &mut Context) -> Outcome {
    let offer = tr!("life-offer", names = patterns::names());
    context.console.say(&offer)?;
    let read = |answer: &str| Ok(answer.to_owned());
    let name = dialogue::ask_until(&mut context.console, &tr!("life-ask-file"), &offer, read)?;
    if name.is_empty() {
        return Ok(());
    }
    keep(context, &open(&Source::File(typed_path(&name)))?)?;
    Ok(context.console.pause()?)
}

/// A path that was typed at a prompt, where no shell has expanded its `~`.
fn typed_path(text: &str) -> PathBuf {
    if let Some(rest) = text.strip_prefix("~/")
        && let Some(home) = dirs::home_dir()
    {
        return home.join(rest);
    }
    text.into()
}
