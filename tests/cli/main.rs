//! Tests that drive the binary as people and scripts do. They are one crate, which links once.

mod config;
mod logs;
mod menu;
mod placing;
mod play;
#[cfg(unix)]
mod pty;
mod reports;
mod resume;
mod support;
#[cfg(unix)]
mod terminal;
mod usage;
