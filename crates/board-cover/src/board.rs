//! The cells to be covered.

use std::fmt;

use itertools::Itertools;
use puzzle_input::{Grid, InputError};

use crate::names::Coordinates;
use crate::shape::Point;

/// The most cells in a board, blocked ones included.
pub const MAX_CELLS: usize = 1_000_000;

/// A rectangle of cells, each to be covered or blocked.
///
/// # Examples
/// ```
/// let board: board_cover::Board = "0 0\n0 1".parse()?;
/// assert_eq!(board.to_string(), "..\n.#\n");
/// # Ok::<(), board_cover::InputError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board(Grid<bool>);

impl Board {
    /// Asks `is_free` about each row and column.
    ///
    /// # Errors
    /// If there are no cells, or more than [`MAX_CELLS`].
    ///
    /// # Examples
    /// ```
    /// let stairs = board_cover::Board::new(3, 3, |row, column| column <= row)?;
    /// assert_eq!(stairs.to_string(), ".##\n..#\n...\n");
    /// # Ok::<(), board_cover::InputError>(())
    /// ```
    pub fn new(
        rows: usize,
        columns: usize,
        is_free: impl FnMut(usize, usize) -> bool,
    ) -> Result<Self, InputError> {
        Grid::from_fn(rows, columns, MAX_CELLS, is_free).map(Self)
    }

    /// A board with no blocked cell.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    ///
    /// # Examples
    /// ```
    /// assert_eq!(board_cover::Board::rectangle(2, 3)?.to_string(), "...\n...\n");
    /// # Ok::<(), board_cover::InputError>(())
    /// ```
    pub fn rectangle(rows: usize, columns: usize) -> Result<Self, InputError> {
        Self::new(rows, columns, |_, _| true)
    }

    /// 6 by 8 free cells inside a blocked border.
    ///
    /// # Examples
    /// ```
    /// assert!(board_cover::Board::example().to_string().starts_with("##########\n#........#\n"));
    /// ```
    pub fn example() -> Self {
        Self::new(8, 10, |row, column| (1..7).contains(&row) && (1..9).contains(&column))
            .expect("it is small")
    }

    pub(crate) fn from_grid(grid: Grid<bool>) -> Self {
        Self(grid)
    }

    /// Which cells are to be covered.
    pub fn grid(&self) -> &Grid<bool> {
        &self.0
    }

    /// The cells to be covered. Throughout the crate, a cell is its index in the grid.
    pub(crate) fn free_cells(&self) -> Vec<usize> {
        self.0.cells().iter().positions(|&free| free).collect()
    }

    pub(crate) fn coordinates(&self, cell: usize) -> Coordinates {
        Coordinates { row: cell / self.0.columns(), column: cell % self.0.columns() }
    }

    /// The rows and columns of `cells`, with a sign, so that they can be subtracted.
    pub(crate) fn points(&self, cells: &[usize]) -> Vec<Point> {
        let coordinates = cells.iter().map(|&cell| self.coordinates(cell));
        coordinates.map(|cell| (cell.row as isize, cell.column as isize)).collect()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.draw(|&free| if free { '.' } else { '#' }))
    }
}
