//! A program to run: a command as it is, or a source that has been compiled.

mod cache;
mod java;
mod language;
mod source;

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use backtracking_core::Limits;
pub use language::Language;
pub use source::Source;
use tempfile::TempDir;

use crate::error::{BuildError, RunError};

/// A program to test. It runs with its user's rights.
#[derive(Debug)]
pub struct Program {
    words: Vec<OsString>,
    language: Option<Language>,
    /// Holds the compiled files, and deletes them when the program is dropped.
    _build: Option<TempDir>,
}

impl Program {
    /// A program and its arguments, which run with no shell. `java` gets the real judges' stack.
    pub fn from_command(command: &[OsString]) -> Self {
        let mut words = command.to_vec();
        if words.first().and_then(|program| Path::new(program).file_stem()) == Some("java".as_ref())
        {
            // A later option of the user's own overrides this one.
            words.insert(1, java::STACK.into());
        }
        Self { words, language: Language::of_command(command), _build: None }
    }

    /// Compiles a source, in the [`Language`] that its extension names. Any other file must be a
    /// program already.
    pub fn from_file(file: &Path, limits: &Limits) -> Result<Self, RunError> {
        let facts = file.metadata().map_err(BuildError::unusable(file))?;
        match Language::of(file) {
            Some(language) => Source::new(file, language).build_for_now(limits),
            // With a folder in front, it is not looked for on the PATH.
            None if is_executable(file, &facts) => {
                Ok(Self::from_command(&[Path::new(".").join(file).into()]))
            }
            None => Err(BuildError::UnknownLanguage { file: file.to_owned() }.into()),
        }
    }

    /// Its language, if its source or its command line tells.
    pub fn language(&self) -> Option<Language> {
        self.language
    }

    pub fn command(&self) -> Result<Command, RunError> {
        let (program, arguments) = self.words.split_first().ok_or(RunError::NoCommand)?;
        let mut command = Command::new(program);
        command.args(arguments);
        Ok(command)
    }
}

#[cfg(unix)]
fn is_executable(_: &Path, facts: &std::fs::Metadata) -> bool {
    use std::os::unix::fs::PermissionsExt;
    facts.is_file() && facts.permissions().mode() & 0o111 != 0
}

#[cfg(not(unix))]
fn is_executable(file: &Path, _: &std::fs::Metadata) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
}
