//! Two ordered lists of lines, one each way, that outlast any connection and any crash.
//!
//! Every line is on disk before it is sent or handed on. A resumed game is simply played again from
//! its start: the lines that it reads are there already, and those that it sends are not sent twice.

use std::io;
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::connection::{Connection, write_line};
use super::{Door, JoinError, dialler, lines};
use crate::game::Size;
use crate::store::{StoreError, WireEntry, WireFile};

/// After this long with nothing to send, a ping is.
const PING_AFTER: Duration = Duration::from_secs(5);
/// This long with nothing heard is a lost connection.
const SILENCE: Duration = Duration::from_secs(30);
/// More lines than any game has: a shot and an answer for each cell, a commitment and a reveal.
const MAX_GAME_LINES: usize = 2 * Size::MAX * Size::MAX + 4;
/// How long a peer that counts its lines gets to come back for the last one.
const LINGER: Duration = Duration::from_secs(10);
/// The same for a peer that does not, and so will never say that it has them all.
const LINGER_UNCONFIRMED: Duration = Duration::from_secs(2);

/// The game's end of the link. Threads keep the connection up until this is dropped.
pub struct Link {
    shared: Arc<Shared>,
    /// The thread that listens, which must end before the port can be used again.
    listener: Option<JoinHandle<()>>,
}

/// What the game may wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    /// The other side's first line, with its name.
    Greeting,
    /// The other side's next line of the game.
    Line,
    /// The other side's word that it has every line of ours.
    Receipt,
}

/// What the game and the threads have in common.
pub(super) struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

/// All that is known of the link.
pub(super) struct State {
    pub wire: WireFile,
    /// `None` while there is no connection.
    pub stream: Option<TcpStream>,
    /// How many connections there have been. Only the latest may add lines.
    connections: usize,
    last_sent: Instant,
    /// How many of our lines the peer says that it has, if it ever does.
    peer_has: Option<usize>,
    /// How far the game has got through the lines received, and through those sent.
    lines_taken: usize,
    lines_given: usize,
    pub join_error: Option<JoinError>,
    store_error: Option<StoreError>,
    pub is_closed: bool,
}

impl Link {
    /// Waits for the guest at an open door, now and whenever the connection is lost.
    pub fn host(wire: WireFile, door: Door) -> Self {
        let shared = Shared::new(wire);
        let for_thread = Arc::clone(&shared);
        Self { shared, listener: Some(thread::spawn(move || door.keep(&for_thread))) }
    }

    /// Dials the host, now and whenever the connection is lost. A patient guest also waits for
    /// a host that is not there yet.
    pub fn join(wire: WireFile, is_patient: bool) -> Self {
        let shared = Shared::new(wire);
        let for_thread = Arc::clone(&shared);
        thread::spawn(move || dialler::keep_dialling(&for_thread, is_patient));
        Self { shared, listener: None }
    }

    /// Waits at most so long. True if the thing has come, or an error in its place.
    pub fn wait_for(&self, expected: Expected, patience: Duration) -> bool {
        self.shared.wait_until(patience, |state| state.has(expected) || state.store_error.is_some())
    }

    /// The other side's `hello` or `new` line, once it has come.
    pub fn greeting(&self) -> Result<Option<String>, StoreError> {
        let mut state = self.shared.lock();
        state.check_disk()?;
        Ok(state.wire.greeting.clone())
    }

    /// Why the guest has given up dialling, if it has.
    pub fn take_join_error(&self) -> Option<JoinError> {
        self.shared.lock().join_error.take()
    }

    /// Whether lines can cross right now.
    pub fn is_connected(&self) -> bool {
        self.shared.lock().stream.is_some()
    }

    /// Whether the other side has been reached at all since flota started.
    pub fn has_been_connected(&self) -> bool {
        self.shared.lock().connections > 0
    }

    /// Puts our fleet and its salt on disk, which must come before the commitment goes out.
    pub fn keep_secret(&self, text: &str) -> Result<(), StoreError> {
        self.shared.lock().wire.add(WireEntry::Secret(text.into()))
    }

    /// The other side's next line, if it has come.
    pub fn take_line(&self) -> Result<Option<String>, StoreError> {
        let mut state = self.shared.lock();
        state.check_disk()?;
        let line = state.wire.received.get(state.lines_taken).cloned();
        if line.is_some() {
            state.lines_taken += 1;
        }
        Ok(line)
    }

    /// In a game that is being played again, the line that was sent next the first time.
    pub fn line_sent_before(&self) -> Option<String> {
        let state = self.shared.lock();
        state.wire.sent.get(state.lines_given).cloned()
    }

    /// Sends a line now, or once there is a connection again.
    pub fn send(&self, line: &str) -> Result<(), StoreError> {
        let mut state = self.shared.lock();
        if state.lines_given == state.wire.sent.len() {
            state.wire.add(WireEntry::Sent(line.into()))?;
            state.write(line);
        }
        state.lines_given += 1;
        Ok(())
    }

