//! The flags that several commands share, and the readers of their values.

use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rand::TryRng;
use rand::rngs::SysRng;
use strum::VariantArray;

use super::{Context, Outcome};
use crate::game::{RuleSet, Rules, Size, notation};
use crate::seed::Seed;
use crate::store::RuleChoice;
use crate::ui::{Format, tr};

/// The flags that choose a game's rules.
#[derive(Args, Clone, Debug, Default)]
pub struct RuleFlags {
    #[arg(long, value_parser = one_of::<RuleSet>())]
    pub rules: Option<RuleSet>,
    #[arg(long, value_name = "N", value_parser = size)]
    pub size: Option<Size>,
    #[arg(long, value_name = "K", value_parser = count)]
    pub ships: Option<usize>,
    // The full path keeps clap from taking the list for a flag that repeats.
    #[arg(long, value_name = "4,3,2", value_parser = fleet)]
    pub fleet: Option<std::vec::Vec<u8>>,
}

/// The flag that chooses how a report is written.
#[derive(Args, Clone, Copy, Debug)]
pub struct FormatFlag {
    #[arg(long, value_parser = one_of::<Format>())]
    pub format: Option<Format>,
}

/// The flag that makes chance repeatable.
#[derive(Args, Clone, Copy, Debug, Default)]
pub struct SeedFlag {
    #[arg(long, value_name = "N", value_parser = seed)]
    seed: Option<Seed>,
}

impl RuleFlags {
    /// The same, free of clap.
    pub fn choice(&self) -> RuleChoice {
        RuleChoice {
            set: self.rules,
            size: self.size,
            ships: self.ships,
            fleet: self.fleet.clone(),
        }
    }

    /// The rules for one game or run, with a note if the ships had to be fewer.
    pub fn resolve(&self, context: &mut Context, saved: &Rules) -> Outcome<Rules> {
        let (rules, lowered) = self.choice().for_one_game(saved)?;
        if lowered {
            context.console.forewarn(tr!(
                "ships-lowered",
                side = rules.size().side(),
                ships = rules.lengths().len()
            ));
        }
        Ok(rules)
    }
}

impl FormatFlag {
    /// What the menu asks for.
    pub const TABLE: Self = Self { format: Some(Format::Table) };
}

impl SeedFlag {
    /// The seed given, or else one from the system, or failing that from the clock.
    pub fn or_fresh(self) -> Seed {
        let clock = |_| jiff::Timestamp::now().as_nanosecond() as u64;
        self.seed.unwrap_or_else(|| Seed::from_bits(SysRng.try_next_u64().unwrap_or_else(clock)))
    }
}

/// Reads any of a type's names.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Into<&'static str> + FromStr<Err = strum::ParseError> + Copy + Send + Sync,
{
    among(T::VARIANTS)
}

/// Reads the name of one of some values, and lets clap list and suggest them.
pub fn among<T>(values: &[T]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Into<&'static str> + FromStr<Err = strum::ParseError> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(values.iter().map(|&value| -> &str { value.into() }))
        .try_map(|name| name.parse())
}

/// Reads a whole number in a range.
pub fn number_in(text: &str, range: RangeInclusive<usize>) -> Result<usize, String> {
    let refusal =
        || tr!("not-in-range", least = range.start().to_string(), most = range.end().to_string());
    text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(refusal)
}

/// Reads how many of something.
pub fn count(text: &str) -> Result<usize, String> {
    text.trim().parse().ok().filter(|&count| count > 0).ok_or_else(|| tr!("not-a-count"))
}

/// Reads a board's side.
pub fn size(text: &str) -> Result<Size, String> {
    number_in(text, Size::MIN..=Size::MAX)
        .map(|side| Size::new(side).expect("the side is in range"))
}

/// Reads a fleet's lengths.
pub fn fleet(text: &str) -> Result<Vec<u8>, String> {
    notation::lengths(text).ok_or_else(|| tr!("not-a-fleet"))
}

/// Reads a pause in milliseconds, of up to a minute.
pub fn delay(text: &str) -> Result<std::time::Duration, String> {
    number_in(text, 0..=60_000).map(|millis| std::time::Duration::from_millis(millis as u64))
}

/// Reads a seed.
fn seed(text: &str) -> Result<Seed, String> {
    text.trim().parse().ok().and_then(Seed::new).ok_or_else(|| tr!("not-a-seed"))
}
