//! Runs a failed program once more, in a way that shows the line at which it goes wrong.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use backtracking_core::Limits;
use itertools::Itertools;

use super::files::{is_source, text_of};
use super::java;
use super::language::Language;
use super::source::Source;
use crate::budget::{Budget, MEGABYTE};
use crate::error::RunError;
use crate::process;

/// With the library's assertions, an index past a vector's size but within its room shows too.
const SANITIZERS: [&str; 5] = [
    "-O0",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];

/// What the languages say when their stack is full.
const OVERFLOWS: [&str; 3] =
    ["java.lang.StackOverflowError", "RecursionError: ", "has overflowed its stack"];

/// Runs a script that cannot raise its limit on recursion to where the memory runs out first.
const WITH_A_DEPTH_LIMIT: &str = "import os, runpy, sys; sys.path.append(os.path.dirname(sys.argv[1])); \
    allow = sys.setrecursionlimit; sys.setrecursionlimit = lambda depth: allow(min(depth, 200_000)); \
    runpy.run_path(sys.argv[1], run_name='__main__')";

/// A fault that takes longer than this to show is not worth the wait.
const BUDGET: Budget = Budget {
    cpu_time: Duration::from_secs(3),
    memory: 2048 * MEGABYTE,
    stack: 256 * MEGABYTE,
    output_bytes: 80 << 20,
};

const TOO_DEEP: &str = "the recursion goes very deep here, so a base case may be missing";

/// A line at which a program goes wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// What happens there, such as `heap-buffer-overflow`.
    pub what: String,
    /// The file's name.
    pub file: String,
    /// The line's number, from 1.
    pub line: usize,
    /// Its text.
    pub code: String,
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}: {}", self.file, self.line, self.what)
    }
}

/// Whether a program's standard error says that its stack was full.
pub fn tells_of_overflow(errors: &str) -> bool {
    OVERFLOWS.iter().any(|words| errors.contains(words))
}

impl Source {
    /// For the program in `build`, which failed on `input`. It `was_stopped` by a limit or a crash.
    pub(super) fn diagnose(
        &self,
        build: &Path,
        input: &str,
        was_stopped: bool,
        limits: &Limits,
    ) -> Result<Option<Finding>, RunError> {
        let errors_of = |launch| process::run(&launch, input, BUDGET, limits).map(|run| run.errors);
        match self.language {
            Language::C | Language::Cpp => {
                let build = tempfile::tempdir()?;
                match self.compile(build.path(), &SANITIZERS, limits) {
                    // Not every compiler has them.
                    Err(RunError::Build(_)) => return Ok(None),
                    other => other?,
                }
                let mut launch = self.launch(build.path())?;
                launch.variables.push(("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1".into()));
                launch.variables.push(("UBSAN_OPTIONS", "print_stacktrace=1".into()));
                let errors = errors_of(launch)?;
                // A sanitized call needs more stack, so a full one may be the sanitizer's own doing.
                let said =
                    sanitizer_says(&errors).filter(|(what, _)| was_stopped || *what != TOO_DEEP);
                Ok(said.and_then(|(what, trace)| self.first_own_line(what, trace, &self.root())))
            }
            // On a large stack, a recursion that makes objects runs out of time or memory first.
            Language::Java if was_stopped => {
                let mut launch = self.launch(build)?;
                launch.words.splice(1..1, java::stack(0).map(Into::into));
                Ok(self.too_deep_at(&errors_of(launch)?, build))
            }
            Language::Python if was_stopped => {
                let mut launch = self.launch(build)?;
                launch.words.splice(2..2, ["-c".into(), WITH_A_DEPTH_LIMIT.into()]);
                // A traceback ends with the deepest call, and writes its place as `"a.py", line 7,`.
                let deepest_first = errors_of(launch)?.lines().rev().join("\n");
                let trace = deepest_first.replace("\", line ", ":").replace(['"', ','], " ");
                let root = if self.folder.is_some() { &self.root() } else { build };
                Ok(self.too_deep_at(&trace, root))
            }
            _ => Ok(None),
        }
    }

    /// Where the stack ran out, if the `trace` tells of that.
    fn too_deep_at(&self, trace: &str, root: &Path) -> Option<Finding> {
        self.first_own_line(TOO_DEEP, trace, root).filter(|_| tells_of_overflow(trace))
    }

    /// The first place such as `a.c:7` in a `trace` that names one of its own files, from `root`.
    fn first_own_line(&self, what: &str, trace: &str, root: &Path) -> Option<Finding> {
        let own: Vec<_> = self.own_files().flat_map(|it| it.canonicalize()).collect();
        let is_own = |file: &Path| match self.language {
            // These run from copies, in a folder that is all theirs.
            Language::Java | Language::Python => file.starts_with(root),
            _ => own.iter().any(|own| file.starts_with(own)),
        };
        let short = self.with_short_names(trace, root);
        // A name may hold spaces, so try each start of a word before each colon.
        let mut places = short.lines().flat_map(|line| {
            let ends = line.match_indices(':').map(move |(at, _)| line.split_at(at));
            ends.flat_map(|(before, after)| {
                let starts = before.match_indices([' ', '(']).map(|(at, _)| at + 1).chain([0]);
                starts.map(move |start| (&before[start..], &after[1..]))
            })
        });
        places.find_map(|(name, after)| {
            let line: usize = after.split([':', ')', ' ']).next()?.parse().ok()?;
            let file =
                root.join(name).canonicalize().ok().filter(|it| is_own(it) && is_source(it))?;
            let code = text_of(&file).lines().nth(line.checked_sub(1)?)?.trim().to_owned();
            Some(Finding { what: what.to_owned(), file: name.to_owned(), line, code })
        })
    }
}

/// The fault that a sanitizer reports, and the report from that line on.
fn sanitizer_says(errors: &str) -> Option<(&str, &str)> {
    let [undefined, address] = ["runtime error: ", "ERROR: AddressSanitizer: "];
    let at = [undefined, "Assertion '", address].into_iter().find_map(|mark| errors.find(mark))?;
    let line = errors[at..].lines().next()?;
    let what = match line.strip_prefix(address).and_then(|it| it.split(' ').next()) {
        Some("stack-overflow") => TOO_DEEP,
        Some("SEGV") => "it uses an address that is not its own",
        Some("ABRT") => "it is aborted, by an exception or an assertion",
        Some(kind) => kind,
        None if line.starts_with("Assertion") && line.contains("size()") => {
            "an index is out of bounds"
        }
        None => line.trim_start_matches(undefined),
    };
    Some((what, &errors[errors[..at].rfind('\n').map_or(0, |end| end + 1)..]))
}
