//! `flota life menu`: the four entries of the classroom exercise.

use super::{Random, ShapeFlags, keep, open, run as running};
use crate::commands::flags::number_in;
use crate::commands::menu::{no_such_entry, repeat};
use crate::commands::{Context, Outcome};
use crate::life::{Extent, patterns};
use crate::store::Source;
use crate::ui::{dialogue, tr};

/// Shows the menu until it is left.
pub fn run(context: &mut Context) -> Outcome {
    context.console.say("")?;
    context.console.announce(&tr!("life-welcome"))?;
    let entries = |_: &Context| (None, tr!("life-entries"));
    repeat(context, entries, |context, answer| {
        Some(match answer {
            "1" => random(context).and_then(|()| Ok(context.console.pause()?)),
            "2" => running::run(context, &running::Options::default())
                .and_then(|()| Ok(context.console.pause()?)),
            "3" => load(context),
            "4" => return None,
            _ if dialogue::is_help(answer) => {
                context.console.say(&tr!("life-help")).map_err(Into::into)
            }
            _ => Err(no_such_entry(answer)),
        })
    })
}

/// Entry 1.
fn random(context: &mut Context) -> Outcome {
    let read = |answer: &str| number_in(answer, 4..=20);
    let side =
        dialogue::ask_until(&mut context.console, &tr!("life-ask-side"), &tr!("life-help"), read)?
            as i64;
    let shape =
        ShapeFlags { size: Some(Extent { width: side, height: side }), ..ShapeFlags::default() };
    keep(context, &Random { shape, ..Random::default() }.world()?)
}

/// Entry 3. An empty answer goes back.
fn load(context: &mut Context) -> Outcome {
    let offer = tr!("life-offer", names = patterns::names());
    context.console.say(&offer)?;
    let name =
        dialogue::ask_until(&mut context.console, &tr!("life-ask-file"), &offer, |answer| {
            Ok(answer.to_owned())
        })?;
    if !name.is_empty() {
        // No shell has expanded what is typed here.
        let at_home = name.strip_prefix("~/").and_then(|rest| Some(dirs::home_dir()?.join(rest)));
        keep(context, &open(Source::File(at_home.unwrap_or_else(|| name.into())))?)?;
        context.console.pause()?;
    }
    Ok(())
}
