//! Why a command ends early, and the exit status for it.

use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::AnsiColor;
use backtracking_core::{Detail, LimitError};
use judge::JudgeError;
use puzzle_input::InputError;
use requests::{Front, Location};

use crate::visible::visible;

pub(crate) type Result<T = ()> = std::result::Result<T, Error>;

pub(crate) enum Error {
    /// The reader of standard output has gone, which is its right.
    PipeClosed,
    /// A program failed in `judge test` or `judge grade`, which has shown it.
    TestFailed,
    /// Bad arguments or input, or a file that cannot be read or written.
    Invalid(String),
    Limit(LimitError),
}

impl Error {
    pub(crate) fn status(&self) -> u8 {
        match self {
            Self::PipeClosed => 0,
            Self::TestFailed => 1,
            Self::Invalid(_) => 2,
            Self::Limit(LimitError::Cancelled) => 130,
            Self::Limit(_) => 3,
        }
    }

    pub(crate) fn report(&self) -> ExitCode {
        let message = match self {
            Self::PipeClosed | Self::TestFailed => return self.status().into(),
            Self::Invalid(message) => message.clone(),
            Self::Limit(limit) => Front::Command.word(&Detail::new(limit.clone())),
        };
        tell("error", AnsiColor::Red, &message);
        self.status().into()
    }
}

/// Writes to standard error. If even that fails, there is nobody left to tell.
pub(crate) fn tell(label: &str, colour: AnsiColor, message: &str) {
    let style = colour.on_default().bold();
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", visible(message));
}

/// A message with the place that it is about, if it has one.
pub(crate) fn framed(message: String, at: Option<&Location>) -> String {
    at.map(|at| at.frame(&message)).unwrap_or(message)
}

/// Files name themselves in their errors, so a bare I/O error is one of standard output.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::Invalid(format!("cannot write the output: {error}")),
        }
    }
}

impl From<LimitError> for Error {
    fn from(limit: LimitError) -> Self {
        Self::Limit(limit)
    }
}

impl From<requests::Error> for Error {
    fn from(error: requests::Error) -> Self {
        match error {
            requests::Error::Input { error: InputError::Invalid { kind, .. }, at, is_doubt } => {
                let literally = if is_doubt { Front::Command.on_a_doubt(&kind) } else { "" };
                Self::Invalid(framed(Front::Command.word(&kind) + literally, at.as_deref()))
            }
            requests::Error::Limit(limit) => limit.into(),
            requests::Error::Output(error) => error.into(),
            other => Self::Invalid(other.to_string()),
        }
    }
}

impl From<JudgeError> for Error {
    fn from(error: JudgeError) -> Self {
        match error {
            JudgeError::Input(error) => requests::Error::from(error).into(),
            JudgeError::Output(error) => error.into(),
            other => Self::Invalid(other.to_string()),
        }
    }
}
