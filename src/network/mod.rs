//! The link to a friend's flota: its lines, its secrets, and the threads that keep it up.
//! `docs/network-protocol.md` describes what crosses the wire.

mod address;
mod code;
mod connection;
mod dialler;
mod door;
pub mod lines;
mod link;
mod secret;

pub use address::{HostAddress, own_addresses};
pub use code::Code;
pub use dialler::JoinError;
pub use door::Door;
pub use link::{Expected, Link};
pub use secret::{Secret, check_reveal};

/// The port that a host listens on unless it is given another.
pub const USUAL_PORT: u16 = 7474;
