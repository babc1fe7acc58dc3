//! The settings, and how flags and saved values combine into the rules of a game.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::game::{RuleSet, Rules, RulesError, Size};
use crate::shooter::Opponent;

/// A language that flota speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Lang {
    Es,
    En,
}

/// The name of a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Key {
    Rules,
    Size,
    Ships,
    Fleet,
    Opponent,
    Lang,
}

/// What is kept between runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub rules: Rules,
    pub opponent: Opponent,
    /// `None` follows the locale.
    pub lang: Option<Lang>,
}

/// The parts of the rules that someone has asked for. The rest are kept.
#[derive(Clone, Debug, Default)]
pub struct RuleChoice {
    pub set: Option<RuleSet>,
    pub size: Option<Size>,
    pub ships: Option<usize>,
    pub fleet: Option<Vec<u8>>,
}

/// Why a choice of rules is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChoiceError {
    /// `ships` is only for sonar, not for these rules.
    ShipsFor(RuleSet),
    /// `fleet` is not for sonar.
    FleetForSonar,
    Rules(RulesError, Size),
}

impl Default for Settings {
    /// What a newcomer plays with.
    fn default() -> Self {
        Self { rules: Rules::standard(RuleSet::Sonar), opponent: Opponent::Normal, lang: None }
    }
}

impl RuleChoice {
    /// Applies the choice as a whole. Naming another rule set starts from that one's defaults.
    pub fn over(&self, saved: &Rules) -> Result<Rules, ChoiceError> {
        let base = self.base(saved);
        let size = self.size.unwrap_or(base.size());
        let rules = match (base.tells_distance(), self.ships, &self.fleet) {
            (true, _, Some(_)) => return Err(ChoiceError::FleetForSonar),
            (false, Some(_), _) => return Err(ChoiceError::ShipsFor(base.set())),
            (true, Some(ships), None) => Rules::sonar(size, ships),
            (.., fleet) => Rules::new(base.set(), size, fleet.as_deref().unwrap_or(base.lengths())),
        };
        rules.and_then(Rules::with_room).map_err(|why| ChoiceError::Rules(why, size))
    }

    /// Applies the choice for one game, where `ships` alone means sonar and a smaller board lowers
    /// the count of ships to fit. Also says whether it was lowered.
    pub fn for_one_game(&self, saved: &Rules) -> Result<(Rules, bool), ChoiceError> {
        let mut choice =
            Self { set: self.set.or(self.ships.map(|_| RuleSet::Sonar)), ..self.clone() };
        let base = choice.base(saved);
        let most = Rules::most_cells(self.size.unwrap_or(base.size()));
        let lowered = base.tells_distance() && self.ships.is_none() && base.lengths().len() > most;
        if lowered {
            choice.ships = Some(most);
        }
        Ok((choice.over(saved)?, lowered))
    }

    /// The rules that supply whatever was not chosen.
    fn base(&self, saved: &Rules) -> Rules {
        self.set.filter(|&set| set != saved.set()).map_or_else(|| saved.clone(), Rules::standard)
    }
}
