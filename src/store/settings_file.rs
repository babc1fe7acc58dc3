//! `config.toml`: read strictly enough that a slip is named, and replaced in one step.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;
use toml::{Spanned, Value};

use super::{DataDir, FormatError, Source, StoreError};
use crate::game::{Size, notation};
use crate::settings::{ChoiceError, RuleChoice, SettingName, Settings};
use crate::text::{excerpt, line_at, whole_number};

/// The version of the file that this release writes.
const FORMAT: u64 = 1;
/// The largest file that is read.
const MAX_BYTES: usize = 64 << 10;

/// Why a settings file is refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsError {
    pub line: usize,
    pub kind: SettingsErrorKind,
}

/// What is wrong at a line of the settings. Each text quotes the part at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingsErrorKind {
    NotToml(String),
    Format(FormatError),
    UnknownKey(String),
    RepeatedKey(SettingName),
    Value { name: SettingName, found: String },
    Choice(ChoiceError),
}

/// The file as it is written. A key with no value is left out.
#[derive(Serialize)]
struct SettingsFile<'a> {
    format: u64,
    rules: &'static str,
    size: usize,
    ships: Option<usize>,
    fleet: Option<&'a [u8]>,
    opponent: &'static str,
    lang: Option<&'static str>,
}

/// One `key = value` of the file, with the value as it would be typed after a flag.
struct Entry {
    line: usize,
    key: String,
    value: String,
}

impl DataDir {
    /// Where the settings are, whether or not there is a file.
    fn settings_path(&self) -> Result<PathBuf, StoreError> {
        Ok(self.path()?.join("config.toml"))
    }

    /// The saved settings, or the defaults while there is no file.
    pub fn settings(&self) -> Result<Settings, StoreError> {
        let path = match self.settings_path() {
            Ok(path) => path,
            Err(StoreError::NoHome) => return Ok(Settings::default()),
            Err(error) => return Err(error),
        };
        match Source::File(path.clone()).read_text(MAX_BYTES) {
            Ok(text) => parse(&text).map_err(|cause| StoreError::Settings { path, cause }),
            Err(error) if error.is_missing() => Ok(Settings::default()),
            Err(error) => Err(error),
        }
    }

    /// Reads, changes and saves the settings with no other writer in between.
    pub fn change_settings<E: From<StoreError>>(
        &self,
        change: impl FnOnce(Settings) -> Result<Settings, E>,
    ) -> Result<Settings, E> {
        let lock = self.lock_for_writing()?;
        let settings = change(self.settings()?)?;
        lock.replace(&self.settings_path()?, to_toml(&settings).as_bytes())?;
        Ok(settings)
    }

    /// Saves the defaults. A file that cannot be read is moved aside, and its new path returned.
    pub fn reset_settings(&self) -> Result<Option<PathBuf>, StoreError> {
        let lock = self.lock_for_writing()?;
        let path = self.settings_path()?;
        let mut moved_to = None;
        if self.settings().is_err() {
            let aside = path.with_extension("toml.broken");
            lock.rename(&path, &aside)?;
            moved_to = Some(aside);
        }
        lock.replace(&path, to_toml(&Settings::default()).as_bytes())?;
        Ok(moved_to)
    }
}

/// The text of the file.
fn to_toml(settings: &Settings) -> String {
    let rules = &settings.rules;
    let file = SettingsFile {
        format: FORMAT,
        rules: rules.set().into(),
        size: rules.size().side(),
        ships: (!rules.allows_long_ships()).then_some(rules.lengths().len()),
        fleet: rules.allows_long_ships().then_some(rules.lengths()),
        opponent: settings.opponent.into(),
        lang: settings.lang.map(Into::into),
    };
    toml::to_string(&file).expect("words and numbers can always be written")
}

