//! A polyomino in one orientation, and the eight ways to turn and flip it.

use itertools::Itertools;

/// A row and a column.
pub(crate) type Point = (isize, isize);

/// One of the eight symmetries of a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Motion {
    transposes: bool,
    mirrors_rows: bool,
    mirrors_columns: bool,
}

impl Motion {
    pub(crate) const TRANSPOSE: Self =
        Self { transposes: true, mirrors_rows: false, mirrors_columns: false };

    /// All eight, the identity first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            transposes: bits & 4 != 0,
            mirrors_rows: bits & 2 != 0,
            mirrors_columns: bits & 1 != 0,
        })
    }

    /// Without turning, a flip is left to right.
    pub(crate) fn is_allowed(self, turning: bool, flipping: bool) -> bool {
        let flips = self.transposes ^ self.mirrors_rows ^ self.mirrors_columns;
        (flipping || !flips) && (turning || !(self.transposes || self.mirrors_rows))
    }

    /// Moves a point of a box whose last row and column are `corner`, to the moved box.
    pub(crate) fn apply(self, (row, column): Point, corner: Point) -> Point {
        let row = if self.mirrors_rows { corner.0 - row } else { row };
        let column = if self.mirrors_columns { corner.1 - column } else { column };
        if self.transposes { (column, row) } else { (row, column) }
    }
}

/// Cells in reading order, relative to the first, which is the *anchor*.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Shape(Vec<Point>);

impl Shape {
    pub(crate) fn new(cells: impl IntoIterator<Item = Point>) -> Self {
        let cells = cells.into_iter().sorted().collect_vec();
        Self(cells.iter().map(|&(row, column)| (row - cells[0].0, column - cells[0].1)).collect())
    }

    pub(crate) fn cells(&self) -> &[Point] {
        &self.0
    }

    pub(crate) fn moved(&self, motion: Motion) -> Self {
        Self::new(self.0.iter().map(|&cell| motion.apply(cell, (0, 0))))
    }

    pub(crate) fn is_connected(&self) -> bool {
        let (mut reached, mut unreached) = (vec![self.0[0]], self.0[1..].to_vec());
        while let Some((row, column)) = reached.pop() {
            reached.extend(
                unreached
                    .extract_if(.., |other| other.0.abs_diff(row) + other.1.abs_diff(column) == 1),
            );
        }
        unreached.is_empty()
    }
}

/// The first and the last row and column that `points` reach.
pub(crate) fn bounds(points: &[Point]) -> (Point, Point) {
    let extent = |along: fn(&Point) -> isize| {
        points.iter().map(along).minmax().into_option().unwrap_or((0, 0))
    };
    let (rows, columns) = (extent(|point| point.0), extent(|point| point.1));
    ((rows.0, columns.0), (rows.1, columns.1))
}
