//! What an import did, as a report of one row.

use serde::Serialize;

/// The row of `flota import`.
#[derive(Default, Serialize)]
pub struct ImportRow {
    pub imported: usize,
    pub duplicates: usize,
    pub damaged: usize,
}
