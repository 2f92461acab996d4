//! A program to test.

use std::ffi::OsString;
use std::path::Path;

use backtracking_core::Limits;
use runner::Language;

use crate::error::JudgeError;

/// A program to test. It runs with its user's rights.
#[derive(Debug)]
pub struct Program(pub(crate) runner::Program);

impl Program {
    /// A program and its arguments, which run with no shell. `java` gets the real judges' stack.
    pub fn from_command(command: &[OsString]) -> Self {
        Self(runner::Program::from_command(command))
    }

    /// Compiles a source, in the [`Language`] that its extension names. Any other file must be a
    /// program already.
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
        Ok(Self(runner::Program::from_file(file, limits)?))
    }

    /// Its language, if its source or its command line tells.
    pub fn language(&self) -> Option<Language> {
        self.0.language()
    }
}
