//! What can be wrong with a problem's folder. None of it is the fault of the program under test.

use std::path::PathBuf;

use crate::origin::Origin;

/// What is wrong with a problem's folder. None of it is the fault of the program under test.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FolderError {
    /// A file cannot be read, or does not hold what it should.
    #[error("cannot read {}: {cause}", file.display())]
    #[non_exhaustive]
    Unreadable {
        /// The file, or the folder itself.
        file: PathBuf,
        /// Why not.
        cause: String,
    },
    /// The folder lacks something that the job needs.
    #[error("{} has no {what}", folder.display())]
    #[non_exhaustive]
    Missing {
        /// The folder.
        folder: PathBuf,
        /// What it lacks, in words.
        what: &'static str,
    },
    /// A source includes `testlib.h`, which is not at hand.
    #[error(
        "{} includes testlib.h, which is neither in its folder nor in a third_party/testlib above it",
        file.display()
    )]
    #[non_exhaustive]
    NoTestlib {
        /// The source.
        file: PathBuf,
    },
    /// One of the folder's own programs crashed, hung or refused an input.
    #[error("the problem's own {} failed on {origin}: {cause}", file.display())]
    #[non_exhaustive]
    HelperFailed {
        /// Its source.
        file: PathBuf,
        /// The input that it was working on.
        origin: Origin,
        /// What happened, with its standard error.
        cause: String,
    },
}

impl FolderError {
    pub(crate) fn unreadable(file: impl Into<PathBuf>, cause: impl ToString) -> Self {
        Self::Unreadable { file: file.into(), cause: cause.to_string() }
    }
}
