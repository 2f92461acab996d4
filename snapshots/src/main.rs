//! Runs every case of every problem against its snapshot: `snapshots [--accept] [PROBLEM...]`.
//!
//! A case is a command line in `cases/PROBLEM.toml`, and its snapshot is `PROBLEM/PROBLEM-CASE.snap`.

mod case;
mod libraries;

use std::collections::HashSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, panic};

use rayon::prelude::*;
use unicode_width::UnicodeWidthStr;

use case::{Case, Outcome};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const FOLDER: &str = env!("CARGO_MANIFEST_DIR");

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    // Each case gets a process of its own, which is this program again, standing in for the command.
    if arguments.first().is_some_and(|first| first == "backtrack") {
        return backtrack_cli::run(env::args_os().skip(1));
    }
    let (flags, problems): (Vec<_>, Vec<_>) =
        arguments.into_iter().partition(|argument| argument == "--accept");
    match run(&problems, !flags.is_empty()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn run(problems: &[String], accept: bool) -> Result<bool> {
    let mut cases = Case::all()?;
    if let Some(unknown) =
        problems.iter().find(|problem| !cases.iter().any(|case| case.problem == **problem))
    {
        return Err(format!("there is no problem or option `{unknown}`").into());
    }
    cases.retain(|case| problems.is_empty() || problems.contains(&case.problem));
    let outcomes: Vec<Outcome> = cases.par_iter().map(Case::run).collect::<Result<_>>()?;
    let mut table = vec![row("problem", "case", "answer", "time", "snapshot")];
    let mut failed = 0;
    for (case, outcome) in cases.iter().zip(&outcomes) {
        if !problems.is_empty() {
            println!("{}\n", outcome.transcript);
        }
        let status = compare(case, &outcome.transcript, accept);
        failed += usize::from(matches!(status, "MISSING" | "DIFFERS"));
        table.push(row(
            &case.problem,
            &case.name,
            &outcome.answer,
            &format!("{} ms", outcome.time.as_millis()),
            status,
        ));
    }
    println!("{}", table.join("\n"));
    let passed = cases.len() - failed;
    for orphan in orphans(&cases, problems)? {
        if accept {
            fs::remove_file(&orphan)?;
        }
        println!(
            "{}: {}",
            if accept { "removed, as no case makes it" } else { "ORPHAN, which no case makes" },
            orphan.display()
        );
        failed += usize::from(!accept);
    }
    if failed > 0 {
        println!(
            "If the changes are right, run `cargo xtask run-all --accept` or `cargo insta review`."
        );
    }
    println!("{passed} passed, {failed} failed");
    Ok(failed == 0)
}

/// Has insta print any difference and leave a pending snapshot, which `accept` then takes.
fn compare(case: &Case, transcript: &str, accept: bool) -> &'static str {
    let (file, mut settings) = (case.snapshot_file(), insta::Settings::new());
    let before = fs::read(&file).ok();
    settings.set_snapshot_path(file.with_file_name(""));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    // A mismatch panics, and the diff has already said all there is to say.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let matched = panic::catch_unwind(panic::AssertUnwindSafe(|| {
        settings.bind(|| insta::assert_snapshot!(case.snapshot_name(), transcript))
    }));
    panic::set_hook(usual_hook);
    match matched {
        Ok(()) if fs::read(&file).ok() == before => "ok",
        Ok(()) => "accepted",
        Err(_) if accept && take_pending(&file).is_ok() => "accepted",
        Err(_) if before.is_none() => "MISSING",
        Err(_) => "DIFFERS",
    }
}

/// Like insta's own tool, it drops the line number, which would change with every edit of this file.
fn take_pending(file: &Path) -> std::io::Result<()> {
    let pending = file.with_extension("snap.new");
    let text = fs::read_to_string(&pending)?;
    let lines = text.split_inclusive('\n').filter(|line| !line.starts_with("assertion_line: "));
    fs::write(file, lines.collect::<String>())?;
    fs::remove_file(pending)
}

fn row(problem: &str, case: &str, answer: &str, time: &str, status: &str) -> String {
    const WIDTH: usize = 32;
    let mut answer = answer.replace('\t', " ");
    while answer.width() > WIDTH {
        answer = answer.chars().take(answer.chars().count() - 2).chain(['…']).collect();
    }
    format!(
        "{problem:12} {case:16} {answer}{} {time:>7}  {status}",
        " ".repeat(WIDTH - answer.width())
    )
}

/// The snapshots, among those of `problems` or else of all, that no case accounts for.
fn orphans(cases: &[Case], problems: &[String]) -> Result<Vec<PathBuf>> {
    let expected: HashSet<PathBuf> = cases.iter().map(Case::snapshot_file).collect();
    let folder = Path::new(FOLDER);
    let mut waiting: Vec<PathBuf> = if problems.is_empty() {
        vec![folder.into()]
    } else {
        problems.iter().map(|problem| folder.join(problem)).collect()
    };
    let mut orphans = Vec::new();
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(fs::read_dir(path)?.flatten().map(|entry| entry.path()));
        } else if path.extension().is_some_and(|ending| ending == "snap")
            && !expected.contains(&path)
        {
            orphans.push(path);
        }
    }
    Ok(orphans)
}
