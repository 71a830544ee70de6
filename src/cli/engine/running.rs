//! A child process that leaves nothing behind. On Unix, that includes whatever it starts, and holds if carc is interrupted.

use std::io;
use std::process::{Child, Command, ExitStatus};

pub struct Running {
    pub child: Child,
}

impl Running {
    pub fn start(command: &mut Command) -> io::Result<Running> {
        #[cfg(unix)]
        let child = groups::start(command)?;
        #[cfg(not(unix))]
        let child = command.spawn()?;
        Ok(Running { child })
    }

    pub fn stop(mut self) -> Option<ExitStatus> {
        self.kill()
    }

    fn kill(&mut self) -> Option<ExitStatus> {
        #[cfg(unix)]
        groups::kill(&self.child);
        let _ = self.child.kill();
        self.child.wait().ok()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Each engine leads a process group of its own, which Ctrl-C does not reach by itself.
#[cfg(unix)]
mod groups {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::{Mutex, MutexGuard, PoisonError};

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    /// None until the signals are watched.
    static LEADERS: Mutex<Option<Vec<Pid>>> = Mutex::new(None);

    fn leaders() -> MutexGuard<'static, Option<Vec<Pid>>> {
        LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn start(command: &mut Command) -> io::Result<Child> {
        let mut leaders = leaders();
        if leaders.is_none() {
            let signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
            std::thread::Builder::new().spawn(|| end_at(signals))?;
        }
        let leaders = leaders.get_or_insert_default();
        command.process_group(0).spawn().inspect(|child| leaders.push(Pid::from_child(child)))
    }

    pub fn kill(child: &Child) {
        for leaders in leaders().iter_mut() {
            leaders.extract_if(.., |it| *it == Pid::from_child(child)).for_each(kill_group);
        }
    }

    fn kill_group(leader: Pid) {
        let _ = kill_process_group(leader, Signal::KILL);
    }

    fn end_at(mut signals: Signals) {
        if let Some(signal) = signals.forever().next() {
            // The lock is kept, so that no engine starts after this.
            let leaders = leaders();
            leaders.iter().flatten().copied().for_each(kill_group);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    }
}