/// Reads the text of the file. Keys may be left out, and their letter case is free.
fn parse(text: &str) -> Result<Settings, SettingsError> {
    let entries = read_entries(text)?;
    // The format is checked first, because a newer one may well have keys that are unknown here.
    for entry in entries.iter().filter(|entry| entry.is_format()) {
        FormatError::check(&entry.value, FORMAT)
            .map_err(|cause| entry.error(SettingsErrorKind::Format(cause)))?;
    }

    let mut settings = Settings::default();
    let mut choice = RuleChoice::default();
    let mut seen = Vec::new();
    for entry in entries.iter().filter(|entry| !entry.is_format()) {
        let Ok(name) = entry.key.parse() else {
            return Err(entry.error(SettingsErrorKind::UnknownKey(excerpt(&entry.key))));
        };
        if seen.contains(&name) {
            return Err(entry.error(SettingsErrorKind::RepeatedKey(name)));
        }
        seen.push(name);
        if assign(name, &entry.value, &mut settings, &mut choice).is_none() {
            let found = excerpt(&entry.value);
            return Err(entry.error(SettingsErrorKind::Value { name, found }));
        }
    }
    settings.rules = choice.over(&settings.rules).map_err(|cause| SettingsError {
        line: line_to_blame(&cause, &entries),
        kind: SettingsErrorKind::Choice(cause),
    })?;
    Ok(settings)
}

/// The keys and values, in the order of their lines.
fn read_entries(text: &str) -> Result<Vec<Entry>, SettingsError> {
    let table: BTreeMap<Spanned<String>, Value> = toml::from_str(text).map_err(|error| {
        let line = line_at(text, error.span().map_or(0, |span| span.start));
        let quoted = excerpt(text.lines().nth(line - 1).unwrap_or_default().trim());
        SettingsError { line, kind: SettingsErrorKind::NotToml(quoted) }
    })?;
    let mut entries = Vec::new();
    for (key, value) in &table {
        entries.push(Entry {
            line: line_at(text, key.span().start),
            key: key.get_ref().trim().into(),
            value: as_typed(value),
        });
    }
    entries.sort_by_key(|entry| entry.line);
    Ok(entries)
}

/// A value as it would be typed after a flag, so that `8` and `"8"` mean the same.
fn as_typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().into(),
        Value::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

/// Takes one setting's value. `None` if it is not one that the setting can have.
fn assign(
    name: SettingName,
    value: &str,
    settings: &mut Settings,
    choice: &mut RuleChoice,
) -> Option<()> {
    let number = whole_number(value).and_then(|number| usize::try_from(number).ok());
    match name {
        SettingName::Rules => choice.set = Some(value.parse().ok()?),
        SettingName::Size => choice.size = Some(Size::new(number?)?),
        SettingName::Ships => choice.ships = Some(number?),
        SettingName::Fleet => choice.fleet = Some(notation::lengths(value)?),
        SettingName::Opponent => settings.opponent = value.parse().ok()?,
        SettingName::Lang => settings.lang = Some(value.parse().ok()?),
    }
    Some(())
}

/// The line that someone should look at first when the settings do not go together.
fn line_to_blame(error: &ChoiceError, entries: &[Entry]) -> usize {
    let suspects = match error {
        ChoiceError::ShipsFor(_) => vec![SettingName::Ships],
        _ => vec![SettingName::Fleet, SettingName::Ships, SettingName::Size],
    };
    for name in suspects {
        if let Some(entry) = entries.iter().find(|entry| entry.key.parse() == Ok(name)) {
            return entry.line;
        }
    }
    1
}

impl Entry {
    /// Whether it gives the file's version, which is not a setting.
    fn is_format(&self) -> bool {
        self.key.eq_ignore_ascii_case("format")
    }

    /// An error that points at this entry's line.
    fn error(&self, kind: SettingsErrorKind) -> SettingsError {
        SettingsError { line: self.line, kind }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::fuzz::mangled;
    use crate::settings::Lang;
    use crate::testing::{any_rules, cases};

    /// A file with every key, and one with few.
    const SAMPLES: &[&str] =
        &[include_str!("../../fixtures/format-1/config.toml"), "size = 8\nships = 5\n"];

    proptest! {
        #![proptest_config(cases(64))]

        /// This holds for every rule set and size.
        #[test]
        fn settings_are_read_back_as_written(rules in any_rules()) {
            let settings = Settings { rules, lang: Some(Lang::Es), ..Settings::default() };
            prop_assert_eq!(parse(&to_toml(&settings)), Ok(settings));
        }
    }

    proptest! {
        #![proptest_config(cases(2000))]

        /// What is read is written so that it reads back the same.
        #[test]
        fn fuzz(bytes in mangled(SAMPLES)) {
            if let Ok(settings) = parse(&crate::text::decode(&bytes)) {
                prop_assert_eq!(parse(&to_toml(&settings)), Ok(settings));
            }
        }
    }
}
