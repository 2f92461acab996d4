//! The time and the memory that the problems' original judges allowed.

use std::time::Duration;

use runner::Language;
use runner::MEGABYTE;

/// What a problem allows one run. `None` is a limit that is not known.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct RealLimits {
    /// The CPU time for a compiled language such as C++.
    pub time: Option<Duration>,
    /// The peak memory, in bytes.
    pub memory: Option<u64>,
    /// Only Baekjoon gives the slower languages more.
    has_allowances: bool,
}

/// Milliseconds, megabytes, and the numbers of the Baekjoon problems that have those limits.
const BAEKJOON: &[(u64, Option<u64>, &[u32])] = &[
    (500, Some(512), &[1074]),
    (1000, Some(128), &[2798, 6603, 14939]),
    (1000, Some(256), &[2447, 2580, 10972, 10973, 10974, 11729]),
    (1000, Some(512), &[15650, 15651, 15652, 15655, 15656, 15657, 15663, 15664, 15665]),
    (1000, Some(1024), &[23250]),
    (2000, Some(128), &[1722, 1759, 2407]),
    (2000, Some(256), &[1182, 10971]),
    (2000, Some(512), &[14888, 14889, 15666]),
    (3000, Some(128), &[9942]),
    (4000, Some(512), &[14927]),
    (6000, Some(128), &[1914]),
    (10_000, Some(128), &[9663]),
    (10_000, None, &[9202]),
];

impl RealLimits {
    /// Our own limit on the CPU time, in any language, where the real one is not known.
    pub const OUR_TIME: Duration = Duration::from_secs(10);
    /// Our own limit on the memory, in bytes.
    pub const OUR_MEMORY: u64 = 512 * MEGABYTE;

    pub(crate) fn of(id: &str) -> Self {
        let has_it = |numbers: &[u32]| numbers.iter().any(|number| id == format!("boj-{number}"));
        match BAEKJOON.iter().find(|(_, _, numbers)| has_it(numbers)) {
            Some(&(milliseconds, megabytes, _)) => Self::new(Some(milliseconds), megabytes, true),
            None => Self::default(),
        }
    }

    pub(crate) fn new(
        milliseconds: Option<u64>,
        megabytes: Option<u64>,
        has_allowances: bool,
    ) -> Self {
        Self {
            has_allowances,
            time: milliseconds.map(Duration::from_millis),
            memory: megabytes.map(|megabytes| megabytes.saturating_mul(MEGABYTE)),
        }
    }

    /// The CPU time for a program in `language`, with what Baekjoon adds if the problem is its own.
    ///
    /// # Examples
    /// ```
    /// use judge::{Language, Problem};
    ///
    /// let limits = Problem::find("boj-2407").unwrap().real_limits();
    /// assert_eq!(limits.time_for(Language::Cpp).unwrap().as_secs(), 2);
    /// assert_eq!(limits.time_for(Language::Java).unwrap().as_secs(), 5);
    /// assert_eq!(limits.time_for(Language::Python).unwrap().as_secs(), 8);
    /// ```
    pub fn time_for(&self, language: Language) -> Option<Duration> {
        let (factor, seconds) = match language {
            Language::Python if self.has_allowances => (3, 2),
            Language::Java if self.has_allowances => (2, 1),
            _ => (1, 0),
        };
        Some(self.time?.saturating_mul(factor).saturating_add(Duration::from_secs(seconds)))
    }

    /// The memory for a program in `language`, in bytes, with what Baekjoon adds.
    ///
    /// # Examples
    /// ```
    /// use judge::{Language, Problem};
    ///
    /// let limits = Problem::find("boj-2407").unwrap().real_limits();
    /// let languages = [Language::C, Language::Rust, Language::Java, Language::Python];
    /// assert_eq!(languages.map(|it| limits.memory_for(it).unwrap() >> 20), [128, 144, 272, 288]);
    /// ```
    pub fn memory_for(&self, language: Language) -> Option<u64> {
        let (factor, megabytes) = match language {
            Language::Python if self.has_allowances => (2, 32),
            Language::Java if self.has_allowances => (2, 16),
            Language::Rust if self.has_allowances => (1, 16),
            _ => (1, 0),
        };
        Some(self.memory?.saturating_mul(factor).saturating_add(megabytes * MEGABYTE))
    }

    /// Online judges let the stack grow to the memory limit.
    pub(crate) fn stack(&self) -> u64 {
        self.memory.unwrap_or(Self::OUR_MEMORY).clamp(64 * MEGABYTE, 2048 * MEGABYTE)
    }
}
