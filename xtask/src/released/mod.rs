//! Runs each release's own tests, examples and recorded commands against today's code.

mod corrections;
mod markdown;
mod outgrown;
mod package;
mod release;
mod self_check;
mod transcripts;

use crate::shell::Result;
use release::Release;

/// The released commits, oldest first. Each has a page of its name in `xtask/released`.
const RELEASES: [&str; 1] = ["1d9167f"];

/// What became of one released test, example or command.
#[derive(Debug)]
struct Outcome {
    name: String,
    /// How today's code differs, if it does.
    difference: Option<String>,
}

pub(crate) fn check() -> Result {
    let corrections = corrections::parse(include_str!("../../released/corrected.txt"), &RELEASES)?;
    let (mut passed, mut failed) = (0, 0);
    for commit in RELEASES {
        let release = Release::unpack(commit, commit, &[])?;
        outgrown::make_harder(&release)?;
        let mut outcomes = run(&release)?;
        outcomes.extend(transcripts::replay_manual(&release)?);
        for outcome in corrections::apply(&corrections, commit, outcomes) {
            match outcome.difference {
                None => passed += 1,
                Some(difference) => {
                    println!("FAILED: {commit} {}\n{difference}\n", outcome.name);
                    failed += 1;
                }
            }
        }
    }
    if failed == 0 {
        self_check::run(RELEASES[0])?;
    }
    println!("{passed} passed, {failed} failed");
    if failed > 0 {
        return Err("Restore what was released, or list a corrected result in \
                    xtask/released/corrected.txt."
            .into());
    }
    Ok(())
}

/// The tests come first, because running them builds the command that the snapshots need.
fn run(release: &Release) -> Result<Vec<Outcome>> {
    let mut outcomes = package::test(release)?;
    outcomes.extend(transcripts::replay_snapshots(release)?);
    Ok(outcomes)
}
