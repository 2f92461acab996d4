//! What became of one run.

use std::fmt;
use std::process::ExitStatus;

use runner::{Ending, Finding, MEGABYTE, MOST_FILE_BYTES, MOST_PROCESSES};

use crate::origin::Origin;
use crate::problems::comparing::{Difference, difference};

/// A judge's verdict. It displays as `AC`, `WA`, `TLE`, `RE` or `MLE`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Every answer was right.
    Accepted,
    /// The output was wrong, or far too long.
    WrongAnswer,
    /// The program ran past the time limit.
    TimeLimitExceeded,
    /// The program crashed, or ended with a status other than 0.
    RuntimeError,
    /// The program used more memory than the limit.
    MemoryLimitExceeded,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimitExceeded => "TLE",
            Self::RuntimeError => "RE",
            Self::MemoryLimitExceeded => "MLE",
        })
    }
}

/// Why a run failed. It displays as the words of [`Failure::cause`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FailureKind {
    /// The program ended well, but with another output than the right one.
    #[error("the output is wrong")]
    WrongOutput,
    /// The program wrote far more than the right output, so the rest was not kept.
    #[error("the output is far too long")]
    TooMuchOutput,
    /// The program was still running at the time limit.
    #[error("the program ran past the time limit")]
    TimedOut,
    /// The program was ended by a signal, or ended itself with a status other than 0.
    #[error("the program ended with {status}")]
    #[non_exhaustive]
    Crashed {
        /// Its exit code or its signal.
        status: ExitStatus,
    },
    /// The program's peak memory passed the limit.
    #[error("the program used more memory than the limit")]
    OutOfMemory,
    /// The program slept or waited, and used no CPU time.
    #[error("the program slept or waited until the wall clock ended it")]
    Idled,
    /// The program crashed, and said that its stack was full.
    #[error("the stack overflowed: the recursion goes too deep, or a base case is missing")]
    StackOverflow,
    /// The program filled its working folder.
    #[error("the program wrote {} MB of files", MOST_FILE_BYTES / MEGABYTE)]
    FilledItsFolder,
    /// The program started too many others.
    #[error("the program had more than {MOST_PROCESSES} processes")]
    TooManyProcesses,
}

impl FailureKind {
    /// `None` if the run ended well, so that its output decides.
    pub(crate) fn of(ending: Ending) -> Option<Self> {
        Some(match ending {
            Ending::Finished => return None,
            Ending::Crashed(status) => Self::Crashed { status },
            Ending::StackOverflow => Self::StackOverflow,
            Ending::TimedOut => Self::TimedOut,
            Ending::Idled => Self::Idled,
            Ending::OutOfMemory => Self::OutOfMemory,
            Ending::Flooded => Self::TooMuchOutput,
            Ending::FilledItsFolder => Self::FilledItsFolder,
            Ending::Swarmed => Self::TooManyProcesses,
        })
    }

    pub(crate) fn verdict(&self) -> Verdict {
        match self {
            Self::WrongOutput | Self::TooMuchOutput => Verdict::WrongAnswer,
            Self::TimedOut | Self::Idled => Verdict::TimeLimitExceeded,
            Self::Crashed { .. }
            | Self::StackOverflow
            | Self::FilledItsFolder
            | Self::TooManyProcesses => Verdict::RuntimeError,
            Self::OutOfMemory => Verdict::MemoryLimitExceeded,
        }
    }
}

/// An input on which the program fails.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// How it fails.
    pub verdict: Verdict,
    /// Why it fails, as data.
    pub kind: FailureKind,
    /// Why it fails, in words.
    pub cause: String,
    /// The input.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// The program's output, cut short if it was far too long.
    pub actual: String,
    /// The program's standard error, without its middle if it is long.
    pub errors: String,
    /// Where the input came from, before any shrinking.
    pub origin: Origin,
    /// Whether the program never read the input.
    pub ignored_input: bool,
    /// What a checker said about the output. That tells more than the first line that differs.
    pub checker_remark: String,
    /// The line at which the program goes wrong, if a second run showed one. Only a first failure has it.
    pub finding: Option<Finding>,
}

impl Failure {
    /// Where the output first goes wrong, if it does.
    pub fn difference(&self) -> Option<Difference<'_>> {
        difference(&self.expected, &self.actual)
    }
}
