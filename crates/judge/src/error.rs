//! What can go wrong, other than the program under test.

use std::io;

use backtracking_core::LimitError;
use puzzle_input::InputError;

/// Why the judge could not do its work. A program that fails its test is a [`Report`] instead.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JudgeError {
    /// The input is wrong, or a limit was reached.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The answer could not be written.
    #[error(transparent)]
    Output(#[from] io::Error),
    /// The program under test could not be run.
    #[error("cannot start the program: {0}")]
    Start(io::Error),
}

impl From<LimitError> for JudgeError {
    fn from(limit: LimitError) -> Self {
        Self::Input(limit.into())
    }
}
