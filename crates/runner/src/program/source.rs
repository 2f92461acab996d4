//! Compiles a source as the real judges do.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use backtracking_core::Limits;

use super::{BuildError, Language, Program, java};
use crate::error::RunError;
use crate::process::{self, Budget, Ending, MEGABYTE};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

const COMPILER_BUDGET: Budget = Budget {
    cpu_time: Duration::from_secs(120),
    memory: 4096 * MEGABYTE,
    stack: 64 * MEGABYTE,
    output_bytes: 1 << 20,
};

#[derive(Debug, Clone)]
pub struct Source {
    pub file: PathBuf,
    pub language: Language,
    /// A standard of C or C++ other than the usual one.
    pub standard: Option<&'static str>,
    /// Headers that it may include by their names alone.
    pub headers: Vec<PathBuf>,
    /// Whether Python may import the files beside it. Those beside a learner's may be classmates'.
    pub imports_neighbours: bool,
}

impl Source {
    pub fn new(file: &Path, language: Language) -> Self {
        Self {
            file: file.to_owned(),
            language,
            standard: None,
            headers: Vec::new(),
            imports_neighbours: false,
        }
    }

    /// Compiles into a folder that goes when the program does.
    pub(super) fn build_for_now(&self, limits: &Limits) -> Result<Program, RunError> {
        let build = tempfile::tempdir().map_err(BuildError::unusable(std::env::temp_dir()))?;
        self.compile(build.path(), limits)?;
        let program = self.compiled_in(build.path())?;
        Ok(Program { _build: Some(build), ..program })
    }

    /// Runs the compiler, which leaves its files in `build`.
    pub(super) fn compile(&self, build: &Path, limits: &Limits) -> Result<(), RunError> {
        let command = self.compiler(build)?;
        let tool = command.get_program().to_string_lossy().into_owned();
        let file = self.file.clone();
        match process::run(command, "", COMPILER_BUDGET, limits) {
            Ok(run) if run.ending == Ending::Finished => Ok(()),
            Ok(run) => {
                let stopped = match run.ending {
                    Ending::Crashed(_) => "",
                    _ => "\nthe compiler took too much time or memory, and was stopped",
                };
                let message = run.output + &run.errors + stopped;
                Err(BuildError::Rejected { file, message }.into())
            }
            Err(RunError::Start(error)) if error.kind() == io::ErrorKind::NotFound => {
                Err(BuildError::MissingTool { file, tool }.into())
            }
            Err(other) => Err(other),
        }
    }

    fn compiler(&self, build: &Path) -> Result<Command, BuildError> {
        let mut command;
        match self.language {
            Language::C | Language::Cpp => {
                let (compiler, language, standard) = match self.language {
                    Language::C => ("gcc", "c", "gnu11"),
                    _ => ("g++", "c++", "gnu++2b"),
                };
                command = Command::new(compiler);
                command.args(["-O2", "-DONLINE_JUDGE", "-DBOJ", "-x", language]);
                command.arg(format!("-std={}", self.standard.unwrap_or(standard)));
                for folder in self.headers.iter().filter_map(|header| header.parent()) {
                    command.arg("-I").arg(folder);
                }
                command.arg(self.argument()).args(["-lm", "-o"]).arg(executable(build));
            }
            Language::Rust => {
                command = Command::new("rustc");
                command.args(["--edition", "2021", "-O", "--crate-name", "main"]);
                command.arg(self.argument()).arg("-o").arg(executable(build));
            }
            Language::Java => command = java::compiler(&self.file, build)?,
            // Python needs no compiling, but this finds a syntax error before any test.
            Language::Python => {
                command = Command::new(PYTHON);
                command.args(["-W", "ignore", "-c", CHECK_SYNTAX]).arg(self.argument());
            }
        }
        Ok(command)
    }

    /// The program whose compiled files are in `build`.
    pub(super) fn compiled_in(&self, build: &Path) -> Result<Program, BuildError> {
        let words: Vec<OsString> = match self.language {
            Language::C | Language::Cpp | Language::Rust => vec![executable(build).into()],
            Language::Java => java::command(&self.file, build)?,
            Language::Python => {
                // B leaves no __pycache__ beside the source, and I keeps its folder off the path.
                let flags = if self.imports_neighbours { "-B" } else { "-BI" };
                vec![PYTHON.into(), flags.into(), self.argument().into()]
            }
        };
        Ok(Program { words, language: Some(self.language), _build: None })
    }

    /// The file's name, in a form that no tool takes for an option or a file of options.
    fn argument(&self) -> PathBuf {
        if self.file.to_string_lossy().starts_with(['-', '@']) {
            Path::new(".").join(&self.file)
        } else {
            self.file.clone()
        }
    }
}

/// With no traceback, the error shows only the learner's own lines.
const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

fn executable(build: &Path) -> PathBuf {
    build.join(format!("main{}", std::env::consts::EXE_SUFFIX))
}
