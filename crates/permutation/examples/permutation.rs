//! Arranges three of the numbers 1 to 6 in every order:
//! `cargo run -p permutation --example permutation`.

use std::error::Error;

use permutation::{Limits, Permutations};

/// The lines to print. `tests/snapshots.rs` checks them.
pub(crate) fn answer() -> Result<Vec<String>, Box<dyn Error>> {
    let example = Permutations::example();
    let mut lines = vec![format!(
        "{} permutations, of which the first five are:",
        example.count(&Limits::default())?
    )];
    lines.extend(example.iter().take(5).map(|result| format!("{result:?}")));
    Ok(lines)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", answer()?.join("\n").trim_end());
    Ok(())
}
