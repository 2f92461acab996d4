//! Released tests that expect a limit to stop some work, which today's code finishes.
//!
//! Such a test gets a harder input, and all that it asserts must still hold.

use super::release::Release;
use crate::shell::Result;

struct Outgrown {
    commit: &'static str,
    file: &'static str,
    released: &'static str,
    harder: &'static str,
}

/// This crowd lacks few friendships, so its pairings are now counted from the missing ones.
const OUTGROWN: [Outgrown; 1] = [Outgrown {
    commit: "1d9167f",
    file: "crates/backtrack-cli/tests/command.rs",
    released: "(a * b + a + b) % 7 != 0",
    harder: "(a * b + a + b) % 71 % 2 != 0",
}];

pub(super) fn make_harder(release: &Release) -> Result {
    for input in OUTGROWN.iter().filter(|input| input.commit == release.commit) {
        let text = release.read(input.file)?;
        if text.matches(input.released).count() != 1 {
            return Err(format!("{} must hold `{}` once", input.file, input.released).into());
        }
        release.write(input.file, &text.replace(input.released, input.harder))?;
        println!("given a harder input: {} {}", input.commit, input.file);
    }
    Ok(())
}
