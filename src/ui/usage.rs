//! A command line that clap refused, told in the language being spoken.

use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::{Explain, tr};
use crate::text::excerpt;

/// The texts that an error holds about one thing.
fn context(error: &clap::Error, kind: ContextKind) -> Vec<&str> {
    match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text],
        Some(ContextValue::Strings(texts)) => texts.iter().map(String::as_str).collect(),
        _ => Vec::new(),
    }
}

impl Explain for clap::Error {
    /// The fault, the values allowed and the likeliest meaning, as far as clap knows them.
    fn explain(&self) -> String {
        let listed = |kind| context(self, kind).join(", ");
        let (flag, value) =
            (listed(ContextKind::InvalidArg), excerpt(&listed(ContextKind::InvalidValue)));
        let mut lines = vec![match self.kind() {
            ErrorKind::InvalidSubcommand => {
                tr!("usage-command", text = excerpt(&listed(ContextKind::InvalidSubcommand)))
            }
            ErrorKind::UnknownArgument => tr!("usage-argument", text = excerpt(&flag)),
            ErrorKind::InvalidValue if value.is_empty() => tr!("usage-no-value", flag = flag),
            ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
                tr!("usage-value", text = value, flag = flag)
            }
            ErrorKind::ArgumentConflict if listed(ContextKind::PriorArg) == flag => {
                tr!("usage-twice", flag = flag)
            }
            ErrorKind::ArgumentConflict => {
                tr!("usage-conflict", flag = flag, other = listed(ContextKind::PriorArg))
            }
            ErrorKind::MissingRequiredArgument => tr!("usage-missing", flag = flag),
            ErrorKind::InvalidUtf8 => tr!("usage-not-text"),
            _ => tr!("usage-other"),
        }];
        lines.extend(std::error::Error::source(self).map(ToString::to_string));
        if let values @ [_, ..] = &context(self, ContextKind::ValidValue)[..] {
            lines.push(tr!("usage-values", values = values.join(", ")));
        }
        let suggestions = [
            ContextKind::SuggestedSubcommand,
            ContextKind::SuggestedArg,
            ContextKind::SuggestedValue,
        ];
        // clap lists the closest last.
        let closest = suggestions.into_iter().find_map(|kind| context(self, kind).pop());
        lines.push(
            closest
                .map_or_else(|| tr!("usage-see-help"), |text| tr!("usage-suggestion", text = text)),
        );
        lines.join("\n")
    }
}
