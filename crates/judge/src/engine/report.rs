//! The outcome of a test.

use std::time::Duration;

use crate::engine::verdict::{Failure, Verdict};

/// The outcome of a test.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct Report {
    /// The inputs that passed. Unless the test kept going, they came before the first failure.
    pub passed: usize,
    /// The inputs that failed.
    pub failed: usize,
    /// The runs that were spent on making the failure smaller.
    pub shrinking_runs: usize,
    /// The most CPU time that one run took.
    pub slowest: Duration,
    /// The most memory that one run took, in bytes.
    pub peak_memory: u64,
    /// The first failure, if any, as small as it could be made.
    pub failure: Option<Failure>,
    /// The failures after the first, as they were found. An input that came twice is here once.
    pub later_failures: Vec<Failure>,
}

impl Report {
    /// The verdict, which is that of the first failure.
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.verdict)
    }

    /// The first failure, and then the later ones.
    pub fn failures(&self) -> impl Iterator<Item = &Failure> {
        self.failure.iter().chain(&self.later_failures)
    }
}
