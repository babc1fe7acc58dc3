//! `flota config`: show and change the settings.

use std::io::Write;

use clap::{Args, Parser, Subcommand};

use super::flags::{FormatFlag, RuleFlags, one_of};
use super::{Context, Failure, Outcome, play};
use crate::report::settings;
use crate::shooter::Opponent;
use crate::store::{Key, Lang, Settings};
use crate::ui::{Table, i18n, path_text, tr};

/// What to do with the settings.
#[derive(Subcommand, Clone, Debug)]
pub enum Action {
    Show(FormatFlag),
    Set(Set),
    Reset,
    Path,
}

/// The two ways to say a change: `size 8`, or flags.
#[derive(Args, Clone, Debug)]
pub struct Set {
    #[arg(value_parser = one_of::<Key>(), requires = "value")]
    #[arg(conflicts_with_all = ["rules", "size", "ships", "fleet", "opponent"])]
    key: Option<Key>,
    value: Option<String>,
    #[command(flatten)]
    change: Change,
}

/// New values for some settings.
#[derive(Parser, Clone, Debug, Default)]
#[command(no_binary_name = true)]
pub struct Change {
    #[command(flatten)]
    pub rules: RuleFlags,
    #[arg(long, value_parser = one_of::<Opponent>())]
    pub opponent: Option<Opponent>,
    #[arg(long, value_parser = one_of::<Lang>())]
    pub lang: Option<Lang>,
}

/// Carries an action out. With none, it shows the settings.
pub fn run(context: &mut Context, action: Option<Action>) -> Outcome {
    match action.unwrap_or(Action::Show(FormatFlag { format: None })) {
        Action::Show(format) => show(context, format),
        Action::Set(words) => set(context, &words.into_change()?),
        Action::Reset => {
            if let Some(aside) = context.data.reset_settings()? {
                context.console.note(&tr!("settings-set-aside", path = path_text(&aside)));
            }
            context.console.note(&tr!("settings-reset"));
            Ok(())
        }
        Action::Path => Ok(writeln!(context.console.out(), "{}", path_text(context.data.path()?))?),
    }
}

/// Prints the settings in force.
pub fn show(context: &mut Context, format: FormatFlag) -> Outcome {
    let row = settings::row(&context.data.settings()?, i18n::spoken());
    let console = &mut context.console;
    Ok(Table::new(console, format.format, settings::COLUMNS).only_row(console, row)?)
}

/// Saves all of a change, or none of it.
pub fn set(context: &mut Context, change: &Change) -> Outcome {
    let saved = context.data.change_settings(|old| -> Outcome<Settings> {
        Ok(Settings {
            rules: change.rules.choice().over(&old.rules)?,
            opponent: change.opponent.unwrap_or(old.opponent),
            lang: change.lang.or(old.lang),
        })
    })?;
    if let Some(warning) = play::unwinnable(&saved.rules, saved.opponent) {
        context.console.note(&warning);
    }
    Ok(())
}

impl Set {
    /// `size 8` is read as `--size 8`. Beside such a pair, `--lang` is only the language to speak.
    fn into_change(self) -> Outcome<Change> {
        let mut change = self.change;
        if let (Some(key), Some(value)) = (self.key, self.value) {
            change.lang = None;
            change.try_update_from([format!("--{key}={}", value.trim().to_lowercase())])?;
        }
        let Change {
            rules: RuleFlags { rules: None, size: None, ships: None, fleet: None },
            opponent: None,
            lang: None,
        } = change
        else {
            return Ok(change);
        };
        Err(Failure::Usage(tr!("nothing-to-set")))
    }
}
