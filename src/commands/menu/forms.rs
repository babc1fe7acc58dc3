//! The menu's two forms. Each asks all of its questions first, so that leaving it changes nothing.

use strum::VariantArray;

use crate::commands::config::{self, Change};
use crate::commands::flags::{self, RuleFlags};
use crate::commands::{Context, Outcome};
use crate::game::{Rules, notation};
use crate::ui::{Explain, dialogue, i18n, tr};

/// Entry 4: the size, then the ships or the fleet.
pub fn board(context: &mut Context) -> Outcome {
    let saved = context.data.settings()?.rules;
    let (console, help) = (&mut context.console, tr!("form-help"));
    console.say(&help)?;
    let prompt = tr!("form-size", now = saved.size().side());
    let size = dialogue::ask_until(console, &prompt, &help, |answer| kept_or(answer, flags::size))?;
    let prompt = match saved.tells_distance() {
        true => tr!(
            "form-ships",
            most = Rules::most_cells(size.unwrap_or(saved.size())),
            now = saved.lengths().len()
        ),
        false => tr!("form-fleet", now = notation::write_lengths(saved.lengths())),
    };
    let rules = dialogue::ask_until(console, &prompt, &help, |answer| {
        let mut rules = RuleFlags { size, ..RuleFlags::default() };
        match saved.tells_distance() {
            true => rules.ships = kept_or(answer, flags::count)?,
            false => rules.fleet = kept_or(answer, flags::fleet)?,
        }
        rules.choice().over(&saved).map_err(|why| why.explain())?;
        Ok(rules)
    })?;
    save(context, &Change { rules, ..Change::default() })
}

/// `O`: the rules, the opponent and the language.
pub fn options(context: &mut Context) -> Outcome {
    let saved = context.data.settings()?;
    context.console.say(&tr!("form-help"))?;
    let rules = pick(context, &tr!("column-rules"), saved.rules.set())?;
    let opponent = pick(context, &tr!("column-opponent"), saved.opponent)?;
    let lang = pick(context, &tr!("column-lang"), i18n::spoken())?;
    save(context, &Change { rules: RuleFlags { rules, ..RuleFlags::default() }, opponent, lang })
}

/// Saves a form, and says so in the language that it leaves in force.
fn save(context: &mut Context, change: &Change) -> Outcome {
    config::set(context, change)?;
    if let Some(lang) = change.lang {
        i18n::speak(lang);
    }
    Ok(context.console.say(&tr!("settings-saved"))?)
}

/// `None` for an empty answer, which keeps a value.
fn kept_or<T>(answer: &str, read: impl Fn(&str) -> Result<T, String>) -> Result<Option<T>, String> {
    (!answer.is_empty()).then(|| read(answer)).transpose()
}

/// Asks for one of a type's values, by its number, its name or its translation.
fn pick<T: VariantArray + Copy + Into<&'static str>>(
    context: &mut Context,
    what: &str,
    now: T,
) -> Outcome<Option<T>> {
    let shown = |value: T| i18n::word(value.into());
    let numbered = || (1..).zip(T::VARIANTS.iter().copied());
    let list: Vec<String> =
        numbered().map(|(number, value)| format!("{number} {}", shown(value))).collect();
    let prompt = format!("{what} ({}) [{}]:", list.join(", "), shown(now));
    let read = |answer: &str| {
        let names =
            |&(number, value): &(usize, T)| [number.to_string(), shown(value), value.into().into()];
        let found =
            numbered().find(|choice| names(choice).iter().any(|name| fold(name) == fold(answer)));
        found.map(|(_, value)| value).ok_or_else(|| tr!("form-pick", last = T::VARIANTS.len()))
    };
    Ok(dialogue::ask_until(&mut context.console, &prompt, &tr!("form-help"), |answer| {
        kept_or(answer, read)
    })?)
}

/// A word as it is typed in haste: in lower case, and without its accents.
fn fold(word: &str) -> String {
    word.to_lowercase().replace('á', "a").replace('ñ', "n").replace('í', "i")
}
