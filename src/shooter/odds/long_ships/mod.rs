//! The odds of long ships, by stochastic enumeration.
//!
//! Fleets are built a ship at a time, starting with the ships that have been hit. The partial
//! fleets with the same number of ships make a layer. While the layers are small, all of each is
//! kept and the result is exact. Otherwise a partial fleet is kept with a chance in step with how
//! promising it is, and weighs one over that chance.
//!
//! Ships of the same length are told apart, so a fleet is counted once for each order of them.

mod builder;
mod count;
mod sample;

pub use count::count;
pub use sample::{finds_a_fleet, sample};
