//! The cells of a board that is being made, and sets of them as the bits of one number.
//!
//! ```text
//! 0 1 2      The cells beside a set are that set shifted: by 1 for the next column, and by 3 for
//! 3 4 5      the next row. Cells 2 and 5 are taken out first, or they would wrap into the next row.
//! ```

use crate::Neighbours;

/// A set of cells.
pub(super) type Cells = u128;

pub(super) const MOST_CELLS: usize = Cells::BITS as usize;

#[derive(Debug, Clone, Copy)]
pub(super) struct Frame {
    pub(super) rows: usize,
    pub(super) columns: usize,
    neighbours: Neighbours,
    pub(super) all: Cells,
    first_column: Cells,
    last_column: Cells,
}

impl Frame {
    /// The whole board or, if that has too many cells, as square a corner of it as can be.
    pub(super) fn within(rows: usize, columns: usize, neighbours: Neighbours) -> Self {
        let rows = rows.min(MOST_CELLS.isqrt().max(MOST_CELLS / columns));
        let columns = columns.min(MOST_CELLS / rows);
        let first_column: Cells = (0..rows).map(|row| 1 << (row * columns)).sum();
        let all = Cells::MAX >> (MOST_CELLS - rows * columns);
        let last_column = first_column << (columns - 1);
        Self { rows, columns, neighbours, all, first_column, last_column }
    }

    /// The cells that a word can move on to from any of `cells`.
    #[inline]
    pub(super) fn beside(&self, cells: Cells) -> Cells {
        let sideways = (cells & !self.last_column) << 1 | (cells & !self.first_column) >> 1;
        // A diagonal step is one sideways, and then one up or down.
        let movers = if self.neighbours == Neighbours::Eight { cells | sideways } else { cells };
        let row = self.columns as u32;
        (sideways | movers.unbounded_shl(row) | movers.unbounded_shr(row)) & self.all
    }

    /// One of each class of cells that turning or flipping the board maps onto each other.
    pub(super) fn up_to_symmetry(&self) -> Cells {
        let is_kept = |cell: &usize| {
            let (row, column) = (cell / self.columns, cell % self.columns);
            2 * row < self.rows
                && 2 * column < self.columns
                && (self.rows != self.columns || row <= column)
        };
        (0..self.rows * self.columns).filter(is_kept).map(|cell| 1 << cell).sum()
    }
}

/// The members of a set in reading order, from the cell `start` on and then round to it.
pub(super) fn members(cells: Cells, start: u32) -> impl Iterator<Item = usize> {
    let mut left = cells.rotate_right(start);
    std::iter::from_fn(move || {
        let lowest = (left != 0).then(|| left.trailing_zeros())?;
        // Subtracting 1 changes no bit above the lowest, so this clears just that one.
        left &= left - 1;
        Some((lowest + start) as usize % MOST_CELLS)
    })
}
