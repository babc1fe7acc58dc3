//! Finds the logs that a command is about, and keeps count of the damaged ones that it leaves out.

use std::path::Path;

use rayon::prelude::*;

use super::{Context, Failure, Outcome};
use crate::store::log::Record;
use crate::store::{Entry, Folder, StoreError};
use crate::ui::{Explain, path_text, tr};

/// The most logs that are read side by side, and so held at once.
const BATCH: usize = 128;

/// A pass over many logs.
#[derive(Default)]
pub struct LogScan {
    left_out: usize,
}

impl LogScan {
    /// Reads a log, or names it as damaged. One that has been filed or deleted meanwhile is just gone.
    pub fn read(&mut self, context: &mut Context, entry: &Entry) -> Option<Record> {
        self.sift(context, entry.read())
    }

    /// Keeps a sound log, and names any other.
    fn sift(&mut self, context: &mut Context, read: Result<Record, StoreError>) -> Option<Record> {
        match read {
            Err(why) if !why.is_missing() => {
                context.console.note(&format!("flota: {}", why.explain()));
                self.left_out += 1;
                None
            }
            read => read.ok(),
        }
    }

    /// What `pick` makes of the last logs that it wants, oldest first. Older ones are never opened.
    pub fn last<T>(
        &mut self,
        context: &mut Context,
        shelf: Folder,
        count: usize,
        pick: impl Fn(&Entry, Record) -> Option<T>,
    ) -> Outcome<Vec<T>> {
        let (mut entries, mut picked) = (context.data.logs(shelf)?, Vec::new());
        while picked.len() < count && !entries.is_empty() {
            let batch =
                entries.split_off(entries.len().saturating_sub(BATCH.min(count - picked.len())));
            let read: Vec<_> = batch.par_iter().map(Entry::read).collect();
            for (entry, read) in batch.iter().zip(read).rev() {
                picked.extend(self.sift(context, read).and_then(|record| pick(entry, record)));
            }
        }
        picked.reverse();
        Ok(picked)
    }

    /// Hands on the last logs of a shelf, or else all of them one at a time, oldest first.
    pub fn each(
        &mut self,
        context: &mut Context,
        shelf: Folder,
        last: Option<usize>,
        mut take: impl FnMut(&mut Context, &Entry, &Record) -> Outcome,
    ) -> Outcome {
        let entries = match last {
            // They are read twice, so that they need not all be held.
            Some(count) => self.last(context, shelf, count, |entry, _| Some(entry.clone()))?,
            None => context.data.logs(shelf)?,
        };
        for entry in &entries {
            if let Some(record) = self.read(context, entry) {
                take(context, entry, &record)?;
            }
        }
        Ok(())
    }

    /// How a report ends.
    pub fn finish(self) -> Outcome {
        if self.left_out == 0 { Ok(()) } else { Err(Failure::LogsLeftOut(self.left_out)) }
    }
}

/// The log that a `GAME` argument names, or without one the game that finished last.
pub fn find(context: &Context, game: Option<&Path>) -> Outcome<Entry> {
    match game {
        None => context
            .data
            .logs(Folder::Finished)?
            .pop()
            .ok_or_else(|| Failure::Failed(tr!("no-games"))),
        Some(game) => context
            .data
            .find(game)?
            .ok_or_else(|| Failure::Failed(tr!("no-such-game", game = path_text(game)))),
    }
}
