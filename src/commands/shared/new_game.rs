//! Sets a game up: places its two fleets, and hands it to a session.

use super::{Context, Failure, Outcome, session};
use crate::game::{BySide, Draft, Fleet, Placing, Rules, Side, notation};
use crate::play::Stop;
use crate::seats::{Seat, Seats};
use crate::seed::{Child, Random, Seed, Stream};
use crate::store::log::Record;
use crate::ui::input::dialogue;
use crate::ui::view::PlacingView;
use crate::ui::{AfterGame, Explain, open_interface, tr};

/// Whether a game is one of `play` or of `debug`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Logged,
    /// Every ship is shown, and nothing is written.
    Debug,
}

/// Where people's fleets come from.
#[derive(Clone, Debug)]
pub enum FleetSource {
    Asked,
    Random,
    /// Player 1's is given, and a second person is asked.
    Given(Fleet),
}

/// All that a new game needs, besides its seed.
pub struct NewGame {
    pub rules: Rules,
    pub seats: Seats,
    pub fleets: FleetSource,
    pub mode: Mode,
}

impl FleetSource {
    /// Reads the value of `--place`, if it was given.
    pub fn from_flag(flag: Option<&str>, rules: &Rules) -> Outcome<Self> {
        let Some(text) = flag.map(str::trim) else { return Ok(Self::Asked) };
        if text.eq_ignore_ascii_case("auto") {
            return Ok(Self::Random);
        }
        let ships = notation::ships(text, rules.size()).map_err(bad_place_flag)?;
        let fleet = Fleet::new(rules, &ships).map_err(bad_place_flag)?;
        Ok(Self::Given(fleet))
    }
}

/// The failure for a `--place` that is not a fleet.
fn bad_place_flag(cause: impl Explain) -> Failure {
    Failure::Usage(format!("--place: {}", cause.explain()))
}

impl NewGame {
    /// Places both fleets and plays to the end.
    pub fn play(&self, context: &mut Context, seed: Seed) -> Outcome<AfterGame> {
        let fleets = self.place_fleets(context, seed);
        if matches!(fleets, Err(Failure::Stopped(Stop::Quit))) {
            context.console.note(&tr!("nothing-kept"));
        }
        let record = Record::new(fleets?, self.seats, Some(seed));
        let claim = match self.mode {
            Mode::Logged => Some(context.data.claim_new()?),
            Mode::Debug => None,
        };
        session::play_out(context, record, seed, claim)
    }

    /// Plays further games for as long as they are wanted, given what was chosen after the first.
    pub fn play_more(
        mut self,
        context: &mut Context,
        mut seed: Seed,
        mut after: AfterGame,
    ) -> Outcome<AfterGame> {
        loop {
            match after {
                AfterGame::PlayAgain => {}
                AfterGame::PlayLevel(level) => self.seats.two = Seat::Computer(level),
                AfterGame::Menu | AfterGame::Leave => return Ok(after),
            }
            seed = seed.child_for(Child::NextGame);
            after = self.play(context, seed)?;
        }
    }

    /// Places player 1's fleet, and then player 2's.
    fn place_fleets(&self, context: &mut Context, seed: Seed) -> Outcome<BySide<Fleet>> {
        let one = self.place_fleet(context, seed, Side::One)?;
        let two = self.place_fleet(context, seed, Side::Two)?;
        Ok(BySide { one, two })
    }

    /// One side's fleet, from the flag, from chance or from its owner.
    fn place_fleet(&self, context: &mut Context, seed: Seed, side: Side) -> Outcome<Fleet> {
        if let FleetSource::Given(fleet) = &self.fleets
            && side == Side::One
        {
            return Ok(fleet.clone());
        }
        if matches!(self.fleets, FleetSource::Random) || self.seats[side] != Seat::Person {
            return random_fleet(&self.rules, seed, side);
        }
        let view = PlacingView { placing: Placing::new(&self.rules), seats: self.seats, side };
        let mut interface = open_interface(&mut context.console);
        Ok(dialogue::ask_fleet(interface.as_mut(), view, &mut fleet_stream(seed, side))?)
    }
}

/// The warning for more ships than there are turns to sink them in.
pub fn warning_if_unwinnable(rules: &Rules, seats: &Seats) -> Option<String> {
    let limit = seats.turn_limit(rules)?;
    (rules.lengths().len() > limit).then(|| tr!("cannot-be-won", limit = limit))
}

/// A side's random fleet, which depends on the seed and the rules alone.
pub fn random_fleet(rules: &Rules, seed: Seed, side: Side) -> Outcome<Fleet> {
    Ok(Draft::new(rules).fill(&mut fleet_stream(seed, side))?)
}

/// The stream that places a side's ships, whether all of them or those left to `auto`.
fn fleet_stream(seed: Seed, side: Side) -> Random {
    seed.stream(Stream::Fleet, side.number() as u64 - 1)
}
