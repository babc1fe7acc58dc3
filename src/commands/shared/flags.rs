//! The flags that several commands take.

use clap::Args;
use rand::TryRng;
use rand::rngs::SysRng;

use super::values::{self, one_of};
use super::{Context, Outcome};
use crate::game::{RuleSet, Rules, Size};
use crate::report::export::Format;
use crate::seed::Seed;
use crate::settings::RuleChoice;
use crate::ui::tr;

/// The flags that choose a game's rules.
#[derive(Args, Clone, Debug, Default, PartialEq)]
pub struct RuleFlags {
    #[arg(long, value_parser = one_of::<RuleSet>())]
    pub rules: Option<RuleSet>,
    #[arg(long, value_name = "N", value_parser = values::size)]
    pub size: Option<Size>,
    #[arg(long, value_name = "K", value_parser = values::count)]
    pub ships: Option<usize>,
    // The full path keeps clap from taking the list for a flag that repeats.
    #[arg(long, value_name = "4,3,2", value_parser = values::fleet)]
    pub fleet: Option<std::vec::Vec<u8>>,
}

/// The flag that chooses how a report is written.
#[derive(Args, Clone, Copy, Debug, Default)]
pub struct FormatFlag {
    #[arg(long, value_parser = one_of::<Format>())]
    pub format: Option<Format>,
}

/// The flag that makes chance repeatable.
#[derive(Args, Clone, Copy, Debug, Default)]
pub struct SeedFlag {
    #[arg(long, value_name = "N", value_parser = values::seed)]
    pub seed: Option<Seed>,
}

impl RuleFlags {
    /// What the flags ask for, in the form that the settings take.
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
        let chosen = self.choice().for_one_game(saved)?;
        if chosen.ships_lowered {
            let side = chosen.rules.size().side();
            let ships = chosen.rules.lengths().len();
            context.console.forewarn(tr!("ships-lowered", side = side, ships = ships));
        }
        Ok(chosen.rules)
    }
}

impl FormatFlag {
    /// What the menu asks for, even through a pipe.
    pub const TABLE: Self = Self { format: Some(Format::Table) };
}

impl SeedFlag {
    /// The seed that was given, or else a new one.
    pub fn or_fresh(self) -> Seed {
        self.seed.unwrap_or_else(fresh_seed)
    }
}

/// A seed from the system's source of chance.
pub fn fresh_seed() -> Seed {
    Seed::from_bits(SysRng.try_next_u64().expect("every supported system has a source of chance"))
}
