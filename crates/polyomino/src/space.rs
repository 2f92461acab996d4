//! The box that a board's cells lie in. A flat board is a box of one layer.

use crate::motion::Point;

/// Throughout the crate, a cell is its number in reading order, layer by layer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Space {
    pub(crate) layers: usize,
    /// The rows of one layer.
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

impl Space {
    /// The layer, row and column of a cell.
    pub fn point(self, cell: usize) -> Point {
        let row = cell / self.columns;
        [row / self.rows, row % self.rows, cell % self.columns].map(|number| number as isize)
    }

    /// The cell at a point, if that is inside.
    pub fn cell_at(self, point: Point) -> Option<usize> {
        // A negative number becomes a huge one, which is outside too.
        let [layer, row, column] = point.map(|number| number as usize);
        let is_inside = layer < self.layers && row < self.rows && column < self.columns;
        is_inside.then(|| (layer * self.rows + row) * self.columns + column)
    }

    /// The cells that share an edge or a face with one, in reading order.
    #[inline]
    pub(crate) fn beside(self, cell: usize) -> impl Iterator<Item = usize> {
        let [layer, row, column] = self.point(cell).map(|number| number as usize);
        let per_layer = self.rows * self.columns;
        let neighbours = [
            (layer > 0).then(|| cell - per_layer),
            (row > 0).then(|| cell - self.columns),
            (column > 0).then(|| cell - 1),
            (column + 1 < self.columns).then(|| cell + 1),
            (row + 1 < self.rows).then(|| cell + self.columns),
            (layer + 1 < self.layers).then(|| cell + per_layer),
        ];
        neighbours.into_iter().flatten()
    }

    /// One line for each row, with one character for each cell, and `---` between the layers.
    pub(crate) fn draw(self, symbol: impl Fn(usize) -> char) -> String {
        let mut text = String::new();
        for row in 0..self.layers * self.rows {
            if row > 0 && row % self.rows == 0 {
                text += "---\n";
            }
            text.extend((0..self.columns).map(|column| symbol(row * self.columns + column)));
            text.push('\n');
        }
        text
    }
}
