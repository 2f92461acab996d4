//! A program's standard input.

use std::fs::{File, FileTimes};
use std::io::{self, Seek, Write};
use std::time::SystemTime;

/// Online judges give the input as a regular file, which a fast reader may map or measure.
pub(super) struct InputFile(File);

const NEVER: SystemTime = SystemTime::UNIX_EPOCH;

impl InputFile {
    pub(super) fn new(input: &str) -> io::Result<Self> {
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        file.set_times(FileTimes::new().set_accessed(NEVER))?;
        // Where it can be opened again, the program gets it only for reading.
        #[cfg(target_os = "linux")]
        let file = File::open(format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(&file)))?;
        Ok(Self(file))
    }

    pub(super) fn file(&self) -> &File {
        &self.0
    }

    /// Reading moves the position. Mapping the file or opening it again does not, but those set its
    /// time of access.
    pub(super) fn was_ignored(mut self) -> bool {
        let Ok(facts) = self.0.metadata() else { return false };
        facts.len() > 0
            && self.0.stream_position().is_ok_and(|position| position == 0)
            && facts.accessed().is_ok_and(|time| time == NEVER)
    }
}
