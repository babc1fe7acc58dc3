//! Another program, talked to a line at a time, which can neither block flota nor outlive it.

use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::text::{InputLine, LineReader};

/// How long a program gets to end by itself once its input has.
const GRACE: Duration = Duration::from_millis(500);

/// A running program. Dropping it kills it, with any programs that it has started.
pub struct Process {
    child: Child,
    /// Text to send, and whether a line is wanted back.
    requests: Sender<(String, bool)>,
    replies: Receiver<InputLine>,
    _tether: KillGuard,
}

/// Splits a command into words at spaces. Quotes group, and a backslash is just a character, as a
/// Windows path needs. `None` for no words, or a quote left open.
pub fn split_command(command: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for c in command.chars() {
        match (quote, c) {
            (None, '"' | '\'') => {
                quote = Some(c);
                word.get_or_insert_default();
            }
            (None, _) if c.is_whitespace() => words.extend(word.take()),
            (Some(open), _) if open == c => quote = None,
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    (quote.is_none() && !words.is_empty()).then_some(words)
}

impl Process {
    /// Starts a program, without a shell. Its standard error is ours.
    pub fn start(words: &[String]) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let (mut child, tether) = KillGuard::spawn(command)?;
        let mut input = child.stdin.take().expect("it is piped");
        let mut output = LineReader::new(BufReader::new(child.stdout.take().expect("it is piped")));
        let ((requests, asked), (answered, replies)) =
            (mpsc::channel::<(String, bool)>(), mpsc::channel());
        // Either pipe can block for ever, so a thread waits on them. It reads only when asked, so a
        // flood fills the pipe and not our memory.
        thread::Builder::new().spawn(move || {
            for (text, wants_line) in asked {
                // A program that has stopped reading may still have answered.
                let _ = input.write_all(text.as_bytes());
                let line = wants_line.then(|| output.read().ok().flatten()).flatten();
                if line.is_none_or(|line| answered.send(line).is_err()) {
                    break;
                }
            }
        })?;
        Ok(Self { child, requests, replies, _tether: tether })
    }

    /// Sends some lines, and waits for one. `Disconnected` means that its output has ended.
    pub fn ask(&mut self, lines: String, timeout: Duration) -> Result<InputLine, RecvTimeoutError> {
        let _ = self.requests.send((lines, true));
        self.replies.recv_timeout(timeout)
    }

    /// Sends some last lines, ends its input, and gives it a moment to leave.
    pub fn dismiss(mut self, lines: String) {
        let _ = self.requests.send((lines, false));
        let start = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && start.elapsed() < GRACE {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Process {
    /// The tether, dropped after this, sees to the program's own children.
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A watchdog in the program's process group. It kills the group when its input ends, which
/// happens however flota ends, even by `kill -9`.
#[cfg(unix)]
struct KillGuard(Child);

#[cfg(unix)]
impl KillGuard {
    /// Starts the watchdog, then the program.
    fn spawn(mut command: Command) -> io::Result<(Child, Self)> {
        use std::os::unix::process::CommandExt;
        let mut watchdog = Command::new("/bin/sh");
        watchdog
            .args(["-c", "trap '' HUP INT TERM TSTP TTIN TTOU; read -r line; kill -s KILL 0"])
            .process_group(0);
        let tether = Self(
            watchdog.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?,
        );
        Ok((command.process_group(tether.0.id().cast_signed()).spawn()?, tether))
    }
}

#[cfg(unix)]
impl Drop for KillGuard {
    /// While flota lives it kills the group itself, in case the watchdog has been stopped.
    fn drop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.wait();
    }
}

/// A job object, whose processes Windows kills when its handle closes, however flota ends.
#[cfg(windows)]
struct KillGuard {
    _job: win32job::Job,
}

#[cfg(windows)]
impl KillGuard {
    /// Starts the program, and puts it in the job.
    fn spawn(mut command: Command) -> io::Result<(Child, Self)> {
        use std::os::windows::io::AsRawHandle;
        let mut limits = win32job::ExtendedLimitInfo::new();
        limits.limit_kill_on_job_close();
        let job = win32job::Job::create_with_limit_info(&limits).map_err(io::Error::other)?;
        let child = command.spawn()?;
        // This fails for a program that has already ended, which needs no tether.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((child, Self { _job: job }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Nothing is expanded.
    #[test]
    fn a_command_is_split_without_a_shell() {
        let words =
            split_command(r#" "C:\Program Files\py.exe"  C:\bots\a.py --name='a "b"' '' $HOME"#);
        assert_eq!(
            words.unwrap(),
            [r"C:\Program Files\py.exe", r"C:\bots\a.py", r#"--name=a "b""#, "", "$HOME"]
        );
        assert_eq!([" ", "bot 'open"].map(split_command), [None, None]);
    }
}
