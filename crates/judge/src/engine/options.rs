//! How to test.

use std::time::Duration;

use runner::{Language, MEGABYTE};

use crate::problems::real_limits::RealLimits;

/// How to test. Start from the default and set fields.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The seed of the random inputs.
    pub seed: u64,
    /// How many random inputs to try, besides the example, the edge cases and the worst cases.
    pub cases: usize,
    /// The CPU time for one run, start-up included. The clock ends a run that has slept or waited
    /// for three times this and a second.
    pub time_limit: Duration,
    /// The peak memory of one run, in bytes, beyond that of an empty program. The default, 4 GB,
    /// only stops a runaway.
    pub memory_limit: u64,
    /// Try only this input, and do not shrink it.
    pub input: Option<String>,
    /// Go on after a failure, to the last input.
    pub keep_going: bool,
    /// Make the first failure smaller.
    pub shrink: bool,
}

impl Options {
    /// The default, but with a problem's limits for `language`, and ours where it has none.
    ///
    /// # Examples
    /// ```
    /// use judge::{Language, Options, Problem};
    ///
    /// let binomial = Problem::find("boj-2407").unwrap();
    /// assert_eq!(Options::within(binomial.real_limits(), Language::C).time_limit.as_secs(), 2);
    /// ```
    pub fn within(real: RealLimits, language: Language) -> Self {
        Self {
            time_limit: real.time_for(language).unwrap_or(RealLimits::OUR_TIME),
            memory_limit: real.memory_for(language).unwrap_or(RealLimits::OUR_MEMORY),
            ..Self::default()
        }
    }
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
