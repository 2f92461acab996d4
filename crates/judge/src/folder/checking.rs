//! Decides whether an output is right, in a folder's problem.

use std::fs;

use backtracking_core::Limits;
use itertools::{EitherOrBoth, Itertools};

use super::helper::Helper;
use crate::engine::rules::Case;
use crate::error::JudgeError;
use crate::problems::comparing::Ruling;
use crate::problems::comparing::{Difference, difference};
use runner::Ending;

/// With no checker, a line end counts as a space, as it does on testcase-ac.
pub(super) fn compare(case: &Case, output: &str) -> Ruling {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        text.trim_end().lines().flat_map(|line| line.trim_end().split(' '))
    }
    let pairs = words(&case.expected).zip_longest(words(output)).map(EitherOrBoth::left_and_right);
    let Some((number, (expected, actual))) =
        (1..).zip(pairs).find(|(_, (one, other))| one != other)
    else {
        return Ruling::Right;
    };
    // If the lines part before the words do, the first line that differs is not the fault.
    let broke_elsewhere = |lines: Difference<'_>| {
        let [one, other] = [lines.expected, lines.actual].map(Option::unwrap_or_default);
        words(one).zip(words(other)).all(|(one, other)| one == other)
    };
    match (expected, actual) {
        (Some(expected), Some(actual))
            if difference(&case.expected, output).is_some_and(broke_elsewhere) =>
        {
            Ruling::Wrong {
                remark: format!("word {number} should be `{expected}`, but is `{actual}`"),
            }
        }
        _ => Ruling::DIFFERENT,
    }
}

/// An output as testcase-ac shows it to a checker: no space ends a line, and no line end the text.
fn trimmed(output: &str) -> String {
    output.trim_end().lines().map(str::trim_end).join("\n")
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
        Ending::Crashed(status) if status.code().is_some() && !run.errors.starts_with("FAIL") => {
            Ok(Ruling::Wrong { remark: run.output + &run.errors })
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
