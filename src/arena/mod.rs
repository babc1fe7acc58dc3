//! Series of games that no person plays, which measure flota's levels and other people's bots.

mod bot_run;
mod duel;
mod entrant;
mod series;
mod simulation;

pub use bot_run::BotRun;
pub use duel::{DuelGame, Duelist, Pairing};
pub use entrant::{Entrant, EntrantKind};
pub use series::Series;
pub use simulation::{Trial, bot_trial, level_trial};
