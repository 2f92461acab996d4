//! A program's standard input.

use std::fs::{File, FileTimes};
use std::io::{self, Seek, Write};
use std::time::SystemTime;

/// The real judges give the input as a regular file, which a fast reader may map or measure.
pub(super) struct InputFile(File);

const NEVER: SystemTime = SystemTime::UNIX_EPOCH;

impl InputFile {
    pub(super) fn new(input: &str) -> io::Result<Self> {
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        file.set_times(FileTimes::new().set_accessed(NEVER))?;
        Ok(Self(file))
    }

    /// The same open file, so that the program's reading moves our position too.
    pub(super) fn handle(&self) -> io::Result<File> {
        self.0.try_clone()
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
