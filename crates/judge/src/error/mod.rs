//! What can go wrong, other than the program under test.

mod class;
mod folder;
mod kind;

use std::io;

use backtracking_core::LimitError;
use puzzle_input::InputError;

use runner::{BuildError, RunError};

pub use class::ClassError;
pub use folder::FolderError;
pub use kind::ErrorKind;

/// Why the judge could not do its work. A program that fails its test is a
/// [`Report`](crate::Report) instead.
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
    /// A source could not be made into a program.
    #[error(transparent)]
    Build(#[from] BuildError),
    /// A problem's folder is at fault.
    #[error(transparent)]
    Folder(#[from] FolderError),
    /// A class's work cannot be read.
    #[error(transparent)]
    Class(#[from] ClassError),
}

impl JudgeError {
    /// The fault, if it is one of the judge's own kinds. A word that is not what the format asks for
    /// is an [`InputErrorKind`](crate::InputErrorKind) instead: ask [`InputError::kind`] for that.
    ///
    /// # Examples
    /// ```
    /// use judge::{ErrorKind, Limits, Problem};
    ///
    /// let kth_move = Problem::find("boj-23250").unwrap();
    /// let error = kth_move.answer("3 8", &Limits::default(), &mut Vec::new()).unwrap_err();
    /// assert!(matches!(error.kind(), Some(ErrorKind::NoSuchMove { disks: 3, .. })));
    /// ```
    pub fn kind(&self) -> Option<&ErrorKind> {
        match self {
            Self::Input(error) => error.kind(),
            Self::Start(error) => error.get_ref()?.downcast_ref(),
            Self::Output(_) | Self::Build(_) | Self::Folder(_) | Self::Class(_) => None,
        }
    }
}

impl From<LimitError> for JudgeError {
    fn from(limit: LimitError) -> Self {
        Self::Input(limit.into())
    }
}

impl From<RunError> for JudgeError {
    fn from(error: RunError) -> Self {
        match error {
            RunError::Limit(limit) => limit.into(),
            RunError::Start(error) => Self::Start(error),
            RunError::NoCommand => Self::Start(io::Error::other(ErrorKind::NoCommand)),
            RunError::Build(error) => Self::Build(error),
        }
    }
}
