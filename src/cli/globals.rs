//! The flags that hold for every command, and the environment variables behind them.
//!
//! They are read before clap runs, since its help and its errors already need the language.
//! clap then checks them like any others.

use std::collections::HashMap;
use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};

use crate::commands::{Failure, Outcome, one_of};
use crate::store::{DataDir, Lang};
use crate::text::excerpt;
use crate::ui::{Colour, i18n, tr};

/// The ids of the global flags.
pub const NAMES: [&str; 4] = ["data-dir", "lang", "color", "plain"];

/// The last value given to each global flag, unchecked.
pub struct Globals(HashMap<&'static str, OsString>);

impl Globals {
    /// Picks the global flags out of a command line.
    pub fn scan(arguments: impl Iterator<Item = OsString>) -> Self {
        let mut arguments = arguments.skip(1).take_while(|argument| argument != "--");
        let mut found = HashMap::new();
        while let Some(argument) = arguments.next() {
            let text = argument.to_string_lossy();
            let (flag, attached) =
                text.split_once('=').map_or((&*text, None), |(flag, value)| (flag, Some(value)));
            if let Some(name) =
                NAMES.into_iter().find(|&name| flag.strip_prefix("--") == Some(name))
            {
                let value = attached.or((name == "plain").then_some("")).map(OsString::from);
                found.extend(value.or_else(|| arguments.next()).map(|value| (name, value)));
            }
        }
        Self(found)
    }

    /// The flag, or else the environment.
    pub fn data_dir(&self) -> Option<PathBuf> {
        self.0.get("data-dir").cloned().or_else(|| variable("FLOTA_DATA_DIR")).map(PathBuf::from)
    }

    /// The flag, then the environment, then the saved setting, then the locale.
    pub fn lang(&self, data: &DataDir) -> Lang {
        let given = self.0.get("lang").cloned().into_iter().chain(variable("FLOTA_LANG"));
        let mut named = given.filter_map(|name| i18n::lang_of(name.to_str()?));
        named.next().or_else(|| data.settings().ok()?.lang).unwrap_or_else(i18n::of_locale)
    }

    /// Refuses what clap does not see: a mangled path, or a `FLOTA_LANG` that is in force and not ours.
    pub fn check(&self) -> Outcome {
        // `--data-dir=DIR` cannot be split without losing what is not text in it.
        if self
            .0
            .get("data-dir")
            .and_then(|dir| dir.to_str())
            .is_some_and(|dir| dir.contains(char::REPLACEMENT_CHARACTER))
        {
            return Err(Failure::Usage(tr!("usage-not-text")));
        }
        let name = variable("FLOTA_LANG").filter(|_| !self.0.contains_key("lang"));
        match name.as_deref().map(|name| name.to_string_lossy()) {
            Some(name) if i18n::lang_of(&name).is_none() => {
                Err(Failure::Usage(tr!("bad-lang-variable", text = excerpt(&name))))
            }
            _ => Ok(()),
        }
    }

    /// Whether the line interface is asked for.
    pub fn plain(&self) -> bool {
        self.0.contains_key("plain")
    }

    /// The flag, or else `auto`.
    pub fn colour(&self) -> Colour {
        self.0.get("color").and_then(|name| name.to_str()?.parse().ok()).unwrap_or_default()
    }
}

/// An environment variable, where an empty one counts as unset.
fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

/// Declares the flags on a command and all below it. They are not clap's own globals, which would
/// let a `--lang` before `config set` pass for the setting to save.
pub fn declare(command: Command) -> Command {
    let flag =
        |name: &'static str, value: &'static str| Arg::new(name).long(name).value_name(value);
    let flags = [
        flag("data-dir", "DIR").value_parser(value_parser!(PathBuf)),
        flag("lang", "LANG").value_parser(one_of::<Lang>()),
        flag("color", "WHEN").value_parser(one_of::<Colour>()),
        Arg::new("plain").long("plain").action(ArgAction::SetTrue),
    ];
    let is_new = |flag: &Arg| command.get_arguments().all(|known| known.get_id() != flag.get_id());
    let flags: Vec<Arg> = flags.into_iter().filter(is_new).collect();
    command.args(flags).mut_subcommands(declare)
}
