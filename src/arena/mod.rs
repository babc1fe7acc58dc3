//! Series of games that no person plays, which measure flota's levels and other people's bots.

mod series;
mod simulation;

pub use series::Series;
pub use simulation::{BotRun, Trial, level_trial};
