//! Has the kernel confine a program. Only Linux does.
//!
//! Landlock and seccomp bind the thread that asks for them, and all that it starts. So a new thread
//! binds itself, starts the program and ends. That needs no root, no daemon and no unsafe code.

#[cfg(target_os = "linux")]
mod calls;
#[cfg(target_os = "linux")]
mod files;

use std::fs::File;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

use crate::error::RunError;
use crate::launch::Launch;

/// Whether this system can confine a program: Linux 6.2 or later, with Landlock switched on.
pub fn can_confine() -> bool {
    std::cfg_select! {
        target_os = "linux" => {
            static CAN: std::sync::LazyLock<bool> =
                std::sync::LazyLock::new(|| files::has_landlock() && calls::filter(1, true).is_ok());
            *CAN
        }
        _ => { false }
    }
}

/// A confined run's own things.
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
pub(crate) struct Cell<'a> {
    pub(crate) launch: &'a Launch,
    pub(crate) folder: &'a Path,
    pub(crate) input: &'a File,
    /// The only process group that it may be in.
    pub(crate) group: u32,
    pub(crate) cpu_time: Duration,
}

impl Cell<'_> {
    /// Calls `spawn` with the command, on a thread that is confined.
    #[cfg(target_os = "linux")]
    pub(crate) fn start(
        &self,
        spawn: impl FnOnce(Command) -> std::io::Result<Child> + Send,
    ) -> Result<Child, RunError> {
        use rustix::thread::{CapabilitySet, CapabilitySets, gettid, set_capabilities};

        let start = || {
            // A shell goes first. It waits until this thread is gone, since a program may signal
            // and read whatever shares its confinement. Then it sets the limits that the kernel
            // keeps even if we are killed: a file's size in blocks, open files, and CPU seconds.
            let script = format!(
                "while [ -e /proc/{thread} ]; do :; done; \
                 ulimit -c 0; ulimit -f {blocks}; ulimit -n 256; ulimit -t {seconds}; exec \"$@\"",
                thread = gettid().as_raw_pid(),
                blocks = crate::MOST_FILE_BYTES / 512,
                seconds = self.cpu_time.as_secs().min(1 << 30) + 10,
            );
            let command =
                self.launch.command(&["/bin/sh", "-c", &script, "sh"], Some(self.folder))?;
            files::restrict(self).map_err(std::io::Error::other)?;
            let filter = calls::filter(self.group, files::scopes_signals())
                .map_err(std::io::Error::other)?;
            seccompiler::apply_filter(&filter).map_err(std::io::Error::other)?;
            // Root would keep its powers, such as to mount a disk.
            let none = CapabilitySet::empty();
            let powers = CapabilitySets { effective: none, permitted: none, inheritable: none };
            set_capabilities(None, powers).map_err(std::io::Error::from)?;
            Ok(spawn(command)?)
        };
        std::thread::scope(|scope| scope.spawn(start).join().expect("starting does not panic"))
    }

    #[cfg(not(target_os = "linux"))]
    pub(crate) fn start(
        &self,
        _: impl FnOnce(Command) -> std::io::Result<Child>,
    ) -> Result<Child, RunError> {
        Err(RunError::Start(std::io::ErrorKind::Unsupported.into()))
    }
}
