//! A program to run: a command as it is, or a source that has been compiled.

mod cache;
mod compiler;
mod diagnosis;
mod empty;
mod files;
mod java;
mod language;
mod source;
mod toolchain;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::mpsc::SyncSender;

use backtracking_core::Limits;
pub use diagnosis::{Finding, tells_of_overflow};
pub use files::{has_clutters_name, is_clutter, is_source};
pub use language::Language;
pub use source::Source;
use tempfile::TempDir;

use crate::budget::{Budget, Ending};
use crate::error::{BuildError, RunError};
use crate::launch::{Launch, Trust};
use crate::process::{self, Execution};

/// Java's launcher takes options from this variable, and says so.
const JAVA_OPTIONS: &str = "JDK_JAVA_OPTIONS";

/// A program that is ready to run.
#[derive(Debug)]
pub struct Program {
    launch: Launch,
    language: Option<Language>,
    /// Its source, and the folder of its compiled files.
    built: Option<(Source, PathBuf)>,
    /// Deletes that folder when the program is dropped, unless it is kept.
    _build: Option<TempDir>,
}

impl Program {
    /// The user's own command, which runs as typed and with no shell.
    pub fn from_command(command: &[OsString]) -> Self {
        let launch = Launch { words: command.to_vec(), ..Launch::default() };
        Self { launch, language: Language::of_command(command), built: None, _build: None }
    }

    /// Compiles a source, or all those in a folder. Any other file must be a program already.
    ///
    /// # Errors
    /// If it is of no use, or its compiler is missing or refuses it.
    pub fn from_file(file: &Path, trust: Trust, limits: &Limits) -> Result<Self, RunError> {
        let facts = file.metadata().map_err(BuildError::unusable(file))?;
        match Language::of(file) {
            _ if facts.is_dir() => Self::build(Source::in_folder(file, trust)?, limits),
            Some(language) => Self::build(Source::alone(file, language, trust), limits),
            None if is_executable(file, &facts) => {
                let mut program = Self::from_command(&[source::full(file).into()]);
                (program.launch.trust, program.launch.readable) =
                    (Some(trust), vec![file.to_owned()]);
                Ok(program)
            }
            None => Err(BuildError::UnknownLanguage { file: file.to_owned() }.into()),
        }
    }

    /// Compiles `text` as if it stood in the source `file`, with the headers that this includes.
    ///
    /// # Errors
    /// As [`from_file`](Self::from_file).
    pub fn in_place_of(
        file: &Path,
        text: &str,
        trust: Trust,
        limits: &Limits,
    ) -> Result<Self, RunError> {
        let language =
            Language::of(file).ok_or(BuildError::UnknownLanguage { file: file.to_owned() })?;
        let folder = tempfile::tempdir()?;
        let copy = folder.path().join(file.file_name().unwrap_or_default());
        std::fs::write(&copy, text)?;
        let source = Source::alone(file, language, trust);
        Self::build(Source { file: copy, headers: vec![source::full(file)], ..source }, limits)
    }

    /// Has each run send its standard output to `listener` as it comes, and keep none.
    #[must_use]
    pub fn with_listener(mut self, listener: SyncSender<Vec<u8>>) -> Self {
        self.launch.listener = Some(listener);
        self
    }

    /// Compiles a source, unless an earlier run has.
    ///
    /// # Errors
    /// As [`from_file`](Self::from_file).
    pub fn build_and_keep(source: &Source, limits: &Limits) -> Result<Self, RunError> {
        match source.kept(|build| compile(source, build, limits))? {
            Some(kept) => Self::built(source.clone(), kept, None),
            None => Self::build(source.clone(), limits),
        }
    }

    /// Compiles into a folder that goes when the program does.
    fn build(source: Source, limits: &Limits) -> Result<Self, RunError> {
        let build = tempfile::tempdir().map_err(BuildError::unusable(std::env::temp_dir()))?;
        compile(&source, build.path(), limits)?;
        Self::built(source, build.path().to_owned(), Some(build))
    }

