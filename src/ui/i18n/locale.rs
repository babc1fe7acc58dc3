//! Finds out which of flota's languages a person reads.

use std::env;

use crate::settings::Lang;

/// The language of a name such as `es`, `es-MX` or `en_GB.UTF-8`, if it is one of flota's.
pub fn lang_of(locale: &str) -> Option<Lang> {
    locale.trim().split(['-', '_', '.']).next()?.parse().ok()
}

/// The language of the person's locale, or else English.
pub fn locale_lang() -> Lang {
    let locale = locale_variable().or_else(sys_locale::get_locale).unwrap_or_default();
    lang_of(&locale).unwrap_or(Lang::En)
}

/// The locale by the usual order on Unix, which people also set in shells on Windows and macOS.
fn locale_variable() -> Option<String> {
    for name in ["LC_ALL", "LC_MESSAGES", "LANG"] {
        if let Ok(locale) = env::var(name)
            && !locale.is_empty()
        {
            return Some(locale);
        }
    }
    None
}
