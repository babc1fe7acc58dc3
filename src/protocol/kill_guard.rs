//! Makes sure that a program, and those that it starts, die with flota however flota ends.

#[cfg(unix)]
pub use unix::KillGuard;
#[cfg(windows)]
pub use windows::KillGuard;

/// On Unix the guard is a process group with a watchdog in it.
#[cfg(unix)]
mod unix {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process_group};

    /// Waits for its input to end, which happens even after `kill -9` of flota, and then kills
    /// its own process group.
    const WATCHDOG: &str = "trap '' HUP INT TERM TSTP TTIN TTOU; read -r line; kill -s KILL 0";

    /// Kills the programs started under it when it is dropped, or when flota dies.
    pub struct KillGuard {
        watchdog: Child,
    }

    impl KillGuard {
        /// Starts the watchdog, in a process group of its own.
        pub fn new() -> io::Result<Self> {
            let watchdog = Command::new("/bin/sh")
                .args(["-c", WATCHDOG])
                .process_group(0)
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()?;
            Ok(Self { watchdog })
        }

        /// Starts a program in the watchdog's group.
        pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
            command.process_group(self.watchdog.id().cast_signed()).spawn()
        }
    }

    impl Drop for KillGuard {
        /// While flota lives it kills the group itself, in case the watchdog has been stopped.
        fn drop(&mut self) {
            let _ = kill_process_group(Pid::from_child(&self.watchdog), Signal::KILL);
            let _ = self.watchdog.wait();
        }
    }
}

/// On Windows the guard is a job object, whose processes are killed when its handle closes.
#[cfg(windows)]
mod windows {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};

    /// Kills the programs started under it when it is dropped, or when flota dies.
    pub struct KillGuard {
        job: Job,
    }

    impl KillGuard {
        /// Creates a job with no program in it yet.
        pub fn new() -> io::Result<Self> {
            let mut limits = ExtendedLimitInfo::new();
            limits.limit_kill_on_job_close();
            let job = Job::create_with_limit_info(&limits).map_err(io::Error::other)?;
            Ok(Self { job })
        }

        /// Starts a program, and puts it in the job.
        pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
            let child = command.spawn()?;
            // This fails for a program that has already ended, which needs no guard.
            let _ = self.job.assign_process(child.as_raw_handle() as isize);
            Ok(child)
        }
    }
}
