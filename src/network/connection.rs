//! One TCP connection, read as lines in bounded memory.

use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use crate::text::MAX_LINE;

/// How long a read waits before its thread gets to look at the clock.
const TICK: Duration = Duration::from_millis(250);
/// How long a write waits for a peer that has stopped reading.
const WRITE_TIMEOUT: Duration = Duration::from_secs(5);
/// The most bytes in a line with its end, since a character takes up to four.
const MAX_LINE_BYTES: usize = 4 * MAX_LINE + 2;
/// How many unknown lines may come before the one that opens the exchange.
const LINES_BEFORE_GREETING: usize = 8;

/// The reading side of a connection.
pub struct Connection {
    reader: BufReader<TcpStream>,
    /// The start of a line whose end has not come yet.
    partial_line: Vec<u8>,
}

impl Connection {
    /// Sets a fresh stream up for short lines that must go out at once.
    pub fn new(stream: TcpStream) -> io::Result<Self> {
        // Some systems hand a listener's own mode on to the streams that it accepts.
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(TICK))?;
        stream.set_write_timeout(Some(WRITE_TIMEOUT))?;
        Ok(Self { reader: BufReader::new(stream), partial_line: Vec::new() })
    }

    /// The stream underneath, to write to.
    pub fn stream(&self) -> &TcpStream {
        self.reader.get_ref()
    }

    /// The next whole line, or `None` if it has not all come yet. A line that the end of the
    /// connection cuts short is never given, since `fire C10` would be read as `fire C1`.
    pub fn next_line(&mut self) -> io::Result<Option<String>> {
        // It reads only once, so that bytes that drip in cannot keep the caller from its clock.
        let mut arrived = match self.reader.fill_buf() {
            Ok([]) => return Err(ErrorKind::UnexpectedEof.into()),
            Ok(bytes) => bytes,
            Err(error) if is_pause(&error) => return Ok(None),
            Err(error) => return Err(error),
        };
        let taken = arrived.read_until(b'\n', &mut self.partial_line)?;
        self.reader.consume(taken);
        if self.partial_line.len() > MAX_LINE_BYTES {
            return Err(ErrorKind::InvalidData.into());
        }
        if !self.partial_line.ends_with(b"\n") {
            return Ok(None);
        }
        let line = String::from_utf8_lossy(&self.partial_line).trim().to_owned();
        self.partial_line.clear();
        if line.chars().count() > MAX_LINE {
            return Err(ErrorKind::InvalidData.into());
        }
        Ok(Some(line))
    }

    /// Waits for the line that opens the exchange, which is the first that `read` accepts.
    pub fn greeting<T>(
        &mut self,
        patience: Duration,
        read: fn(&str) -> Option<T>,
    ) -> io::Result<T> {
        let started = Instant::now();
        let mut unknown_lines = 0;
        while started.elapsed() < patience && unknown_lines <= LINES_BEFORE_GREETING {
            let Some(line) = self.next_line()? else { continue };
            if let Some(greeting) = read(&line) {
                return Ok(greeting);
            }
            unknown_lines += 1;
        }
        Err(ErrorKind::TimedOut.into())
    }
}

/// Whether a read failed only because nothing came in time, or because of a signal.
fn is_pause(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted)
}

/// Sends a line and its end in one piece.
pub fn write_line(mut stream: &TcpStream, line: &str) -> io::Result<()> {
    stream.write_all(format!("{line}\n").as_bytes())
}
