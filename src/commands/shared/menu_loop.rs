//! What the line interface's menus share: show the entries, carry one out, and come back.

use super::{Context, Failure, Outcome};
use crate::play::Stop;
use crate::text::excerpt;
use crate::ui::tr;

/// A list of entries, each of which calls a subcommand's code.
pub trait LineMenu {
    /// The answer that leaves the menu.
    const LEAVE: &str;

    /// Prints the entries, before each question.
    fn show(context: &mut Context) -> Outcome;

    /// Carries out the entry that a lower-case answer names.
    fn carry_out(context: &mut Context, answer: &str) -> Outcome;
}

/// Shows a menu until it is left. An entry's error is shown and the menu returns; only a broken
/// input or output ends it.
pub fn run<M: LineMenu>(context: &mut Context) -> Outcome {
    loop {
        context.console.say("")?;
        M::show(context)?;
        let answer = match next_answer(context) {
            Ok(answer) if answer == M::LEAVE => return Ok(()),
            Ok(answer) => answer,
            Err(Stop::Quit | Stop::InputEnded) => return Ok(()),
            Err(stop) => return Err(stop.into()),
        };
        let outcome = M::carry_out(context, &answer);
        context.console.close_view()?;
        match outcome {
            Ok(()) | Err(Failure::Stopped(Stop::Quit)) => {}
            Err(Failure::Stopped(Stop::InputEnded)) => return Ok(()),
            Err(Failure::Stopped(stop)) => return Err(stop.into()),
            Err(failure) => {
                context.console.note(&format!("flota: {}", failure.message().unwrap_or_default()));
            }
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
