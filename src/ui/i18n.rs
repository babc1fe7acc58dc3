//! The Spanish and English catalogues, and the language being spoken.

use std::sync::LazyLock;

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use rust_embed::RustEmbed;

use crate::store::Lang;

/// The catalogues, built into the binary.
#[derive(RustEmbed)]
#[folder = "src/ui/locales"]
struct Catalogues;

/// Empty until [`speak`] is called.
pub static LOADER: LazyLock<FluentLanguageLoader> = LazyLock::new(|| fluent_language_loader!());

/// A message in the language being spoken. Its key and arguments are checked at compile time.
macro_rules! tr {
    ($($message:tt)*) => { i18n_embed_fl::fl!($crate::ui::i18n::LOADER, $($message)*) };
}
pub(crate) use tr;

/// Sets the language of every later message.
pub fn speak(lang: Lang) {
    let id = lang.to_string().parse().expect("`es` and `en` are language tags");
    LOADER.load_languages(&Catalogues, &[id]).expect("both catalogues are built in");
    // Terminals show Fluent's direction marks as boxes.
    LOADER.set_use_isolating(false);
}

/// The language being spoken.
pub fn spoken() -> Lang {
    LOADER.current_language().language.as_str().parse().unwrap_or(Lang::En)
}

/// The language of a name such as `es`, `es-MX` or `en_GB.UTF-8`, if it is one of ours.
pub fn lang_of(locale: &str) -> Option<Lang> {
    locale.trim().split(['-', '_', '.']).next()?.parse().ok()
}

/// The language of the user's locale, or else English.
pub fn of_locale() -> Lang {
    // The usual order on Unix, which people also set in shells on Windows and macOS.
    let variables =
        ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let mut locales = variables.filter(|locale| !locale.is_empty());
    locales
        .next()
        .or_else(sys_locale::get_locale)
        .and_then(|locale| lang_of(&locale))
        .unwrap_or(Lang::En)
}

/// A message whose key is only known at run time.
pub fn lookup(key: &str) -> Option<String> {
    LOADER.has(key).then(|| LOADER.get(key))
}

/// One of flota's own words, such as `easy`, as a table shows it.
pub fn word(word: &str) -> String {
    lookup(&format!("word-{word}")).unwrap_or_else(|| word.into())
}

/// A figure with the language's decimal mark.
pub fn decimal(value: f64, places: usize) -> String {
    format!("{value:.places$}").replace('.', &tr!("decimal-mark"))
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each key of a catalogue, with the variables that its message uses.
    fn keys(lang: &str) -> BTreeMap<String, BTreeSet<String>> {
        let file = Catalogues::get(&format!("{lang}/flota.ftl")).unwrap();
        let (mut keys, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), String::new());
        for line in
            str::from_utf8(&file.data).unwrap().lines().filter(|line| !line.starts_with('#'))
        {
            if line.starts_with(char::is_alphabetic) {
                key = line.split(" =").next().unwrap().into();
                assert!(!keys.contains_key(&key), "{key} is defined twice");
            }
            let name = |rest: &str| rest.chars().take_while(|c| c.is_alphanumeric()).collect();
            keys.entry(key.clone()).or_default().extend(line.split('$').skip(1).map(name));
        }
        keys.remove("");
        keys
    }

    /// The compiler checks the English one. This holds the Spanish one to it.
    #[test]
    fn both_catalogues_have_every_message() {
        let (english, spanish) = (keys("en"), keys("es"));
        assert!(english.keys().eq(spanish.keys()));
        for (key, variables) in &english {
            assert_eq!(variables, &spanish[key], "{key}");
        }
        // Fluent skips a message with a syntax error instead of failing.
        let loader: FluentLanguageLoader = fluent_language_loader!();
        for lang in ["en", "es"] {
            let id = lang.parse().unwrap();
            loader.load_languages(&Catalogues, std::slice::from_ref(&id)).unwrap();
            assert_eq!(
                loader.with_message_iter(&id, |messages| messages.count()),
                english.len(),
                "{lang}"
            );
        }
    }
}
