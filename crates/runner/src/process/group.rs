//! Process groups, by which a program and its children are found and ended.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, PoisonError};

/// Group 0 is a new one.
pub(super) fn join(command: &mut Command, _group: u32) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, _group as i32);
    command
}

/// The founders of the groups that no run is using.
static FREE: Mutex<Vec<Child>> = Mutex::new(Vec::new());

/// A confined program may not found a group, or its children could leave for their own. So it is
/// lent one, whose founder does nothing and is never waited for: a group lasts until then.
pub(super) struct LentGroup(Option<Child>);

impl LentGroup {
    pub(super) fn take() -> io::Result<Self> {
        let free = FREE.lock().unwrap_or_else(PoisonError::into_inner).pop();
        let found = || join(Command::new("/bin/sh").args(["-c", ":"]).env_clear(), 0).spawn();
        Ok(Self(Some(free.map_or_else(found, Ok)?)))
    }

    pub(super) fn id(&self) -> u32 {
        self.0.as_ref().expect("it is there until it is dropped").id()
    }
}

impl Drop for LentGroup {
    fn drop(&mut self) {
        FREE.lock().unwrap_or_else(PoisonError::into_inner).extend(self.0.take());
    }
}
