//! Solves a Sudoku given as 81 digits and dots: `cargo run --example sudoku [PUZZLE]`.

use std::ops::ControlFlow;

use backtracking_core::{Limits, Search, visit};

const PUZZLE: &str =
    "1.3.5.7.9.5.7.9.2.7.9.2.4.6.3.5.7.9.5.7.9.2.4.9.2.4.6.3.5.7.9.2.7.9.2.4.9.2.4.6.8";

/// The cells row by row, with 0 for an empty one.
struct Sudoku([u8; 81]);

impl Sudoku {
    fn fits(&self, cell: usize, digit: u8) -> bool {
        let (row, column) = (cell / 9, cell % 9);
        let corner = row / 3 * 27 + column / 3 * 3;
        let seen = |i: usize| [row * 9 + i, i * 9 + column, corner + i / 3 * 9 + i % 3];
        (0..9).flat_map(seen).all(|other| other == cell || self.0[other] != digit)
    }
}

impl Search for Sudoku {
    type Choice = (usize, u8);

    /// The digits for the empty cell that has the fewest, which keeps the tree narrow.
    fn choices(&self) -> impl Iterator<Item = (usize, u8)> + use<> {
        let empty = (0..81).filter(|&cell| self.0[cell] == 0);
        let tightest = empty.min_by_key(|&cell| (1..=9).filter(|&d| self.fits(cell, d)).count());
        tightest.into_iter().flat_map(|cell| (1..=9).map(move |digit| (cell, digit)))
    }

    fn allows(&self, (cell, digit): (usize, u8)) -> bool {
        self.fits(cell, digit)
    }

    fn apply(&mut self, (cell, digit): (usize, u8)) {
        self.0[cell] = digit;
    }

    fn undo(&mut self, (cell, _): (usize, u8)) {
        self.0[cell] = 0;
    }

    fn is_solution(&self) -> bool {
        !self.0.contains(&0)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle = std::env::args().nth(1).unwrap_or_else(|| PUZZLE.to_owned());
    let cells: Vec<u8> = puzzle.chars().map(|cell| cell.to_digit(10).unwrap_or(0) as u8).collect();
    let mut sudoku = Sudoku(cells.try_into().map_err(|_| "a Sudoku has 81 cells")?);
    if (0..81).any(|cell| sudoku.0[cell] != 0 && !sudoku.fits(cell, sudoku.0[cell])) {
        return Err("the given digits clash".into());
    }
    match visit(&mut sudoku, &Limits::default(), |solved, _| ControlFlow::Break(solved.0))? {
        ControlFlow::Break(cells) => cells.chunks(9).for_each(|row| println!("{row:?}")),
        ControlFlow::Continue(()) => println!("none"),
    }
    Ok(())
}
