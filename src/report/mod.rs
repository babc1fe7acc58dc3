//! Reports as typed rows. A row's fields are its columns, in order, and a new one goes at the end.

pub mod achievements;
pub mod analysis;
pub mod daily;
pub mod duel;
pub mod export;
mod field;
pub mod games;
pub mod habits;
pub mod history;
pub mod import;
pub mod life_info;
pub mod log;
pub mod population;
pub mod settings;
pub mod simulation;
pub mod stats;

use serde::Serialize;

/// One row of a report. Its default value only serves to name the columns of an empty report.
pub trait Row: Serialize + Default {}

impl<R: Serialize + Default> Row for R {}
