//! The empty program of each language. It shows whether a toolchain works, and how much memory
//! any program takes before it has done anything.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

use backtracking_core::Limits;

use super::language::Language;
use super::source::Source;
use super::toolchain::Toolchain;
use crate::budget::{Budget, Ending, MEGABYTE};
use crate::error::{BuildError, RunError};
use crate::launch::Trust;
use crate::process;

/// No empty program is allowed more.
pub(super) const MOST_MEMORY: u64 = 64 * MEGABYTE;

const BUDGET: Budget = Budget {
    cpu_time: Duration::from_secs(30),
    memory: 1024 * MEGABYTE,
    stack: 64 * MEGABYTE,
    output_bytes: 100,
};

/// Its file's name, and its text. Each prints a line, and stays long enough to be measured.
/// Java loads what reads a number and joins a string only on first use, so it does both.
fn text(language: Language) -> (&'static str, &'static str) {
    match language {
        Language::C => (
            "empty.c",
            "#include <stdio.h>\n#include <time.h>\n\
             int main() { puts(\"ok\"); while (clock() < CLOCKS_PER_SEC / 30); }",
        ),
        Language::Cpp => (
            "empty.cpp",
            "#include <ctime>\n#include <iostream>\n\
             int main() { std::cout << \"ok\"; while (clock() < CLOCKS_PER_SEC / 30); }",
        ),
        Language::Java => (
            "Empty.java",
            "class Empty { public static void main(String[] all) throws Exception {\n\
             System.out.println(new java.util.Scanner(\"1\").nextInt() > 0 ? \"ok\" : \"\");\n\
             String.valueOf(all.length + \" \"); Thread.sleep(30); } }",
        ),
        Language::Python => ("empty.py", "import time\nprint('ok')\ntime.sleep(0.03)"),
        Language::Rust => (
            "empty.rs",
            "fn main() { println!(\"ok\"); std::thread::sleep(std::time::Duration::from_millis(30)) }",
        ),
    }
}

/// Builds and runs it, once. If that fails, the toolchain is of no use for `file` either.
pub(super) fn memory(
    language: Language,
    trust: Trust,
    file: &Path,
    limits: &Limits,
) -> Result<u64, RunError> {
    static KNOWN: LazyLock<Mutex<HashMap<(Language, Trust), u64>>> = LazyLock::new(Mutex::default);
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&memory) = known.get(&(language, trust)) {
        return Ok(memory);
    }
    let tool = Toolchain::of(language, file)?.name.clone();
    let broken = |message| BuildError::BrokenTool { file: file.to_owned(), tool, message }.into();
    let (folder, build) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let (name, text) = text(language);
    std::fs::write(folder.path().join(name), text)?;
    let source = Source::alone(&folder.path().join(name), language, trust);
    let run = source
        .compile(build.path(), &[], limits)
        .and_then(|()| process::run(&source.launch(build.path())?, "", BUDGET, limits));
    match run {
        Ok(run) if run.ending == Ending::Finished && run.output.trim() == "ok" => {
            Ok(*known.entry((language, trust)).or_insert(run.usage.memory.min(MOST_MEMORY)))
        }
        Ok(run) => Err(broken(run.output + &run.errors)),
        Err(RunError::Build(BuildError::Rejected { message, .. })) => Err(broken(message)),
        Err(other) => Err(other),
    }
}
