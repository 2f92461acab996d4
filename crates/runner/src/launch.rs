//! What to start, and in which surroundings.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::SyncSender;

use crate::error::RunError;

/// How far a source is trusted. Either way it gets an empty folder and a clean environment.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Trust {
    /// It is confined, if the system [can](crate::can_confine) do that.
    #[default]
    Confined,
    /// It has its user's rights.
    Trusted,
}

/// What a clean environment keeps: where tools and their libraries are, on each system.
const KEPT_VARIABLES: &str = "PATH LD_LIBRARY_PATH SDKROOT DEVELOPER_DIR SYSTEMROOT SYSTEMDRIVE \
    PATHEXT ProgramFiles ProgramFiles(x86) ProgramData LIB INCLUDE";

#[derive(Debug, Clone, Default)]
pub(crate) struct Launch {
    /// The program, then its arguments.
    pub(crate) words: Vec<OsString>,
    pub(crate) variables: Vec<(&'static str, OsString)>,
    /// The files and folders that it may read, besides the system's.
    pub(crate) readable: Vec<PathBuf>,
    /// `None` for the user's own command, which runs in their folder and their environment.
    pub(crate) trust: Option<Trust>,
    /// Gets the standard output as it comes, which is then not kept.
    pub(crate) listener: Option<SyncSender<Vec<u8>>>,
}

impl Launch {
    pub(crate) fn add(&mut self, words: impl IntoIterator<Item: Into<OsString>>) -> &mut Self {
        self.words.extend(words.into_iter().map(Into::into));
        self
    }

    /// The command that runs `before` and then these words, in a `folder` of its own if it has one.
    pub(crate) fn command(
        &self,
        before: &[&str],
        folder: Option<&Path>,
    ) -> Result<Command, RunError> {
        let mut words = before.iter().map(OsString::from).chain(self.words.iter().cloned());
        let mut command = Command::new(words.next().ok_or(RunError::NoCommand)?);
        command.args(words);
        if let Some(folder) = folder {
            let kept = KEPT_VARIABLES.split(' ').filter_map(|it| Some((it, std::env::var_os(it)?)));
            command.current_dir(folder).env_clear().envs(kept).env("LANG", "C.UTF-8");
            command.envs(["HOME", "TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        }
        command.envs(self.variables.iter().cloned());
        Ok(command)
    }
}
