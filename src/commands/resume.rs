//! `flota resume`: go on with the unfinished game that was played last.

use clap::Args;

use super::flags::SeedFlag;
use super::play::{Mode, Placement, Setup};
use super::{Context, Failure, Outcome, session};
use crate::store::log::Record;
use crate::store::{Claim, Folder};
use crate::ui::{Explain, path_text, tr};

/// The command's options.
#[derive(Args, Clone, Copy, Debug, Default)]
pub struct Options {
    #[arg(long)]
    discard: bool,
}

/// Plays the game on, or deletes it.
pub fn run(context: &mut Context, options: Options) -> Outcome {
    let (claim, record) = take_latest(context)?;
    if options.discard {
        let note = if record.game.ending().is_some() {
            // A crash came between its last shot and its filing, so it is not an unfinished game.
            tr!("game-saved", number = claim.open(record)?.file_away()?.to_string())
        } else {
            claim.discard()?;
            tr!("game-discarded", turn = record.game.turn())
        };
        context.console.note(&note);
        return Ok(());
    }
    if let Some(copy) = claim.keep_if_edited(&record)? {
        context.console.forewarn(tr!("edited-log-kept", path = path_text(&copy)));
    }
    let Record { game, opponent, seed, times } = record;
    let seed = seed.unwrap_or_else(|| {
        context.console.forewarn(tr!("new-seed"));
        SeedFlag::default().or_fresh()
    });
    let rules = game.rules().clone();
    session::play_out(context, game, times, opponent, seed, Some(claim))?;
    Setup { rules, opponent, placement: Placement::Asked, mode: Mode::Logged }
        .offer_more(context, seed)
}

/// The latest game that is sound and that no one else is playing.
fn take_latest(context: &mut Context) -> Outcome<(Claim, Record)> {
    let mut busy = false;
    for entry in context.data.logs(Folder::Unfinished)?.iter().rev() {
        let Some(claim) = context.data.claim(entry)? else {
            busy = true;
            continue;
        };
        match entry.read() {
            Ok(record) => return Ok((claim, record)),
            Err(why) => context.console.forewarn(tr!("passed-over", cause = why.explain())),
        }
    }
    Err(Failure::Failed(if busy {
        tr!("nothing-free-to-resume")
    } else {
        tr!("nothing-to-resume")
    }))
}
