//! `flota play` and `flota debug`: set a game up and play it.

use clap::Args;

use super::flags::{RuleFlags, SeedFlag, one_of};
use super::{Context, Failure, Outcome, session};
use crate::game::{Draft, Fleet, Game, Rules, Side, notation};
use crate::seed::{Child, Random, Seed, Stream};
use crate::shooter::Opponent;
use crate::store::Folder;
use crate::ui::{Cast, Explain, Stop, dialogue, rules_screen, tr};

/// The options of both commands.
#[derive(Args, Clone, Debug, Default)]
pub struct Options {
    #[command(flatten)]
    pub rules: RuleFlags,
    #[arg(long, value_parser = one_of::<Opponent>())]
    pub opponent: Option<Opponent>,
    #[command(flatten)]
    pub seed: SeedFlag,
    #[arg(long, value_name = "SHIPS")]
    pub place: Option<String>,
}

/// Which of the two commands it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Logged,
    /// Every ship is shown, and nothing is written.
    Debug,
}

/// How people's fleets are placed.
#[derive(Clone, Debug)]
pub enum Placement {
    Asked,
    Auto,
    /// Player 1's is given.
    Given(Fleet),
}

/// All that a new game needs, besides its seed.
pub struct Setup {
    pub rules: Rules,
    pub opponent: Opponent,
    pub placement: Placement,
    pub mode: Mode,
}

/// Plays a game, and at a keyboard as many more as are wanted.
pub fn run(context: &mut Context, options: &Options, mode: Mode) -> Outcome {
    let saved = context.data.settings()?;
    let rules = options.rules.resolve(context, &saved.rules)?;
    let opponent = options.opponent.unwrap_or(saved.opponent);
    let placement = Placement::read(options.place.as_deref(), &rules)?;
    if let Some(warning) = unwinnable(&rules, opponent) {
        context.console.forewarn(warning);
    }
    if mode == Mode::Logged {
        context.data.check_writable()?;
    }
    welcome(context, &rules)?;
    let (setup, seed) = (Setup { rules, opponent, placement, mode }, options.seed.or_fresh());
    setup.play(context, seed)?;
    setup.offer_more(context, seed)
}

/// The warning for more ships than there are turns to sink them in.
pub fn unwinnable(rules: &Rules, opponent: Opponent) -> Option<String> {
    let limit = rules.turn_limit(opponent.is_computer())?;
    (rules.lengths().len() > limit).then(|| tr!("cannot-be-won", limit = limit))
}

/// A side's random fleet, which depends on the seed and the rules alone.
pub fn random_fleet(rules: &Rules, seed: Seed, side: Side) -> Outcome<Fleet> {
    Ok(Draft::new(rules).fill(&mut fleet_stream(seed, side))?)
}

/// The stream that places a side's ships, whether all of them or those left to `auto`.
fn fleet_stream(seed: Seed, side: Side) -> Random {
    seed.stream(Stream::Fleet, side as u64)
}

/// Opens someone's very first game with the rules screen.
fn welcome(context: &mut Context, rules: &Rules) -> Outcome {
    let is_empty = |shelf| context.data.logs(shelf).is_ok_and(|logs| logs.is_empty());
    if context.console.is_interactive()
        && !context.welcomed
        && is_empty(Folder::Unfinished)
        && is_empty(Folder::Finished)
    {
        context.welcomed = true;
        context.console.page(&rules_screen::lines(rules), true)?;
    }
    Ok(())
}

impl Placement {
    /// Reads `--place`.
    fn read(flag: Option<&str>, rules: &Rules) -> Outcome<Self> {
        let refuse = |cause: String| Failure::Usage(format!("--place: {cause}"));
        match flag.map(str::trim) {
            None => Ok(Self::Asked),
            Some(text) if text.eq_ignore_ascii_case("auto") => Ok(Self::Auto),
            Some(text) => {
                let ships =
                    notation::ships(text, rules.size()).map_err(|why| refuse(why.explain()))?;
                Fleet::new(rules, &ships).map(Self::Given).map_err(|why| refuse(why.explain()))
            }
        }
    }
}

impl Setup {
    /// Places both fleets and plays to the end.
    fn play(&self, context: &mut Context, seed: Seed) -> Outcome {
        let fleets = self.fleets(context, seed).inspect_err(|failure| {
            if matches!(failure, Failure::Stopped(Stop::Quit)) {
                context.console.note(&tr!("nothing-kept"));
            }
        })?;
        let game = Game::new(fleets, self.opponent.is_computer());
        let claim = (self.mode == Mode::Logged).then(|| context.data.claim_new()).transpose()?;
        session::play_out(context, game, Vec::new(), self.opponent, seed, claim)
    }

    /// Asks "play again?" after each game, but only at a keyboard.
    pub fn offer_more(&self, context: &mut Context, mut seed: Seed) -> Outcome {
        while context.console.is_interactive() && again(context)? {
            seed = seed.child_for(Child::NextGame);
            self.play(context, seed)?;
        }
        Ok(())
    }

    /// Player 1's, then player 2's.
    fn fleets(&self, context: &mut Context, seed: Seed) -> Outcome<[Fleet; 2]> {
        Ok([self.fleet(context, seed, Side::One)?, self.fleet(context, seed, Side::Two)?])
    }

    /// One side's fleet, from the flag, from chance or from its owner.
    fn fleet(&self, context: &mut Context, seed: Seed, side: Side) -> Outcome<Fleet> {
        let cast = Cast::from(self.opponent);
        match (&self.placement, side) {
            (Placement::Given(fleet), Side::One) => return Ok(fleet.clone()),
            (Placement::Auto, _) => return random_fleet(&self.rules, seed, side),
            (_, Side::Two) if cast == Cast::Solo => return random_fleet(&self.rules, seed, side),
            _ => {}
        }
        let random = &mut fleet_stream(seed, side);
        let fleet = dialogue::ask_fleet(&mut context.console, &self.rules, cast, side, random)?;
        if cast == Cast::Duel {
            context.console.hand_over(&tr!("hand-over", n = side.other().number()))?;
        }
        Ok(fleet)
    }
}

/// The game is over and saved, so the end of the input is just a no.
fn again(context: &mut Context) -> Outcome<bool> {
    match dialogue::confirm(&mut context.console, &tr!("play-again")) {
        Err(Stop::InputEnded) => Ok(false),
        answer => Ok(answer?),
    }
}
