//! The public face of one problem.

use std::ffi::OsString;
use std::io::{self, Write};

use backtracking_core::{LimitError, Limits};
use puzzle_input::InputError;

use crate::catalogue::TABLE;
use crate::engine::dice::Dice;
use crate::engine::format::TextFormat;
use crate::engine::process;
use crate::engine::tester::Tester;
use crate::{Options, Report};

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

/// How big a generated input is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Size {
    /// Small enough to read.
    Small,
    /// Near the judge's limits.
    Large,
}

/// One judge problem.
pub struct Problem {
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    pub(crate) format: &'static dyn TextFormat,
}

impl Problem {
    /// Every problem.
    pub fn all() -> &'static [Self] {
        TABLE
    }

    /// The problem with this ID, in any letter case.
    pub fn find(id: &str) -> Option<&'static Self> {
        TABLE.iter().find(|problem| problem.id.eq_ignore_ascii_case(id))
    }

    /// Such as `boj-11729`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// What it asks, in a few words.
    pub fn title(&self) -> &'static str {
        self.title
    }

    /// The format of the input and the output, and the judge's limits.
    pub fn statement(&self) -> String {
        self.format.statement()
    }

    /// A small input.
    pub fn example(&self) -> String {
        self.format.example()
    }

    /// Writes the exact expected output. Input past the judge's limits is still answered, and
    /// nothing is written unless the whole input can be read.
    pub fn answer(
        &self,
        input: &str,
        limits: &Limits,
        output: &mut dyn Write,
    ) -> Result<(), JudgeError> {
        self.format.answer(input, limits, output)
    }

    /// An input within the judge's limits, the same for the same seed.
    pub fn generate(&self, seed: u64, size: Size) -> String {
        self.format.generate(&mut Dice::new(seed, if size == Size::Small { 50 } else { 100 }))
    }

    /// Runs `command`, which is a program and its arguments, on ever larger inputs until it fails on
    /// one, and shrinks that. Cancelling `limits` ends the program and its children.
    pub fn test(
        &self,
        command: &[OsString],
        options: &Options,
        limits: &Limits,
    ) -> Result<Report, JudgeError> {
        let program = |input: &str, most_output| {
            process::run(command, input, options.time_limit, most_output, limits)
        };
        Tester::new(self.format, program, limits).test(options)
    }
}
