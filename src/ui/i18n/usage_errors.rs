//! A command line that clap refused, told in the language being spoken.

use std::error::Error;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::{Explain, tr};
use crate::text::excerpt;

impl Explain for clap::Error {
    /// The fault, the values allowed and the likeliest meaning, as far as clap knows them.
    fn explain(&self) -> String {
        let mut lines = vec![fault(self)];
        if let Some(cause) = self.source() {
            lines.push(cause.to_string());
        }
        let values = listed(self, ContextKind::ValidValue);
        if !values.is_empty() {
            lines.push(tr!("usage-values", values = values));
        }
        match suggestion(self) {
            Some(text) => lines.push(tr!("usage-suggestion", text = text)),
            None => lines.push(tr!("usage-see-help")),
        }
        lines.join("\n")
    }
}

/// The first line of the message, which says what was wrong.
fn fault(error: &clap::Error) -> String {
    let flag = listed(error, ContextKind::InvalidArg);
    let other_flag = listed(error, ContextKind::PriorArg);
    let value = excerpt(&listed(error, ContextKind::InvalidValue));
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            tr!("usage-command", text = excerpt(&listed(error, ContextKind::InvalidSubcommand)))
        }
        ErrorKind::UnknownArgument => tr!("usage-argument", text = excerpt(&flag)),
        ErrorKind::InvalidValue if value.is_empty() => tr!("usage-no-value", flag = flag),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            tr!("usage-value", text = value, flag = flag)
        }
        ErrorKind::ArgumentConflict if other_flag == flag => tr!("usage-twice", flag = flag),
        ErrorKind::ArgumentConflict => tr!("usage-conflict", flag = flag, other = other_flag),
        ErrorKind::MissingRequiredArgument => tr!("usage-missing", flag = flag),
        ErrorKind::InvalidUtf8 => tr!("usage-not-text"),
        _ => tr!("usage-other"),
    }
}

/// The command, flag or value that was most probably meant.
fn suggestion(error: &clap::Error) -> Option<&str> {
    let kinds =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    // clap lists the closest last.
    kinds.into_iter().find_map(|kind| texts(error, kind).pop())
}

/// The texts that an error holds about one thing, with commas between them.
fn listed(error: &clap::Error, kind: ContextKind) -> String {
    texts(error, kind).join(", ")
}

/// The texts that an error holds about one thing.
fn texts(error: &clap::Error, kind: ContextKind) -> Vec<&str> {
    match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text],
        Some(ContextValue::Strings(texts)) => texts.iter().map(String::as_str).collect(),
        _ => Vec::new(),
    }
}
