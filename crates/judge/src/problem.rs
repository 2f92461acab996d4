//! The public face of one problem.

use std::ffi::OsString;
use std::io::Write;

use backtracking_core::Limits;

use crate::engine::dice::Dice;
use crate::engine::format::TextFormat;
use crate::engine::process;
use crate::engine::tester::{Options, Report, Tester};
use crate::error::JudgeError;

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
