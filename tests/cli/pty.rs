//! flota in a pseudo-terminal, with an emulator that keeps the screen as a person would see it.

use std::io::Write;
use std::process::Command;
use std::time::{Duration, Instant};

use expectrl::process::unix::WaitStatus;
use expectrl::session::OsSession;

/// A running program and its screen.
pub struct Terminal {
    pub session: OsSession,
    pub emulator: vt100::Parser,
}

/// A size as the emulator takes it.
fn nonzero(cells: u16) -> std::num::NonZeroU16 {
    cells.try_into().unwrap()
}

impl Terminal {
    /// Starts a command on 80×24, with echo on as a shell leaves it.
    pub fn start(command: Command) -> Self {
        let mut session = expectrl::Session::spawn(command).unwrap();
        session.get_process_mut().set_echo(true, None).unwrap();
        Self { session, emulator: vt100::Parser::new(nonzero(24), nonzero(80), 1000) }
    }

    /// Types some keys.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.session.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// The text on the screen.
    pub fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    /// Lets the emulator have all that has been printed.
    fn catch_up(&mut self) {
        let mut bytes = [0; 1 << 16];
        while let Ok(length @ 1..) = self.session.try_read(&mut bytes) {
            self.emulator.process(&bytes[..length]);
        }
    }

    /// Waits for something to hold. The time limit only turns a hang into a failure.
    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        loop {
            self.catch_up();
            if holds(self) {
                return self;
            }
            assert!(
                start.elapsed() < Duration::from_secs(20),
                "waited for {what} on\n{}",
                self.screen()
            );
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// Waits for a text to be on the screen.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| terminal.screen().contains(text))
    }

    /// Checks that the terminal is as a shell expects it: cooked, with its cursor, its own screen and no mouse.
    #[track_caller]
    pub fn is_restored(&mut self) -> &mut Self {
        self.until("the terminal to be restored", |terminal| {
            let screen = terminal.emulator.screen();
            let no_mouse = screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None;
            no_mouse
                && !screen.alternate_screen()
                && !screen.hide_cursor()
                && terminal.session.get_process().get_echo().unwrap()
        })
    }

    /// Waits for the program to end, and checks its exit code.
    #[track_caller]
    pub fn exits(&mut self, code: i32) -> &mut Self {
        let status = std::cell::Cell::new(WaitStatus::StillAlive);
        self.until("the end", |terminal| {
            status.set(terminal.session.get_process().status().unwrap());
            status.get() != WaitStatus::StillAlive
        });
        self.catch_up();
        assert!(
            matches!(status.get(), WaitStatus::Exited(_, got) if got == code),
            "{:?}\n{}",
            status.get(),
            self.screen()
        );
        self
    }
}
