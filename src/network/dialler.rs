//! The guest's side of a connection: it dials the host, and dials again when the line is lost.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::Duration;

use super::connection::{Connection, write_line};
use super::lines::{self, Refusal, Welcome};
use super::link::Shared;
use crate::store::{Role, WireEntry};

/// How long one address has to pick up.
const CONNECT_WITHIN: Duration = Duration::from_secs(5);
/// How long a host has to answer `hello`, for which it may have a queue.
const WELCOME_WITHIN: Duration = Duration::from_secs(15);
/// The pause between two calls.
const REDIAL_AFTER: Duration = Duration::from_millis(300);
/// How often a first call is made again if the other end just hangs up.
const FIRST_CALL_TRIES: usize = 5;

/// Why a guest did not get into a game.
#[derive(Debug)]
pub enum JoinError {
    UnknownName,
    Unreachable(io::Error),
    /// Something picked up, and hung up without a word.
    HungUp,
    /// Something picked up, and did not answer as a host does.
    NotFlota,
    Refused(Refusal),
}

/// Calls until the link is closed. Only before a game has begun does it ever give up.
pub(super) fn keep_dialling(shared: &Shared, is_patient: bool) {
    let mut failed_calls = 0;
    loop {
        if let Err(error) = call(shared) {
            failed_calls += 1;
            let gives_up = match error {
                JoinError::Refused(Refusal::Code | Refusal::Version) => true,
                _ if is_patient => false,
                // After a cut, the host may take a moment to see that its guest has gone.
                JoinError::Refused(Refusal::Busy) if failed_calls == 1 => true,
                JoinError::HungUp | JoinError::Refused(Refusal::Busy) => {
                    failed_calls >= FIRST_CALL_TRIES
                }
                _ => true,
            };
            let mut state = shared.lock();
            if gives_up && state.wire.greeting.is_none() {
                state.join_error = Some(error);
                shared.announce_change();
                return;
            }
        }
        if shared.wait_until(REDIAL_AFTER, |state| state.is_closed) {
            return;
        }
    }
}

/// Makes one call, and stays on it for as long as it lasts.
fn call(shared: &Shared) -> Result<(), JoinError> {
    let state = shared.lock();
    let meeting = state.wire.meeting.clone();
    let seen = state.wire.greeting.is_some().then_some(state.wire.received.len());
    drop(state);
    let Role::Guest { host } = meeting.role else { return Ok(()) };

    let mut connection = dial(&host, meeting.port)?;
    let hello = lines::hello(&meeting.code, seen, meeting.name.as_deref());
    write_line(connection.stream(), &hello)?;
    let welcome = connection.greeting(WELCOME_WITHIN, lines::read_welcome)?;

    let mut state = shared.lock();
    let host_has = match welcome {
        Welcome::Refuse(cause) => return Err(JoinError::Refused(cause)),
        Welcome::New(line) if seen.is_none() => {
            if lines::read_offer(&line).is_none() {
                return Err(JoinError::Refused(Refusal::Version));
            }
            if state.is_closed || !state.keep(WireEntry::Greeting(line)) {
                return Ok(());
            }
            0
        }
        Welcome::Resume { seen: count } if seen.is_some() && count <= state.wire.sent.len() => {
            count
        }
        _ => return Err(JoinError::NotFlota),
    };
    Ok(shared.serve(state, connection, host_has)?)
}

/// Connects to the first of a host's addresses that picks up.
fn dial(host: &str, port: u16) -> Result<Connection, JoinError> {
    let addresses = (host, port).to_socket_addrs();
    let mut failure = JoinError::UnknownName;
    for address in addresses.into_iter().flatten() {
        match TcpStream::connect_timeout(&address, CONNECT_WITHIN).and_then(Connection::new) {
            Ok(connection) => return Ok(connection),
            Err(error) => failure = JoinError::Unreachable(error),
        }
    }
    Err(failure)
}

impl From<io::Error> for JoinError {
    /// The failure of a connection that had been made.
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::TimedOut | ErrorKind::InvalidData => Self::NotFlota,
            _ => Self::HungUp,
        }
    }
}
