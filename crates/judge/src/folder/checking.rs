//! Asks a folder's checker whether an output is right.

use std::fs;

use backtracking_core::Limits;
use itertools::Itertools;
use runner::Ending;

use super::helper::Helper;
use crate::engine::rules::Case;
use crate::error::JudgeError;
use crate::problems::comparing::{Ruling, trimmed_lines};

/// An output as testcase-ac shows it to a checker: no space ends a line, and no line end the text.
fn trimmed(output: &str) -> String {
    trimmed_lines(output).join("\n")
}

/// Gives the checker the paths of the input, the program's output and the right output.
pub(super) fn ask(
    checker: &Helper,
    case: &Case,
    output: &str,
    limits: &Limits,
) -> Result<Ruling, JudgeError> {
    let folder = tempfile::tempdir().map_err(JudgeError::Start)?;
    let paths = ["input", "output", "answer"].map(|name| folder.path().join(name));
    for (path, text) in paths.iter().zip([&case.input, &trimmed(output), &trimmed(&case.expected)])
    {
        fs::write(path, text).map_err(JudgeError::Start)?;
    }
    let run = checker.run(&paths.each_ref().map(|path| path.as_os_str()), "", limits)?;
    match run.ending {
        Ending::Finished => Ok(Ruling::Right),
        // testlib says FAIL when the fault is its own or the right output's.
        Ending::Crashed(status) if !run.errors.starts_with("FAIL") => {
            // An output that is no number may crash it. It must then show that it takes the right one.
            let crash = status
                .code()
                .map_or(format!("it crashed on this output, with {status}"), |_| String::new());
            Ok(Ruling::Wrong { remark: run.output + &run.errors + &crash })
        }
        _ => Err(checker.failure(&case.origin, &run)),
    }
}

/// A checker that refuses the right output is broken, so its refusals mean nothing.
pub(super) fn accepts_the_answer(
    checker: &Helper,
    case: &Case,
    limits: &Limits,
) -> Result<(), JudgeError> {
    match ask(checker, case, &case.expected, limits)? {
        Ruling::Right => Ok(()),
        Ruling::Wrong { remark } => {
            Err(checker.fault(&case.origin, "it refuses the right output", &remark))
        }
    }
}
