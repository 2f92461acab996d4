//! What one run may use, and how it can end.

use std::process::ExitStatus;
use std::time::Duration;

/// In bytes.
pub const MEGABYTE: u64 = 1 << 20;

/// What a program may keep in its working folder.
pub const MOST_FILE_BYTES: u64 = 64 * MEGABYTE;

/// How many processes a program may have at once.
pub const MOST_PROCESSES: usize = 64;

/// What one run may use, with all that it starts.
#[derive(Debug, Clone, Copy)]
pub struct Budget {
    /// Its time on a processor.
    pub cpu_time: Duration,
    /// Its peak memory, in bytes.
    pub memory: u64,
    /// The size of its stack, in bytes.
    pub stack: u64,
    /// How much it may print.
    pub output_bytes: usize,
}

impl Budget {
    /// A program that sleeps or waits uses no CPU time, so the clock has to end it.
    pub(crate) fn idle_time(&self) -> Duration {
        self.cpu_time.saturating_mul(3).saturating_add(Duration::from_secs(1))
    }
}

/// How a run came to its end.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// With status 0.
    #[default]
    Finished,
    /// With another status, or by a signal.
    Crashed(ExitStatus),
    /// It crashed, and said that its recursion went too deep.
    StackOverflow,
    /// It used up its CPU time.
    TimedOut,
    /// It slept or waited until the clock ended it.
    Idled,
    /// It used more memory than it may.
    OutOfMemory,
    /// It wrote more output than there was room for.
    Flooded,
    /// It wrote [`MOST_FILE_BYTES`].
    FilledItsFolder,
    /// It had more than [`MOST_PROCESSES`].
    Swarmed,
}
