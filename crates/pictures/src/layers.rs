//! Lays the layers of a box side by side.
//!
//! A *box* is a board in three dimensions. Its grid holds one layer below the other:
//!
//! ```text
//! a a
//! a a   ==>   a a . b b
//! b b         a a . b b
//! b b
//! ```

use board_cover::Grid;

/// The cells of `stacked`, whose layers stand one below the other, with the layers in a row and one
/// column of `None` between them.
pub(crate) fn side_by_side<T: Copy>(stacked: &Grid<T>, layers: usize) -> Grid<Option<T>> {
    let (rows, columns) = (stacked.rows() / layers, stacked.columns());
    let cell = |row: usize, across: usize| {
        // Each layer takes its own columns, and one more for the gap after it.
        let (layer, column) = (across / (columns + 1), across % (columns + 1));
        (column < columns).then(|| stacked[(layer * rows + row) * columns + column])
    };
    Grid::from_fn(rows, layers * (columns + 1) - 1, usize::MAX, cell).expect("a grid has cells")
}

/// Where a cell of `stacked` comes to lie in [`side_by_side`].
pub(crate) fn shown_at<T>(stacked: &Grid<T>, layers: usize, cell: usize) -> usize {
    let (rows, columns) = (stacked.rows() / layers, stacked.columns());
    let (layer, row, column) = (cell / columns / rows, cell / columns % rows, cell % columns);
    // Pass the whole rows above, then the layers to the left with their gaps. The last has no gap.
    row * (layers * (columns + 1) - 1) + layer * (columns + 1) + column
}
