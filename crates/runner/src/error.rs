//! Why a program cannot be built or run.

use std::io;
use std::path::PathBuf;

use backtracking_core::LimitError;
use itertools::Itertools;

/// Why a program cannot be built or run. A program that fails is an `Execution` instead.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    /// The work was cancelled, or its time is up.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// The system would not start it.
    #[error("cannot start the program: {0}")]
    Start(#[from] io::Error),
    /// The command is an empty list.
    #[error("no command was given")]
    NoCommand,
    /// Its source is of no use.
    #[error(transparent)]
    Build(#[from] BuildError),
}

/// Why a file cannot be made into a program.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The file, or the place for its compiled form, cannot be used.
    #[error("cannot use {}: {error}", file.display())]
    #[non_exhaustive]
    Unusable {
        /// The file or folder.
        file: PathBuf,
        /// What the system said.
        error: io::Error,
    },
    /// The file is neither a source in a known language nor a program.
    #[error("{} is no C, C++, Java, Python or Rust source (.c, .cpp, .java, .py, .rs)", file.display())]
    #[non_exhaustive]
    UnknownLanguage {
        /// The file.
        file: PathBuf,
    },
    /// The compiler or interpreter is not installed.
    #[error("{} needs `{tool}`, which is not installed or not on the PATH", file.display())]
    #[non_exhaustive]
    MissingTool {
        /// The source.
        file: PathBuf,
        /// Such as `g++`.
        tool: String,
    },
    /// The compiler or interpreter is there, but fails on an empty program too.
    #[error("{} needs `{tool}`, which does not work here, even for an empty program:\n{}", file.display(), message.trim_end())]
    #[non_exhaustive]
    BrokenTool {
        /// The source.
        file: PathBuf,
        /// Such as `javac`.
        tool: String,
        /// What it printed.
        message: String,
    },
    /// A folder holds no source.
    #[error("{} holds no C, C++, Java, Python or Rust source", folder.display())]
    #[non_exhaustive]
    NoSource {
        /// The folder.
        folder: PathBuf,
    },
    /// A folder holds several programs, of which none is called `main`.
    #[error("{} holds several programs; keep one, or call it main: {}", folder.display(), files.iter().map(|file| file.display()).join(", "))]
    #[non_exhaustive]
    SeveralPrograms {
        /// The folder.
        folder: PathBuf,
        /// The files with which they start, from that folder.
        files: Vec<PathBuf>,
    },
    /// The compiler refused the source.
    #[error("{} does not compile:\n{}", file.display(), message.trim_end())]
    #[non_exhaustive]
    Rejected {
        /// The source.
        file: PathBuf,
        /// What the compiler printed.
        message: String,
    },
}

impl BuildError {
    /// Makes the error for a `file` from what the system said.
    pub fn unusable(file: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> Self {
        |error| Self::Unusable { file: file.into(), error }
    }
}
