//! Pairs six people in every way in which each pair are friends:
//! `cargo run -p picnic --example picnic`.

use std::error::Error;

use picnic::{Limits, Picnic};

/// The lines to print. `tests/snapshots.rs` checks them.
pub(crate) fn answer() -> Result<Vec<String>, Box<dyn Error>> {
    let (example, limits) = (Picnic::example(), Limits::default());
    let mut lines = vec![format!("{} pairings:", example.count(&limits)?)];
    for pairs in example.iter(&limits) {
        lines.push(pairs?.to_string());
    }
    Ok(lines)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", answer()?.join("\n").trim_end());
    Ok(())
}
