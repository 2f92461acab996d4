//! Shows that the check can fail, on a small part of a release that is altered for the purpose.
//!
//! A release that knew a function by another name looks just like a function renamed since, and
//! altering that side leaves today's crates as they are, with nothing to build again.

use super::Release;
use crate::shell::Result;

const PART: [&str; 3] = ["Cargo.toml", "crates/hanoi/tests/snapshot", "snapshots/hanoi"];

pub(super) fn run(commit: &str) -> Result {
    notices_a_renamed_function(commit)?;
    notices_changed_results(commit)?;
    println!("self-check: a renamed function and changed results are noticed");
    Ok(())
}

fn alter(release: &Release, file: &str, from: &str, to: &str) -> Result {
    let text = release.read(file)?;
    if !text.contains(from) {
        return Err(format!("self-check: {file} does not contain `{from}`").into());
    }
    release.write(file, &text.replace(from, to))
}

fn notices_a_renamed_function(commit: &str) -> Result {
    let release = Release::unpack(commit, "renamed", &PART)?;
    alter(&release, "crates/hanoi/tests/snapshot/text.rs", "Puzzle::tower", "Puzzle::pagoda")?;
    match super::run(&release) {
        Err(error) if error.to_string().contains("`pagoda`") => Ok(()),
        other => Err(format!("self-check: a renamed function led to {other:?}").into()),
    }
}

fn notices_changed_results(commit: &str) -> Result {
    let release = Release::unpack(commit, "changed", &PART)?;
    let snapshot = |case: &str| format!("snapshots/hanoi/hanoi-{case}.snap");
    alter(&release, &snapshot("library"), "7 moves", "8 moves")?;
    alter(&release, &snapshot("four-pegs"), "932385860354049", "932385860354048")?;
    alter(&release, &snapshot("show"), "[status 0]", "[status 1]")?;
    // This one must pass, since standard error may be reworded.
    alter(&release, &snapshot("bad-position"), "[stderr] error", "[stderr] mistake")?;

    let mut failures = super::run(&release)?;
    failures.retain(|outcome| outcome.difference.is_some());
    let names: Vec<String> = failures.into_iter().map(|outcome| outcome.name).collect();
    let library = "hanoi_snapshot::the_text_matches_its_snapshot".to_owned();
    if names != [library, snapshot("four-pegs"), snapshot("show")] {
        return Err(format!("self-check: three changed results led to {names:?}").into());
    }
    Ok(())
}
