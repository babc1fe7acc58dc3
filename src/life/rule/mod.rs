//! Two-state rules such as `B3/S23`, and the many ways in which files spell them.

mod parse;
mod spec;

pub use spec::{Rule, RuleSpec};
