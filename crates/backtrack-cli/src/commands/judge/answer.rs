//! `backtrack judge answer`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use judge::{JudgeError, Problem};
use requests::{Host, Purpose, Text};

use super::id::{Chosen, Id};
use super::json::Whole;
use super::signals;
use crate::context::Context;
use crate::error::{Error, Result};

// A problem and an input for it. A doc comment here would become a part of the help.
#[derive(Args)]
pub(crate) struct Given {
    #[command(flatten)]
    pub(super) id: Id,
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// Use the problem's example
    #[arg(long, conflicts_with = "file")]
    example: bool,
}

impl Given {
    /// The input, unless it is to be the problem's example.
    pub(super) fn read(&self, context: &mut Context) -> Result<Option<Text>> {
        let read = || context.read(self.file.as_deref(), Purpose::Other, "--example");
        Ok((!self.example).then(read).transpose()?)
    }
}

pub(super) fn print(given: &Given, context: &mut Context) -> Result {
    let chosen = given.id.open_to_run(false, context)?;
    let given = given.read(context)?;
    let output = match chosen {
        Chosen::Listed(problem) => {
            let source = given.unwrap_or_else(|| Text::new("--example", problem.example()));
            if !context.json {
                // An answer can be longer than the memory, so it is printed as it comes.
                return problem
                    .answer(&source.text, &context.limits.clone(), context.output())
                    .map_err(|error| in_source(error, &source));
            }
            answer_text(problem, &source, context)?
        }
        Chosen::Folder(folder) => {
            signals::stop_on_request(&context.limits)?;
            match given {
                Some(source) => folder.answer(&source.text, &context.limits)?,
                None => folder.example(&context.limits)?.1,
            }
        }
    };
    context.print(output.strip_suffix('\n').unwrap_or(&output), &Whole::Output(&output))
}

fn in_source(error: JudgeError, source: &Text) -> Error {
    if let JudgeError::Input(error) = error { source.error(error).into() } else { error.into() }
}

/// An answer past the judge's limits can be endless, so one that is held in memory counts against the budget.
pub(super) fn answer_text(problem: &Problem, source: &Text, context: &Context) -> Result<String> {
    struct Bounded(Vec<u8>, usize);
    impl Write for Bounded {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            self.0.write(&bytes[..bytes.len().min(self.1 - self.0.len())])
        }
        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let mut output = Bounded(Vec::new(), context.limits.memory() / 4);
    match problem.answer(&source.text, &context.limits, &mut output) {
        Ok(()) => Ok(String::from_utf8_lossy(&output.0).into_owned()),
        Err(JudgeError::Output(_)) => Err(backtracking_core::LimitError::Memory.into()),
        Err(error) => Err(in_source(error, source)),
    }
}
