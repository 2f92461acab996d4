//! One of a folder's own programs, which is compiled when it is first needed.

use std::ffi::OsStr;
use std::sync::OnceLock;
use std::time::Duration;

use backtracking_core::Limits;
use runner::{Budget, BuildError, Ending, Execution, MEGABYTE, Program, Source};

use super::FolderError;
use crate::engine::verdict::FailureKind;
use crate::error::JudgeError;
use crate::origin::Origin;

pub(super) const MOST_OUTPUT_BYTES: usize = 80 << 20;

const BUDGET: Budget = Budget {
    cpu_time: Duration::from_secs(60),
    memory: 4096 * MEGABYTE,
    stack: 1024 * MEGABYTE,
    output_bytes: MOST_OUTPUT_BYTES,
};

#[derive(Debug)]
pub(super) struct Helper {
    source: Source,
    has_testlib: bool,
    program: OnceLock<Program>,
}

impl Helper {
    pub(super) fn new(source: Source, has_testlib: bool) -> Self {
        Self { source, has_testlib, program: OnceLock::new() }
    }

    pub(super) fn name(&self) -> String {
        self.source.file().file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(super) fn program(&self, limits: &Limits) -> Result<&Program, JudgeError> {
        if let Some(program) = self.program.get() {
            return Ok(program);
        }
        match Program::build_and_keep(&self.source, limits).map_err(JudgeError::from) {
            Ok(program) => Ok(self.program.get_or_init(|| program)),
            Err(JudgeError::Build(BuildError::Rejected { file, message, .. }))
                if message.contains("testlib.h") && !self.has_testlib =>
            {
                Err(FolderError::NoTestlib { file }.into())
            }
            Err(other) => Err(other),
        }
    }

    pub(super) fn run(
        &self,
        arguments: &[&OsStr],
        input: &str,
        limits: &Limits,
    ) -> Result<Execution, JudgeError> {
        Ok(self.program(limits)?.run(arguments, input, BUDGET, limits)?)
    }

    /// What it prints, if it ends well.
    pub(super) fn output(
        &self,
        arguments: &[&OsStr],
        input: &str,
        origin: &Origin,
        limits: &Limits,
    ) -> Result<String, JudgeError> {
        match self.run(arguments, input, limits)? {
            Execution { ending: Ending::Finished, output, .. } => Ok(output),
            failed => Err(self.failure(origin, &failed)),
        }
    }

    /// The input that it prints, with plain line ends. On Windows, a program prints others.
    pub(super) fn printed_input(
        &self,
        arguments: &[&OsStr],
        origin: &Origin,
        limits: &Limits,
    ) -> Result<String, JudgeError> {
        Ok(self.output(arguments, "", origin, limits)?.replace("\r\n", "\n"))
    }

    pub(super) fn failure(&self, origin: &Origin, run: &Execution) -> JudgeError {
        let what = match run.ending {
            Ending::Crashed(status) => format!("it ended with {status}"),
            Ending::TimedOut => "it ran for too long".to_owned(),
            Ending::OutOfMemory => "it used too much memory".to_owned(),
            Ending::Flooded => "it printed too much".to_owned(),
            other => FailureKind::of(other)
                .map_or("its output is of no use".to_owned(), |it| it.to_string()),
        };
        self.fault(origin, &what, &run.errors)
    }

    /// The error that blames this program, with what it `said`.
    pub(super) fn fault(&self, origin: &Origin, what: &str, said: &str) -> JudgeError {
        let cause = format!("{what}\n{said}").trim_end().to_owned();
        let (file, origin) = (self.source.file().to_owned(), origin.clone());
        FolderError::HelperFailed { file, origin, cause }.into()
    }
}
