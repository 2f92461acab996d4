//! Asks a folder's checker whether an output is right.

use std::fs;

use backtracking_core::Limits;
use itertools::Itertools;
use runner::Ending;

use super::helper::Helper;
use crate::engine::rules::Case;
use crate::error::JudgeError;
use crate::problems::comparing::{Ruling, trimmed_lines};

/// Gives the checker the paths of the input, the program's output and the right output.
pub(super) fn ask(
    checker: &Helper,
    case: &Case,
    output: &str,
    limits: &Limits,
) -> Result<Ruling, JudgeError> {
    let folder = tempfile::tempdir().map_err(JudgeError::Start)?;
    let paths = ["input", "output", "answer"].map(|name| folder.path().join(name));
    // testcase-ac shows an output to a checker with no space at the end of a line, and no last line end.
    let [output, answer] = [output, &case.expected].map(|text| trimmed_lines(text).join("\n"));
    for (path, text) in paths.iter().zip([&case.input, &output, &answer]) {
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
                .is_none()
                .then(|| format!("it crashed on this output, with {status}"));
            Ok(Ruling::Wrong { remark: run.output + &run.errors + &crash.unwrap_or_default() })
        }
        _ => Err(checker.failure(&case.origin, &run)),
    }
}
