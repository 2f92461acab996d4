//! Queens and sudoku, which fill the squares of a board.

use itertools::Itertools;

use super::filling::{Filling, Outline};

/// Each row takes a column.
#[derive(Debug)]
pub(crate) struct QueenRows {
    pub(crate) side: usize,
}

impl Filling for QueenRows {
    fn outline(&self) -> Outline {
        Outline {
            title: format!("Place {} queens so that none attacks another", self.side),
            rules: "A queen attacks along its row, its column and both diagonals. So each row holds one \
                queen, and the rows are filled from the top.",
            items: (1..=self.side).map(|column| column.to_string()).collect(),
            places: self.side,
        }
    }

    fn allows(&self, picked: &[usize], column: usize) -> bool {
        // On a diagonal, two squares are as many rows apart as columns.
        let attacks = |(row, &other): (usize, &usize)| {
            other == column || picked.len() - row == other.abs_diff(column)
        };
        !picked.iter().enumerate().any(attacks)
    }

    fn describe(&self, picked: &[usize], column: usize) -> String {
        format!("put a queen on {},{}", picked.len(), column + 1)
    }

    fn why_stuck(&self, picked: &[usize]) -> String {
        format!("every square of row {} is attacked", picked.len() + 1)
    }

    fn outcome(&self, picked: &[usize]) -> Result<String, String> {
        Ok(format!("columns {}", picked.iter().map(|column| column + 1).join(" ")))
    }

    fn squares(&self) -> Option<Vec<char>> {
        Some(vec![' '; self.side * self.side])
    }

    fn marks(&self, picked: &[usize], column: usize) -> Vec<usize> {
        vec![(picked.len() - 1) * self.side + column, '♛' as usize]
    }
}

/// Each empty cell, in reading order, takes a digit. Item 0 is the digit 1.
#[derive(Debug)]
pub(crate) struct SudokuCells {
    pub(crate) puzzle: [usize; 81],
    pub(crate) blanks: Vec<usize>,
    /// A cell's row, column and box.
    pub(crate) units: fn(usize) -> [usize; 3],
}

impl SudokuCells {
    fn grid(&self, picked: &[usize]) -> [usize; 81] {
        let mut grid = self.puzzle;
        self.blanks.iter().zip(picked).for_each(|(&cell, item)| grid[cell] = item + 1);
        grid
    }

    fn name(&self, blank: usize) -> String {
        format!("{},{}", self.blanks[blank] / 9 + 1, self.blanks[blank] % 9 + 1)
    }
}

fn sign(digit: usize) -> char {
    b" 123456789"[digit].into()
}

impl Filling for SudokuCells {
    fn outline(&self) -> Outline {
        Outline {
            title: "Fill in the sudoku".to_owned(),
            rules: "Each row, column and box of 3 by 3 holds every digit once. The empty cells are filled \
                in reading order.",
            items: (1..=9).map(|digit| digit.to_string()).collect(),
            places: self.blanks.len(),
        }
    }

    fn allows(&self, picked: &[usize], item: usize) -> bool {
        let ours = (self.units)(self.blanks[picked.len()]);
        let shares_a_unit = |cell| (self.units)(cell).iter().any(|unit| ours.contains(unit));
        !self.grid(picked).iter().positions(|&digit| digit == item + 1).any(shares_a_unit)
    }

    fn describe(&self, picked: &[usize], item: usize) -> String {
        format!("write {} on {}", item + 1, self.name(picked.len() - 1))
    }

    fn why_stuck(&self, picked: &[usize]) -> String {
        format!("no digit is left for {}", self.name(picked.len()))
    }

    fn outcome(&self, picked: &[usize]) -> Result<String, String> {
        Ok(self.grid(picked).chunks(9).map(|row| row.iter().join("")).join(" "))
    }

    fn squares(&self) -> Option<Vec<char>> {
        Some(self.puzzle.map(sign).to_vec())
    }

    fn marks(&self, picked: &[usize], item: usize) -> Vec<usize> {
        vec![self.blanks[picked.len() - 1], sign(item + 1) as usize]
    }
}
