//! Finds the logs that a command is about, and keeps count of the damaged ones that it leaves out.

use std::path::Path;

use rayon::prelude::*;

use super::{Context, Failure, Outcome};
use crate::store::log::Record;
use crate::store::{Folder, LogFile, StoreError};
use crate::ui::{Explain, path_text, tr};

/// The most logs that are read side by side, and so held at once.
const BATCH: usize = 128;

/// A pass over many logs.
#[derive(Default)]
pub struct LogScan {
    left_out: usize,
}

impl LogScan {
    /// Reads a log, or names it as damaged.
    pub fn read(&mut self, context: &mut Context, log: &LogFile) -> Option<Record> {
        self.keep_if_sound(context, log.read())
    }

    /// What `pick` makes of the last logs that it wants, oldest first. Older ones are never opened.
    pub fn last<T>(
        &mut self,
        context: &mut Context,
        folder: Folder,
        count: usize,
        pick: impl Fn(&LogFile, Record) -> Option<T>,
    ) -> Outcome<Vec<T>> {
        let mut logs = context.data.logs(folder)?;
        let mut picked = Vec::new();
        while picked.len() < count && !logs.is_empty() {
            let wanted = BATCH.min(count - picked.len());
            let batch = logs.split_off(logs.len().saturating_sub(wanted));
            let results: Vec<_> = batch.par_iter().map(LogFile::read).collect();
            for (log, result) in batch.iter().zip(results).rev() {
                if let Some(record) = self.keep_if_sound(context, result) {
                    picked.extend(pick(log, record));
                }
            }
        }
        picked.reverse();
        Ok(picked)
    }

    /// The last sound logs of a folder, or else all its logs, oldest first. They are left to be
    /// read again, so that they need not all be held.
    pub fn list(
        &mut self,
        context: &mut Context,
        folder: Folder,
        last: Option<usize>,
    ) -> Outcome<Vec<LogFile>> {
        match last {
            Some(count) => self.last(context, folder, count, |log, _| Some(log.clone())),
            None => Ok(context.data.logs(folder)?),
        }
    }

    /// Fails if any log was left out, so that the report's exit code says so.
    pub fn finish(self) -> Outcome {
        if self.left_out == 0 { Ok(()) } else { Err(Failure::LogsLeftOut(self.left_out)) }
    }

    /// Names a damaged log. One that has been filed or deleted meanwhile is just gone.
    fn keep_if_sound(
        &mut self,
        context: &mut Context,
        result: Result<Record, StoreError>,
    ) -> Option<Record> {
        if let Err(error) = &result
            && !error.is_missing()
        {
            context.console.complain(&error.explain());
            self.left_out += 1;
        }
        result.ok()
    }
}

/// The log that a `GAME` argument names, or without one the game that finished last.
pub fn find(context: &Context, game: Option<&Path>) -> Outcome<LogFile> {
    let Some(game) = game else {
        let last = context.data.logs(Folder::Finished)?.pop();
        return last.ok_or_else(|| Failure::Failed(tr!("no-games")));
    };
    let found = context.data.find_log(game)?;
    found.ok_or_else(|| Failure::Failed(tr!("no-such-game", game = path_text(game))))
}
