//! `config.toml`: read strictly enough that a slip is named, and replaced in one step.

use std::collections::BTreeMap;
use std::path::PathBuf;

use toml::{Spanned, Value};

use super::{ChoiceError, Damage, DataDir, Key, RuleChoice, Settings, Source, StoreError};
use crate::game::{Size, notation};
use crate::text::{self, excerpt, whole_number};

/// The version of the file that this release writes.
const FORMAT: u64 = 1;
/// The largest file that is read.
const MAX_BYTES: usize = 64 << 10;

impl DataDir {
    /// Where the settings are.
    fn settings_path(&self) -> Result<PathBuf, StoreError> {
        Ok(self.path()?.join("config.toml"))
    }

    /// The saved settings, or the defaults while there is no file.
    pub fn settings(&self) -> Result<Settings, StoreError> {
        let path = match self.settings_path() {
            Err(StoreError::NoHome) => return Ok(Settings::default()),
            path => path?,
        };
        match Source::File(path.clone()).read(MAX_BYTES) {
            Err(error) if error.is_missing() => Ok(Settings::default()),
            bytes => parse(&text::decode(&bytes?))
                .map_err(|(line, why)| StoreError::Settings(path, line, why)),
        }
    }

    /// Reads, changes and saves the settings with no other writer in between.
    pub fn change_settings<E: From<StoreError>>(
        &self,
        change: impl FnOnce(Settings) -> Result<Settings, E>,
    ) -> Result<Settings, E> {
        let writer = self.writer()?;
        let settings = change(self.settings()?)?;
        writer.replace(&self.settings_path()?, write(&settings).as_bytes())?;
        Ok(settings)
    }

    /// Saves the defaults. A file that cannot be read is moved aside, and its new path returned.
    pub fn reset_settings(&self) -> Result<Option<PathBuf>, StoreError> {
        let (writer, path) = (self.writer()?, self.settings_path()?);
        let aside = self.settings().is_err().then(|| path.with_extension("toml.broken"));
        if let Some(aside) = &aside {
            writer.rename(&path, aside)?;
        }
        writer.replace(&path, write(&Settings::default()).as_bytes())?;
        Ok(aside)
    }
}

/// The file's text. Every value is a plain word or number, so nothing needs escaping.
fn write(Settings { rules, opponent, lang }: &Settings) -> String {
    let (set, side) = (rules.set(), rules.size().side());
    let fleet = match rules.lengths() {
        ships if rules.tells_distance() => format!("ships = {}", ships.len()),
        lengths => format!("fleet = {lengths:?}"),
    };
    let lang = lang.map(|lang| format!("lang = \"{lang}\"\n")).unwrap_or_default();
    format!(
        "format = {FORMAT}\nrules = \"{set}\"\nsize = {side}\n{fleet}\nopponent = \"{opponent}\"\n{lang}"
    )
}

/// Reads the file's text. Keys may be left out, and their letter case is free.
fn parse(text: &str) -> Result<Settings, (usize, Damage)> {
    let table: BTreeMap<Spanned<String>, Value> = toml::from_str(text).map_err(|error| {
        let line = text::line_at(text, error.span().map_or(0, |span| span.start));
        (line, Damage::Syntax(excerpt(text.lines().nth(line - 1).unwrap_or_default().trim())))
    })?;
    let mut entries: Vec<(usize, &str, String)> = table
        .iter()
        .map(|(key, value)| {
            (text::line_at(text, key.span().start), key.get_ref().trim(), plain(value))
        })
        .collect();
    // The format comes first, because a newer one may well have keys that are unknown here.
    let is_format = |name: &str| name.eq_ignore_ascii_case("format");
    entries.sort_by_key(|&(line, name, _)| (!is_format(name), line));

    let (mut settings, mut choice) = (Settings::default(), RuleChoice::default());
    let mut seen: Vec<(Key, usize)> = Vec::new();
    for (line, name, value) in entries {
        if is_format(name) {
            Damage::check_format(&value, FORMAT).map_err(|why| (line, why))?;
            continue;
        }
        let key: Key = name.parse().map_err(|_| (line, Damage::UnknownKey(excerpt(name))))?;
        if seen.iter().any(|&(earlier, _)| earlier == key) {
            return Err((line, Damage::RepeatedKey(key.into())));
        }
        seen.push((key, line));
        assign(key, &value, &mut settings, &mut choice)
            .ok_or_else(|| (line, Damage::Value { name: key.into(), found: excerpt(&value) }))?;
    }
    settings.rules = choice.over(&settings.rules).map_err(|why| {
        let blamed: &[Key] = match why {
            ChoiceError::ShipsFor(_) => &[Key::Ships],
            _ => &[Key::Fleet, Key::Ships, Key::Size],
        };
        let line = blamed.iter().find_map(|key| seen.iter().find(|(found, _)| found == key));
        (line.map_or(1, |&(_, line)| line), Damage::Choice(why))
    })?;
    Ok(settings)
}

/// A value as it would be typed after a flag, so that `8` and `"8"` mean the same.
fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().into(),
        Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

/// Takes one key's value. `None` if it is not one that the key can have.
fn assign(key: Key, value: &str, settings: &mut Settings, choice: &mut RuleChoice) -> Option<()> {
    let count = || usize::try_from(whole_number(value)?).ok();
    match key {
        Key::Rules => choice.set = Some(value.parse().ok()?),
        Key::Size => choice.size = Some(Size::new(count()?)?),
        Key::Ships => choice.ships = Some(count()?),
        Key::Fleet => choice.fleet = Some(notation::lengths(value)?),
        Key::Opponent => settings.opponent = value.parse().ok()?,
        Key::Lang => settings.lang = Some(value.parse().ok()?),
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_rules, cases};

    proptest! {
        #![proptest_config(cases(64))]

        /// For every rule set and size.
        #[test]
        fn settings_are_read_back_as_written(rules in any_rules()) {
            let settings = Settings { rules, lang: Some(crate::store::Lang::Es), ..Settings::default() };
            prop_assert_eq!(parse(&write(&settings)), Ok(settings));
        }
    }

    proptest! {
        #![proptest_config(cases(2000))]

        /// What is read is written so that it reads back the same.
        #[test]
        fn fuzz(bytes in crate::fuzz::mangled(&[include_str!("../../fixtures/format-1/config.toml"), "size = 8\nships = 5\n"])) {
            if let Ok(settings) = parse(&text::decode(&bytes)) {
                prop_assert_eq!(parse(&write(&settings)), Ok(settings));
            }
        }
    }
}
