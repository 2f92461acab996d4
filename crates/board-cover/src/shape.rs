//! A polyomino in one orientation, and the eight ways to turn and flip it.

use itertools::Itertools;

/// A row and a column.
pub(crate) type Point = (isize, isize);

/// One of the eight symmetries of a square. It mirrors first, and then swaps rows with columns.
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
        // Each of the three parts flips the piece over, and two flips make a turn.
        let flips = self.transposes ^ self.mirrors_rows ^ self.mirrors_columns;
        let turns = self.transposes || self.mirrors_rows;
        (flipping || !flips) && (turning || !turns)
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
    /// There must be at least one cell.
    pub(crate) fn new(cells: impl IntoIterator<Item = Point>) -> Self {
        let cells = cells.into_iter().sorted().collect_vec();
        let anchor = cells[0];
        Self(cells.iter().map(|&(row, column)| (row - anchor.0, column - anchor.1)).collect())
    }

    pub(crate) fn cells(&self) -> &[Point] {
        &self.0
    }

    pub(crate) fn moved(&self, motion: Motion) -> Self {
        Self::new(self.0.iter().map(|&cell| motion.apply(cell, (0, 0))))
    }

    /// Whether the shape has no more rows and columns than `room`, which is an [`extent`].
    pub(crate) fn fits_within(&self, room: Point) -> bool {
        let (rows, columns) = extent(&self.0);
        rows <= room.0 && columns <= room.1
    }

    /// Whether every cell can be walked to from the anchor, across edges.
    pub(crate) fn is_connected(&self) -> bool {
        let mut to_visit = vec![self.0[0]];
        let mut unreached = self.0[1..].to_vec();
        while let Some((row, column)) = to_visit.pop() {
            let is_beside =
                |other: &mut Point| other.0.abs_diff(row) + other.1.abs_diff(column) == 1;
            to_visit.extend(unreached.extract_if(.., is_beside));
        }
        unreached.is_empty()
    }
}

/// Each of `shapes` after `motion`, sorted.
pub(crate) fn moved(shapes: &[Shape], motion: Motion) -> Vec<Shape> {
    shapes.iter().map(|shape| shape.moved(motion)).sorted().collect()
}

/// The top left and the bottom right corner of the smallest box around `points`.
pub(crate) fn bounds(points: &[Point]) -> (Point, Point) {
    let mut first = points.first().copied().unwrap_or((0, 0));
    let mut last = first;
    for &(row, column) in points {
        first = (first.0.min(row), first.1.min(column));
        last = (last.0.max(row), last.1.max(column));
    }
    (first, last)
}

/// How far the last row and column of that box lie from its first.
pub(crate) fn extent(points: &[Point]) -> Point {
    let (first, last) = bounds(points);
    (last.0 - first.0, last.1 - first.1)
}