    /// Deletes the lines from the disk, once the game's log has all that they say.
    pub fn delete_file(&self) -> Result<(), StoreError> {
        self.shared.lock().wire.delete()
    }

    /// How long a receipt for our last line is worth waiting for.
    pub fn receipt_patience(&self) -> Duration {
        let state = self.shared.lock();
        let never_counts = state.connections > 0 && state.peer_has.is_none();
        if never_counts { LINGER_UNCONFIRMED } else { LINGER }
    }
}

impl Drop for Link {
    /// Hangs up, and has the threads end.
    fn drop(&mut self) {
        let mut state = self.shared.lock();
        state.is_closed = true;
        state.hang_up();
        drop(state);
        self.shared.announce_change();
        if let Some(listener) = self.listener.take() {
            let _ = listener.join();
        }
    }
}

impl Shared {
    /// Starts with no connection, and at the first line of each list.
    fn new(wire: WireFile) -> Arc<Self> {
        let state = State {
            wire,
            stream: None,
            connections: 0,
            last_sent: Instant::now(),
            peer_has: None,
            lines_taken: 0,
            lines_given: 0,
            join_error: None,
            store_error: None,
            is_closed: false,
        };
        Arc::new(Self { state: Mutex::new(state), changed: Condvar::new() })
    }

    /// Takes the state for this thread alone.
    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no thread panics while it has the state")
    }

    /// Wakes whoever is waiting for the state to change.
    pub fn announce_change(&self) {
        self.changed.notify_all();
    }

    /// Waits at most so long for something to be true of the state, and says whether it is.
    pub fn wait_until(&self, patience: Duration, is_met: impl Fn(&State) -> bool) -> bool {
        let waited = self.changed.wait_timeout_while(self.lock(), patience, |state| !is_met(state));
        let (state, _) = waited.expect("no thread panics while it has the state");
        is_met(&state)
    }

    /// Makes a greeted connection the present one, sends what the peer lacks, and reads it until
    /// it is lost. The state comes in locked, so that no other connection gets in between.
    pub fn serve(
        &self,
        mut state: MutexGuard<State>,
        mut connection: Connection,
        peer_has: usize,
    ) -> io::Result<()> {
        state.hang_up();
        if state.is_closed {
            return Ok(());
        }
        state.stream = Some(connection.stream().try_clone()?);
        state.connections += 1;
        let number = state.connections;
        let missing = state.wire.sent[peer_has..].to_vec();
        for line in &missing {
            state.write(line);
        }
        state.ping();
        drop(state);
        self.announce_change();

        let mut last_heard = Instant::now();
        loop {
            let read = connection.next_line();
            let mut state = self.lock();
            if state.connections != number || state.is_closed {
                return Ok(());
            }
            match read {
                Ok(Some(line)) => {
                    last_heard = Instant::now();
                    state.receive(line);
                }
                Ok(None) if last_heard.elapsed() < SILENCE => {}
                Ok(None) | Err(_) => {
                    state.hang_up();
                    return Ok(());
                }
            }
            if state.last_sent.elapsed() >= PING_AFTER {
                state.ping();
            }
            self.announce_change();
        }
    }
}

impl State {
    /// Whether something that the game waits for has come.
    fn has(&self, expected: Expected) -> bool {
        match expected {
            Expected::Greeting => self.wire.greeting.is_some() || self.join_error.is_some(),
            Expected::Line => self.lines_taken < self.wire.received.len(),
            Expected::Receipt => self.peer_has == Some(self.wire.sent.len()),
        }
    }

    /// Puts something on disk from a thread. False if that failed, which the game will hear of.
    pub fn keep(&mut self, entry: WireEntry) -> bool {
        if let Err(error) = self.wire.add(entry) {
            self.store_error = Some(error);
            self.is_closed = true;
            self.hang_up();
        }
        !self.is_closed
    }

    /// Fails if a thread could not put a line on disk.
    fn check_disk(&mut self) -> Result<(), StoreError> {
        match self.store_error.take() {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }

    /// Keeps a line of the game. The last one is confirmed at once, so that the peer can leave.
    fn receive(&mut self, line: String) {
        if line.starts_with("ping ") {
            self.peer_has = lines::read_seen(&line).or(self.peer_has);
        } else if lines::is_game_line(&line) && self.wire.received.len() < MAX_GAME_LINES {
            let is_last = line.starts_with("reveal");
            let is_kept = self.keep(WireEntry::Received(line));
            if is_kept && is_last {
                self.ping();
            }
        }
    }

    /// Shows that we are still here, and how many lines we have.
    fn ping(&mut self) {
        self.write(&format!("ping seen={}", self.wire.received.len()));
    }

    /// Writes a line if there is a connection. If that fails, the next connection makes up for it.
    fn write(&mut self, line: &str) {
        self.last_sent = Instant::now();
        let Some(stream) = &self.stream else { return };
        if write_line(stream, line).is_err() {
            self.hang_up();
        }
    }

    /// Ends the present connection, which also wakes the thread that reads it.
    fn hang_up(&mut self) {
        if let Some(stream) = self.stream.take() {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }
}
