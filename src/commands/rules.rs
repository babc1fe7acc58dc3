//! `flota rules`: the help screen.

use clap::Args;

use super::flags::one_of;
use super::{Context, Outcome};
use crate::game::RuleSet;
use crate::store::RuleChoice;
use crate::ui::rules_screen;

/// The command's options.
#[derive(Args, Clone, Copy, Debug, Default)]
pub struct Options {
    #[arg(id = "rule_set", value_name = "RULES", value_parser = one_of::<RuleSet>())]
    set: Option<RuleSet>,
}

/// Describes the game that `play` would start under those rules. Help must not depend on sound settings.
pub fn run(context: &mut Context, options: Options) -> Outcome {
    let saved = context.data.settings().unwrap_or_default();
    let rules = RuleChoice { set: options.set, ..RuleChoice::default() }.over(&saved.rules)?;
    Ok(context.console.page(&rules_screen::lines(&rules), false)?)
}
