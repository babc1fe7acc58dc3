//! `flota resume`: go on with the unfinished game that was played last.

use clap::Args;

use super::shared::flags::fresh_seed;
use super::shared::new_game::{FleetSource, Mode, NewGame};
use super::shared::{Context, Failure, Outcome, session};
use crate::store::log::Record;
use crate::store::{Claim, Folder, Journal};
use crate::ui::{AfterGame, Explain, path_text, tr};

/// The options of `resume`.
#[derive(Args, Clone, Copy, Debug, Default)]
pub struct Options {
    #[arg(long)]
    discard: bool,
}

/// Plays the game on, or deletes it.
pub fn run(context: &mut Context, options: &Options) -> Outcome<AfterGame> {
    let (claim, mut record) = claim_latest(context)?;
    if options.discard {
        discard(context, claim, record)?;
        return Ok(AfterGame::Leave);
    }
    if let Some(copy) = claim.keep_if_edited(&record)? {
        context.console.forewarn(tr!("edited-log-kept", path = path_text(&copy)));
    }
    if record.seed.is_none() {
        context.console.forewarn(tr!("new-seed"));
    }
    let seed = *record.seed.get_or_insert_with(fresh_seed);
    let next_games = NewGame {
        rules: record.game.rules().clone(),
        seats: record.seats,
        fleets: FleetSource::Asked,
        mode: Mode::Logged,
    };
    let after = session::play_out(context, record, seed, Some(claim))?;
    next_games.play_more(context, seed, after)
}

/// Deletes a game. If a crash came between its last shot and its filing, it is filed instead.
fn discard(context: &mut Context, claim: Claim, record: Record) -> Outcome {
    if record.game.ending().is_some() {
        let number = Journal::open(claim, record)?.file_away()?;
        context.console.note(&tr!("game-saved", number = number.to_string()));
    } else {
        claim.discard()?;
        context.console.note(&tr!("game-discarded", turn = record.game.turn().number));
    }
    Ok(())
}

/// Takes the latest game that is sound and that no one else is playing.
fn claim_latest(context: &mut Context) -> Outcome<(Claim, Record)> {
    let mut refusal = tr!("nothing-to-resume");
    for log in context.data.logs(Folder::Unfinished)?.iter().rev() {
        let Some(claim) = context.data.claim(log)? else {
            refusal = tr!("nothing-free-to-resume");
            continue;
        };
        match log.read() {
            Ok(record) => return Ok((claim, record)),
            Err(error) => context.console.forewarn(tr!("passed-over", cause = error.explain())),
        }
    }
    Err(Failure::Failed(refusal))
}
