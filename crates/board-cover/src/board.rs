//! The cells to be covered.

use std::fmt;

use itertools::Itertools;
use puzzle_input::{Grid, InputError};

/// The most cells in a board, blocked ones included.
pub const MAX_CELLS: usize = 1_000_000;

/// A rectangle of cells, each to be covered or blocked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board(Grid<bool>);

impl Board {
    /// Asks `is_free` about each row and column. Fails without cells, and past [`MAX_CELLS`].
    pub fn new(
        rows: usize,
        columns: usize,
        is_free: impl FnMut(usize, usize) -> bool,
    ) -> Result<Self, InputError> {
        Grid::from_fn(rows, columns, MAX_CELLS, is_free).map(Self)
    }

    /// A board with no blocked cell.
    pub fn rectangle(rows: usize, columns: usize) -> Result<Self, InputError> {
        Self::new(rows, columns, |_, _| true)
    }

    /// 6 by 8 free cells inside a blocked border.
    pub fn example() -> Self {
        Self::new(8, 10, |row, column| (1..7).contains(&row) && (1..9).contains(&column))
            .expect("it is small")
    }

    /// Reads one row a line, spaced or not: `.` or `0` is to be covered, `#` or `1` is blocked.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let cell = |symbol| match symbol {
            '.' | '0' => Some(true),
            '#' | '1' => Some(false),
            _ => None,
        };
        Grid::parse_symbols(
            text,
            MAX_CELLS,
            "`.` or `0` for a cell to cover, or `#` or `1` for a blocked one",
            cell,
        )
        .map(Self)
    }

    /// Which cells are to be covered.
    pub fn grid(&self) -> &Grid<bool> {
        &self.0
    }

    pub(crate) fn free_cells(&self) -> Vec<usize> {
        self.0.cells().iter().positions(|&free| free).collect()
    }

    /// Splits `cells` into the groups that hang together by their edges.
    pub(crate) fn regions(&self, cells: &[usize]) -> Vec<Vec<usize>> {
        let mut unseen = vec![false; self.0.cells().len()];
        cells.iter().for_each(|&cell| unseen[cell] = true);
        let flood = |&seed: &usize| {
            let mut region = std::mem::take(&mut unseen[seed]).then(|| vec![seed])?;
            let mut next = 0;
            while let Some(&cell) = region.get(next) {
                region.extend(
                    self.0.beside(cell).filter(|&other| std::mem::take(&mut unseen[other])),
                );
                next += 1;
            }
            Some(region)
        };
        cells.iter().filter_map(flood).collect()
    }

    /// A cell as `ROW,COLUMN` from 1.
    pub(crate) fn name(&self, cell: usize) -> String {
        format!("{},{}", cell / self.0.columns() + 1, cell % self.0.columns() + 1)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.draw(|&free| if free { '.' } else { '#' }))
    }
}
