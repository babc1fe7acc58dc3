//! A file or a folder for each subcommand: its options, and the calls that carry it out.
//! The menu calls the same code. What several of them need is in `shared`.

pub mod analyze;
pub mod bot;
pub mod config;
pub mod daily;
pub mod duel;
pub mod games;
pub mod habits;
pub mod import;
pub mod life;
pub mod log;
pub mod menu;
pub mod network;
pub mod play;
pub mod replay;
pub mod resume;
pub mod review;
pub mod rules;
pub mod shared;
pub mod simulate;
pub mod stats;
pub mod strategy;
