//! Moves a tower of three disks from peg 1 to peg 3:
//! `cargo run -p hanoi --example hanoi`.

use std::error::Error;

use hanoi::{Hanoi, Limits};

/// The lines to print. `tests/snapshots.rs` checks them.
pub(crate) fn answer() -> Result<Vec<String>, Box<dyn Error>> {
    let solution = Hanoi::example().solve(&Limits::default())?;
    let mut lines = vec![format!("{} moves, each from one peg to another:", solution.count())];
    lines.extend(solution.moves().map(|step| step.to_string()));
    Ok(lines)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", answer()?.join("\n").trim_end());
    Ok(())
}
