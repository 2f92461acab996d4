//! Covers a board of six by eight free cells with L-shaped pieces of three cells:
//! `cargo run -p board-cover --example board-cover`.

use std::error::Error;

use board_cover::{BoardCover, Limits};

/// The lines to print. `tests/snapshots.rs` checks them.
pub(crate) fn answer() -> Result<Vec<String>, Box<dyn Error>> {
    let (example, limits) = (BoardCover::example(), Limits::default());
    let tiling = example.solve(&limits)?.ok_or("the board has no tiling")?;
    Ok(vec![format!("{} tilings, such as:", example.count(&limits)?), tiling.to_string()])
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", answer()?.join("\n").trim_end());
    Ok(())
}