    fn built(source: Source, build: PathBuf, temporary: Option<TempDir>) -> Result<Self, RunError> {
        let (launch, language) = (source.launch(&build)?, Some(source.language));
        Ok(Self { launch, language, built: Some((source, build)), _build: temporary })
    }

    /// Its language, if its source or its command line tells.
    pub fn language(&self) -> Option<Language> {
        self.language
    }

    /// The name of the file with which it starts, if that was chosen among several.
    pub fn chosen_start(&self) -> Option<&OsStr> {
        self.built.as_ref().filter(|(source, _)| source.had_rivals)?.0.file.file_name()
    }

    /// Runs it on `input`. It may read the files that some `arguments` name by their full paths.
    /// The memory that an empty program takes does not count against the budget.
    ///
    /// # Errors
    /// If it cannot be started, or one of `limits` is reached.
    pub fn run(
        &self,
        arguments: &[&OsStr],
        input: &str,
        budget: Budget,
        limits: &Limits,
    ) -> Result<Execution, RunError> {
        let mut launch = self.launch.clone();
        launch.add(arguments);
        launch.readable.extend(arguments.iter().map(PathBuf::from).filter(|it| it.is_absolute()));
        let mut notice = String::new();
        if self.language == Some(Language::Java) {
            let options = java::stack(budget.memory);
            if self.built.is_some() {
                launch.words.splice(1..1, options.map(Into::into));
            } else if std::env::var_os(JAVA_OPTIONS).is_none() {
                notice = format!("NOTE: Picked up {JAVA_OPTIONS}: {}", options.join(" "));
                launch.variables.push((JAVA_OPTIONS, options.join(" ").into()));
            }
        }
        let roomy = Budget { memory: budget.memory.saturating_add(empty::MOST_MEMORY), ..budget };
        let mut run = process::run(&launch, input, roomy, limits)?;
        let errors = run.errors.strip_prefix(&notice).unwrap_or(&run.errors);
        run.errors = match &self.built {
            Some((source, build)) => source.with_short_names(errors, build),
            None => errors.trim_start_matches(['\r', '\n']).to_owned(),
        };
        run.ending = match run.ending {
            Ending::Crashed(_) if tells_of_overflow(&run.errors) => Ending::StackOverflow,
            // Few runs come this close, so only now is an empty program measured.
            Ending::Finished | Ending::Crashed(_)
                if run.usage.memory > budget.memory
                    && run.usage.memory - budget.memory > self.empty_memory(limits)? =>
            {
                Ending::OutOfMemory
            }
            ending => ending,
        };
        Ok(run)
    }

    /// A command that shows no language counts as C++. If that has no compiler here, nothing is known.
    fn empty_memory(&self, limits: &Limits) -> Result<u64, RunError> {
        let (language, trust) =
            (self.language.unwrap_or(Language::Cpp), self.launch.trust.unwrap_or(Trust::Trusted));
        match empty::memory(language, trust, Path::new(""), limits) {
            Err(RunError::Build(_)) => Ok(0),
            known => known,
        }
    }

    /// Looks for the line at which it goes wrong on `input`: in C and C++ with the sanitizers, and
    /// in Java and Python with a small stack. It `was_stopped` if it did not just print a wrong answer.
    ///
    /// # Errors
    /// As [`run`](Self::run).
    pub fn diagnose(
        &self,
        input: &str,
        was_stopped: bool,
        limits: &Limits,
    ) -> Result<Option<Finding>, RunError> {
        let Some((source, build)) = &self.built else { return Ok(None) };
        source.diagnose(build, input, was_stopped, limits)
    }
}

/// A compiler's refusal is the source's fault only if it takes an empty program.
fn compile(source: &Source, build: &Path, limits: &Limits) -> Result<(), RunError> {
    let outcome = source.compile(build, &[], limits);
    if let Err(RunError::Build(BuildError::Rejected { .. })) = outcome {
        empty::memory(source.language, source.trust, &source.file, limits)?;
    }
    outcome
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
