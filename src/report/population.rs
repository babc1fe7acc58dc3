//! The population of a Life world as it runs.

use serde::Serialize;

/// A row of `flota life run --format csv`.
#[derive(Default, Serialize)]
pub struct PopulationRow {
    pub generation: u64,
    pub population: u128,
}
