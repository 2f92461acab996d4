//! The cells to be covered.

use std::fmt;

use itertools::Itertools;
use puzzle_input::{Grid, InputError};

use crate::motion::Point;
use crate::names::Coordinates;
use crate::placed::Lettered;
use crate::space::Space;

/// The most cells in a board, blocked ones included.
pub const MAX_CELLS: usize = 1_000_000;

/// A rectangle of cells, each to be covered or blocked.
///
/// # Examples
/// ```
/// let board: polyomino::Board = "0 0\n0 1".parse()?;
/// assert_eq!(board.to_string(), "..\n.#\n");
/// # Ok::<(), polyomino::InputError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    /// The layers stand one below the other.
    free: Grid<bool>,
    space: Space,
    /// For each cell, whether it is free but may stay bare.
    optional: Vec<bool>,
    /// The pieces that lie on it already. Their cells are not free.
    pub(crate) placed: Vec<Lettered>,
}

impl Board {
    /// Asks `is_free` about each row and column.
    ///
    /// # Errors
    /// If there are no cells, or more than [`MAX_CELLS`].
    ///
    /// # Examples
    /// ```
    /// let stairs = polyomino::Board::new(3, 3, |row, column| column <= row)?;
    /// assert_eq!(stairs.to_string(), ".##\n..#\n...\n");
    /// # Ok::<(), polyomino::InputError>(())
    /// ```
    pub fn new(
        rows: usize,
        columns: usize,
        is_free: impl FnMut(usize, usize) -> bool,
    ) -> Result<Self, InputError> {
        Ok(Self::from_layers(Grid::from_fn(rows, columns, MAX_CELLS, is_free)?, 1))
    }

    /// A board with no blocked cell.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    ///
    /// # Examples
    /// ```
    /// assert_eq!(polyomino::Board::rectangle(2, 3)?.to_string(), "...\n...\n");
    /// # Ok::<(), polyomino::InputError>(())
    /// ```
    pub fn rectangle(rows: usize, columns: usize) -> Result<Self, InputError> {
        Self::new(rows, columns, |_, _| true)
    }

    /// A box with no blocked cell.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    ///
    /// # Examples
    /// ```
    /// assert_eq!(polyomino::Board::cuboid(1, 3, 2)?.to_string(), "...\n---\n...\n");
    /// # Ok::<(), polyomino::InputError>(())
    /// ```
    pub fn cuboid(rows: usize, columns: usize, layers: usize) -> Result<Self, InputError> {
        let grid = Grid::from_fn(rows.saturating_mul(layers), columns, MAX_CELLS, |_, _| true)?;
        Ok(Self::from_layers(grid, layers))
    }

    /// 6 by 8 free cells inside a blocked border.
    ///
    /// # Examples
    /// ```
    /// assert!(polyomino::Board::example().to_string().starts_with("##########\n#........#\n"));
    /// ```
    pub fn example() -> Self {
        Self::new(8, 10, |row, column| (1..7).contains(&row) && (1..9).contains(&column))
            .expect("it is small")
    }

    /// The rows of `grid` are shared equally between the layers.
    pub(crate) fn from_layers(grid: Grid<bool>, layers: usize) -> Self {
        let space = Space { layers, rows: grid.rows() / layers, columns: grid.columns() };
        Self { optional: vec![false; grid.cells().len()], free: grid, space, placed: Vec::new() }
    }

    /// Lets the free cells that `is_optional` picks stay bare, and no others. It gets each
    /// cell's index in the [`grid`](Self::grid).
    #[must_use]
    pub fn with_optional(mut self, is_optional: impl Fn(usize) -> bool) -> Self {
        for (cell, optional) in self.optional.iter_mut().enumerate() {
            *optional = self.free[cell] && is_optional(cell);
        }
        self
    }

    /// Whether the cell with this index in the [`grid`](Self::grid) may be covered or stay bare.
    pub fn is_optional(&self, cell: usize) -> bool {
        self.optional.get(cell) == Some(&true)
    }

    pub(crate) fn has_optional_cells(&self) -> bool {
        self.optional.contains(&true)
    }

    /// The box that the cells lie in.
    #[doc(hidden)]
    pub fn space(&self) -> Space {
        self.space
    }

    /// How many cells lie under pieces that are already placed.
    pub fn placed_cells(&self) -> usize {
        self.placed.iter().map(|piece| piece.cells.len()).sum()
    }

    /// The pieces that lie on it from the start: the letter and the cells of each.
    pub fn placed_pieces(&self) -> impl Iterator<Item = (char, &[usize])> {
        self.placed.iter().map(|piece| (piece.letter, &*piece.cells))
    }

    /// The number of layers, which is 1 for a flat board.
    pub fn layers(&self) -> usize {
        self.space.layers
    }

    /// Which cells are open to a piece. The layers of a box stand one below the other.
    pub fn grid(&self) -> &Grid<bool> {
        &self.free
    }

    /// The cells to be covered.
    #[doc(hidden)]
    pub fn free_cells(&self) -> Vec<usize> {
        self.free.cells().iter().positions(|&free| free).collect()
    }

    /// Where a cell is, as a reader is told.
    #[doc(hidden)]
    pub fn coordinates(&self, cell: usize) -> Coordinates {
        let [layer, row, column] = self.space.point(cell).map(|number| number as usize);
        Coordinates { row, column, layer: (self.layers() > 1).then_some(layer) }
    }

    /// The layers, rows and columns of `cells`, with a sign, so that they can be subtracted.
    #[doc(hidden)]
    pub fn points(&self, cells: &[usize]) -> Vec<Point> {
        cells.iter().map(|&cell| self.space.point(cell)).collect()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = vec!['#'; self.optional.len()];
        for piece in &self.placed {
            piece.cells.iter().for_each(|&cell| letters[cell] = piece.letter);
        }
        let symbol = |cell| match self.free[cell] {
            true if self.optional[cell] => '?',
            true => '.',
            false => letters[cell],
        };
        out.write_str(&self.space.draw(symbol))
    }
}
