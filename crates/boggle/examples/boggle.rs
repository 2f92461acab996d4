//! Traces the word YES on a board of five by five letters:
//! `cargo run -p boggle --example boggle`.

use std::error::Error;

use boggle::{Boggle, Limits};

/// The lines to print. `tests/snapshots.rs` checks them.
pub(crate) fn answer() -> Result<Vec<String>, Box<dyn Error>> {
    let example = Boggle::example();
    let path = example.solve(&Limits::default())?.ok_or("the word is not on the board")?;
    Ok(vec![
        format!("\"{}\" lies on the cells {path:?}, counted from 0, of", example.word()),
        example.board().to_string(),
    ])
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", answer()?.join("\n").trim_end());
    Ok(())
}
