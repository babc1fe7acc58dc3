//! The lines that bots speak, both sides of that exchange, and the child process that carries it.

mod bot_client;
mod bot_command;
mod bot_server;
mod kill_guard;
pub mod lines;
mod process;

pub use bot_client::{BotClient, Forfeit, Timeouts};
pub use bot_command::BotCommand;
pub use bot_server::{BotServer, ProtocolError, Reply};
