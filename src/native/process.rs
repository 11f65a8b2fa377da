//! Other people's programs, for bots and for marking: how one is started, how it ended, and that nothing of it is left.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::app::{Text, text};

/// The words of `line`, split as a shell would though no shell runs it; `None` if a quote is left open.
pub fn split(line: &str) -> Option<Vec<String>> {
    if cfg!(windows) {
        // There a backslash is part of a path, not an escape.
        shlex::split(&line.replace('\\', "\\\\"))
    } else {
        shlex::split(line)
    }
}

/// A running program. Dropping it ends it, and on Unix all that it started.
#[derive(Debug)]
pub struct Process {
    child: Child,
    is_stopped: bool,
}

pub struct Pipes {
    pub input: ChildStdin,
    pub output: ChildStdout,
    pub errors: ChildStderr,
}

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<(Process, Pipes)> {
        // In a group of its own, whatever it starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let (Some(input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three streams are piped");
        };
        let process = Process {
            child,
            is_stopped: false,
        };
        let pipes = Pipes {
            input,
            output,
            errors,
        };
        Ok((process, pipes))
    }

    /// It is not reaped yet, so its id cannot be reused before its group is ended.
    #[cfg(unix)]
    pub fn has_exited(&mut self) -> bool {
        use rustix::process::{Pid, WaitId, WaitIdOptions as Options, waitid};
        let options = Options::EXITED | Options::NOHANG | Options::NOWAIT;
        !matches!(
            waitid(WaitId::Pid(Pid::from_child(&self.child)), options),
            Ok(None)
        )
    }

    #[cfg(not(unix))]
    pub fn has_exited(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    /// Ends it after at most `grace`, and says how it ended if it did so by itself.
    pub fn stop(&mut self, grace: Duration) -> Option<Exit> {
        if std::mem::replace(&mut self.is_stopped, true) {
            return None;
        }
        let by_itself = wait_until(grace, || self.has_exited());
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        self.child.wait().ok().filter(|_| by_itself).map(Exit)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop(Duration::ZERO);
    }
}

/// How a program ended by itself.
#[derive(Clone, Copy, Debug)]
pub struct Exit(ExitStatus);

impl Exit {
    pub fn is_success(self) -> bool {
        self.0.success()
    }

    /// Whether the system ended it: by a signal, or on Windows by an exception, whose status is negative.
    pub fn is_crash(self) -> bool {
        self.0.code().is_none_or(|status| status < 0)
    }

    /// "crashed with SIGSEGV (…)" or "exited with status 3".
    pub fn describe(self) -> Text {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&self.0) {
            let name = signal_hook::low_level::signal_name(signal);
            let name = name.map_or_else(|| signal.to_string(), String::from);
            return text!("process-signal", signal = name);
        }
        let status = self.0.code().unwrap_or_default();
        if status < 0 {
            text!("process-exception", code = format!("{status:#X}"))
        } else {
            text!("process-status", status = status)
        }
    }
}

/// Whether `is_done` came true within `limit`. It is asked often at first, since most waits are very short.
pub fn wait_until(limit: Duration, mut is_done: impl FnMut() -> bool) -> bool {
    let (started, mut pause) = (Instant::now(), Duration::from_micros(20));
    while !is_done() {
        if started.elapsed() >= limit {
            return false;
        }
        thread::sleep(pause);
        pause = (pause * 2).min(Duration::from_millis(2));
    }
    true
}

/// Runs `work`, and then ends whatever its programs started and took out of their groups, as a daemon does.
#[cfg(target_os = "linux")]
pub fn leaving_no_strays<T>(work: impl FnOnce() -> T) -> T {
    use rustix::process::{self as os, Pid, Signal, WaitOptions};
    let children = || -> Vec<Pid> {
        let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten();
        let lists = threads
            .flatten()
            .filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok());
        let ids = lists.collect::<Vec<_>>().join(" ");
        ids.split_whitespace()
            .filter_map(|id| Pid::from_raw(id.parse().ok()?))
            .collect()
    };
    // A shell can leave us children of its own, such as the reader in `> >(tee log)`.
    let inherited = children();
    let is_stray =
        |id: &Pid| !inherited.contains(id) && os::getpgid(Some(*id)) != Ok(os::getpgrp());
    // From now on an orphan becomes our child.
    let _ = os::set_child_subreaper(Some(os::getpid()));
    let result = work();
    // Ending one makes orphans of its own children.
    loop {
        let strays = children().into_iter().filter(is_stray);
        let ended: Vec<Pid> = strays
            .filter(|&id| os::kill_process(id, Signal::KILL).is_ok())
            .collect();
        let reaped = ended
            .into_iter()
            .filter(|&id| os::waitpid(Some(id), WaitOptions::empty()).is_ok());
        if reaped.count() == 0 {
            break;
        }
    }
    let _ = os::set_child_subreaper(None);
    result
}

#[cfg(not(target_os = "linux"))]
pub fn leaving_no_strays<T>(work: impl FnOnce() -> T) -> T {
    work()
}
