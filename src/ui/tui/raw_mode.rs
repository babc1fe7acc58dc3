//! The terminal's modes, and putting them back however flota stops: a panic, a signal or Ctrl-Z.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, Once, PoisonError};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::{cursor, execute, terminal};
use signal_hook::consts::SIGINT;

/// While the terminal is taken over, whether the mouse is too. Its lock also keeps a frame from
/// being written in the middle of a signal's clean-up.
static TAKEN: Mutex<Option<bool>> = Mutex::new(None);
/// Whether Ctrl-C may end the process on the spot, with nothing to put back.
static EXIT_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// The exit code of an interrupted run.
pub const INTERRUPTED: u8 = 130;

/// Gives Ctrl-C its exit code. Every file is safe at every moment, so there is no more to do.
pub fn handle_interrupts() {
    let _ = signal_hook::flag::register_conditional_shutdown(
        SIGINT,
        INTERRUPTED.into(),
        EXIT_AT_ONCE.clone(),
    );
}

/// The state of the terminal, even after a panic.
fn taken() -> MutexGuard<'static, Option<bool>> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Turns on raw mode, the alternate screen and perhaps the mouse.
pub fn enter(mouse: bool) -> io::Result<()> {
    static GUARDS: Once = Once::new();
    GUARDS.call_once(|| {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
        }));
        #[cfg(unix)]
        {
            unix::watch_signals();
            std::thread::spawn(unix::watch_for_hang_up);
        }
    });
    let mut taken = taken();
    switch_on(mouse).inspect_err(|_| _ = terminal::disable_raw_mode())?;
    *taken = Some(mouse);
    Ok(())
}

/// Puts the terminal back, if it is taken over.
pub fn leave() {
    taken().take().into_iter().for_each(switch_off);
}

/// Writes a frame in one go.
pub fn write(frame: &[u8]) -> io::Result<()> {
    let _taken = taken();
    let mut out = io::stdout().lock();
    out.write_all(frame).and_then(|()| out.flush())
}

/// Stops the job, as Ctrl-Z does outside raw mode. Windows has no such thing.
pub fn suspend() {
    #[cfg(unix)]
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
}

/// Sets the modes.
fn switch_on(mouse: bool) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
    if mouse { execute!(io::stdout(), EnableMouseCapture) } else { Ok(()) }
}

/// Unsets them, each whether or not the others could be. The screen is wiped first, since some
/// terminals keep the alternate one, and it may show a secret fleet.
fn switch_off(mouse: bool) {
    if mouse {
        let _ = execute!(io::stdout(), DisableMouseCapture);
    }
    let _ = execute!(
        io::stdout(),
        terminal::Clear(terminal::ClearType::All),
        terminal::LeaveAlternateScreen,
        cursor::Show
    );
    let _ = terminal::disable_raw_mode();
}

/// Signals are watched only once the terminal has been taken, so that `nohup` works on other commands.
#[cfg(unix)]
mod unix {
    use std::sync::atomic::Ordering;

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::{emulate_default_handler, exit, raise};

    /// Waits for the terminal to go away. A process outside the terminal's session gets no signal
    /// of that, and crossterm would read its end for ever.
    pub fn watch_for_hang_up() {
        let out = std::io::stdout();
        let mut terminal = [PollFd::new(&out, PollFlags::empty())];
        while poll(&mut terminal, None) == Err(rustix::io::Errno::INTR) {}
        if terminal[0].revents().contains(PollFlags::HUP) {
            let _ = raise(SIGHUP);
        }
    }

    /// Starts a thread that puts the terminal back, and then lets each signal do what it would have.
    pub fn watch_signals() {
        let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP]) else {
            return;
        };
        super::EXIT_AT_ONCE.store(false, Ordering::SeqCst);
        std::thread::spawn(move || {
            for signal in signals.forever() {
                let taken = super::taken();
                taken.iter().copied().for_each(super::switch_off);
                if signal == SIGINT {
                    exit(super::INTERRUPTED.into());
                }
                let _ = emulate_default_handler(signal);
                // Only a suspended process gets here, once it is continued. The resize has it redraw.
                if let Some(mouse) = *taken {
                    let _ = super::switch_on(mouse).and_then(|()| raise(SIGWINCH));
                }
            }
        });
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    /// Runs itself again in a pseudo-terminal, where it takes the terminal over and panics.
    #[test]
    fn a_panic_is_reported_on_a_restored_terminal() {
        if std::env::var_os("PANIC_ON_SCREEN").is_some() {
            super::enter(true).unwrap();
            panic!("on purpose");
        }
        let mut command = std::process::Command::new(std::env::current_exe().unwrap());
        command
            .args(["a_panic_is_reported", "--nocapture"])
            .env("PANIC_ON_SCREEN", "1")
            .env("RUST_BACKTRACE", "0");
        let mut printed = Vec::new();
        // The read ends with an error on Linux, once the other side has closed.
        let _ = expectrl::Session::spawn(command).unwrap().read_to_end(&mut printed);
        let mut emulator = vt100::Parser::default();
        emulator.process(&printed);
        let screen = emulator.screen();
        assert!(printed.windows(8).any(|code| code == b"\x1b[?1049h"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        // In raw mode, the message would not start at the left edge.
        assert!(screen.contents().contains("\non purpose"), "{}", screen.contents());
    }
}
