//! Solves a Sudoku given as 81 digits and dots:
//! `cargo run -p exact-cover --example cover-sudoku [PUZZLE]`.

use std::error::Error;

use exact_cover::{ExactCover, Limits};
use itertools::{Itertools, iproduct};

pub(crate) const PUZZLE: &str =
    "1.3.5.7.9.5.7.9.2.7.9.2.4.6.3.5.7.9.5.7.9.2.4.9.2.4.6.3.5.7.9.2.7.9.2.4.9.2.4.6.8";

/// The 81 digits of a solution, row by row, if there is one.
pub(crate) fn solve(puzzle: &str) -> Result<Option<Vec<usize>>, Box<dyn Error>> {
    let given = puzzle.chars().map(|cell| cell.to_digit(10).unwrap_or(0) as usize).collect_vec();
    if given.len() != 81 {
        return Err("a Sudoku has 81 cells".into());
    }
    // An option writes a digit in a cell. A cell whose digit is given has only that option.
    let is_allowed = |&(cell, digit): &(usize, usize)| given[cell] == 0 || given[cell] == digit;
    let entries = iproduct!(0..81, 1..=9).filter(is_allowed).collect_vec();
    // There are four groups of 81 items: each cell is filled, and each row, each column and each
    // block has each digit.
    let options = entries.iter().map(|&(cell, digit)| {
        let row = cell / 9;
        let column = cell % 9;
        let block = row / 3 * 3 + column / 3;
        let item = |group: usize, unit: usize| 81 * group + 9 * unit + digit - 1;
        [cell, item(1, row), item(2, column), item(3, block)]
    });
    let solution = ExactCover::new(vec![1..=1; 4 * 81], options)?.solve(&Limits::default())?;
    // The options of a solution are in order, and so are their cells.
    Ok(solution.map(|options| options.into_iter().map(|option| entries[option].1).collect()))
}

fn main() -> Result<(), Box<dyn Error>> {
    let puzzle = std::env::args().nth(1).unwrap_or_else(|| PUZZLE.to_owned());
    match solve(&puzzle)? {
        Some(digits) => digits.chunks(9).for_each(|row| println!("{}", row.iter().join(" "))),
        None => println!("none"),
    }
    Ok(())
}
