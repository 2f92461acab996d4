//! Counts the ways to place N queens: `cargo run -p exact-cover --example cover-queens [N]`.

use std::error::Error;

use exact_cover::{ExactCover, Limits, ProblemError};
use itertools::iproduct;

/// The largest board. Counting takes years long before this.
const MOST_QUEENS: usize = 100;

/// Each row and each column has one queen. A diagonal has at most one, so it is optional.
pub(crate) fn queens(size: usize) -> Result<ExactCover, ProblemError> {
    let lines = vec![1..=1; 2 * size];
    let diagonals = vec![0..=1; 4 * size];
    // An option is a square: a queen there takes its row, its column and its two diagonals.
    let squares = iproduct!(0..size, 0..size).map(|(row, column)| {
        let rising = row + column;
        let falling = row + size - column;
        [row, size + column, 2 * size + rising, 4 * size + falling]
    });
    ExactCover::new([lines, diagonals].concat(), squares)
}

fn main() -> Result<(), Box<dyn Error>> {
    let size = std::env::args().nth(1).map_or(Ok(8), |size| size.parse())?;
    if size > MOST_QUEENS {
        return Err(format!("there can be at most {MOST_QUEENS} queens").into());
    }
    println!("{}", queens(size)?.count(&Limits::default())?);
    Ok(())
}
