//! How to test.

use std::time::Duration;

use runner::MEGABYTE;

/// How to test. Start from the default and set fields.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The seed of the random inputs.
    pub seed: u64,
    /// How many random inputs to try, besides the example, the edge cases and the worst cases.
    pub cases: usize,
    /// The CPU time for one run, start-up included. The clock ends a run at three times this and a
    /// second.
    pub time_limit: Duration,
    /// The peak memory of one run, in bytes. The default, 4 GB, only stops a runaway.
    pub memory_limit: u64,
    /// Try only this input, and do not shrink it.
    pub input: Option<String>,
    /// Go on after a failure, to the last input.
    pub keep_going: bool,
    /// Make the first failure smaller.
    pub shrink: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 0,
            cases: 50,
            time_limit: Duration::from_secs(10),
            memory_limit: 4096 * MEGABYTE,
            input: None,
            keep_going: false,
            shrink: true,
        }
    }
}
