//! What all menus share: show the entries, carry one out, and come back.

use crate::commands::{Context, Failure, Outcome};
use crate::text::excerpt;
use crate::ui::{Stop, tr};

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
