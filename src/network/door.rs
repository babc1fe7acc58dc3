//! The host's side of a connection: it listens, and lets in only the guest who has the code.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::Duration;

use super::Code;
use super::connection::{Connection, write_line};
use super::lines::{self, Hello, Refusal};
use super::link::Shared;
use crate::store::{Role, WireEntry};

/// How long the door waits between looks for a caller.
const LOOK_EVERY: Duration = Duration::from_millis(20);
/// How long a caller has to say `hello`.
const HELLO_WITHIN: Duration = Duration::from_secs(5);
/// The most callers that have yet to speak. One more pushes the oldest out.
const MAX_SILENT: usize = 32;
/// The most callers that wait for their codes to be checked.
const MAX_WAITING: usize = 32;
/// How long a wrong code keeps the next one from being checked.
const WRONG_CODE_PAUSE: Duration = Duration::from_millis(300);

/// An open port.
pub struct Door {
    listeners: Vec<TcpListener>,
    port: u16,
}

/// Checks codes one at a time, so that calling many times at once guesses no faster.
#[derive(Default)]
struct CodeCheck {
    turn: Mutex<()>,
    /// Each caller in the queue holds a clone of this, which counts them.
    queue: Arc<()>,
}

impl Door {
    /// Listens on one address, or with none on all. Port 0 picks a free one.
    pub fn open(address: Option<IpAddr>, mut port: u16) -> io::Result<Self> {
        let mut listeners = Vec::new();
        let addresses = match address {
            Some(address) => vec![address],
            None => vec![Ipv6Addr::UNSPECIFIED.into(), Ipv4Addr::UNSPECIFIED.into()],
        };
        let mut last_error = None;
        for address in addresses {
            // A system may lack IPv6, or have its IPv6 listener take IPv4 too. Either is enough.
            match TcpListener::bind((address, port)) {
                Ok(listener) => {
                    listener.set_nonblocking(true)?;
                    port = listener.local_addr()?.port();
                    listeners.push(listener);
                }
                Err(error) => last_error = Some(error),
            }
        }
        match last_error {
            Some(error) if listeners.is_empty() => Err(error),
            _ => Ok(Self { listeners, port }),
        }
    }

    /// The port that it listens on.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// A caller that is waiting at any of the addresses, if there is one.
    fn next_caller(&self) -> Option<TcpStream> {
        for listener in &self.listeners {
            if let Ok((stream, _)) = listener.accept() {
                return Some(stream);
            }
        }
        None
    }

    /// Gives each caller a thread, so that none holds up another, until the link is closed.
    pub(super) fn keep(self, shared: &Arc<Shared>) {
        let code_check = Arc::new(CodeCheck::default());
        // A caller's thread lets go of its handle once the caller has spoken or gone.
        let mut silent: VecDeque<Weak<TcpStream>> = VecDeque::new();
        while !shared.lock().is_closed {
            let Some(stream) = self.next_caller() else {
                thread::sleep(LOOK_EVERY);
                continue;
            };
            silent.retain(|caller| caller.strong_count() > 0);
            if silent.len() == MAX_SILENT
                && let Some(oldest) = silent.pop_front().and_then(|caller| caller.upgrade())
            {
                let _ = oldest.shutdown(Shutdown::Both);
            }
            let handle = Arc::new(stream);
            silent.push_back(Arc::downgrade(&handle));
            let shared = Arc::clone(shared);
            let code_check = Arc::clone(&code_check);
            // If there is no thread to be had, the caller is dropped, and a real guest dials again.
            let _ = thread::Builder::new().spawn(move || answer(handle, &shared, &code_check));
        }
    }
}

impl CodeCheck {
    /// Waits for its turn, and says whether two codes are the same. It fails if the queue is full.
    fn is_right(&self, given: Option<&Code>, code: &str) -> io::Result<bool> {
        let place_in_queue = Arc::clone(&self.queue);
        if Arc::strong_count(&place_in_queue) > MAX_WAITING {
            return Err(ErrorKind::ResourceBusy.into());
        }
        let _turn = self.turn.lock();
        let is_right = given.is_some_and(|given| given.to_string() == code);
        if !is_right {
            thread::sleep(WRONG_CODE_PAUSE);
        }
        Ok(is_right)
    }
}

/// Hears a caller's first line, and refuses it or plays with it.
fn answer(handle: Arc<TcpStream>, shared: &Shared, code_check: &CodeCheck) -> io::Result<()> {
    let mut connection = Connection::new(handle.try_clone()?)?;
    let hello = connection.greeting(HELLO_WITHIN, lines::read_hello)?;
    drop(handle);

    if !hello.is_our_version {
        return refuse(&connection, Refusal::Version);
    }
    let code = shared.lock().wire.meeting.code.clone();
    if !code_check.is_right(hello.code.as_ref(), &code)? {
        return refuse(&connection, Refusal::Code);
    }
    admit(connection, hello, shared)
}

/// Starts or resumes the game with someone who has the code. A guest that comes back takes the
/// place of its old connection, which may not have been seen to fail yet.
fn admit(connection: Connection, hello: Hello, shared: &Shared) -> io::Result<()> {
    let mut state = shared.lock();
    let has_guest = state.wire.greeting.is_some();
    let reply = match (hello.seen, &state.wire.meeting.role) {
        (Some(seen), _) if has_guest && seen <= state.wire.sent.len() => {
            format!("resume seen={}", state.wire.received.len())
        }
        // A guest that never got the offer asks for it again.
        (None, Role::Host { offer, .. })
            if state.stream.is_none() && state.wire.received.is_empty() =>
        {
            offer.clone()
        }
        _ => return refuse(&connection, Refusal::Busy),
    };
    if !has_guest && !state.is_closed {
        state.keep(WireEntry::Greeting(hello.line));
    }
    if state.is_closed {
        return Ok(());
    }
    write_line(connection.stream(), &reply)?;
    shared.serve(state, connection, hello.seen.unwrap_or(0))
}

/// Tells a caller why it is turned away.
fn refuse(connection: &Connection, cause: Refusal) -> io::Result<()> {
    write_line(connection.stream(), &format!("refuse {cause}"))
}
