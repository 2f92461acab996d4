//! A program to test.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use backtracking_core::Limits;
use runner::{Language, Trust};

use crate::error::JudgeError;

/// A program to test. One that is made from a file is confined, where the system
/// [can](crate::can_confine) do that.
#[derive(Debug)]
pub struct Program(pub(crate) runner::Program);

impl Program {
    /// A program and its arguments, which run as typed, with no shell and with their user's rights.
    /// `java` gets an online judge's stack.
    pub fn from_command(command: &[OsString]) -> Self {
        Self(runner::Program::from_command(command))
    }

    /// Compiles a source, in the [`Language`] that its extension names, or all the sources in a
    /// folder. Any other file must be a program already.
    ///
    /// # Errors
    /// [`JudgeError::Build`] if the file is of no use, or its compiler is missing or refuses it.
    ///
    /// # Examples
    /// ```
    /// use judge::{BuildError, JudgeError, Limits, Program};
    ///
    /// let error = Program::from_file("Cargo.toml".as_ref(), &Limits::default()).unwrap_err();
    /// assert!(matches!(error, JudgeError::Build(BuildError::UnknownLanguage { .. })));
    /// ```
    pub fn from_file(file: &Path, limits: &Limits) -> Result<Self, JudgeError> {
        Self::with_trust(file, Trust::Confined, limits)
    }

    /// Like [`from_file`](Self::from_file), and may lift the confinement.
    ///
    /// # Errors
    /// As `from_file`.
    pub fn with_trust(file: &Path, trust: Trust, limits: &Limits) -> Result<Self, JudgeError> {
        Ok(Self(runner::Program::from_file(file, trust, limits)?))
    }

    /// The name of the file with which it starts, if that was chosen among several in a folder.
    pub fn chosen_start(&self) -> Option<&OsStr> {
        self.0.chosen_start()
    }

    /// Its language, if its source or its command line tells.
    pub fn language(&self) -> Option<Language> {
        self.0.language()
    }
}
