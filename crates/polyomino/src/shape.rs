//! A piece in one orientation: a polyomino of squares, or a polycube.

use std::array::from_fn;

use itertools::Itertools;

use crate::motion::{Motion, Point};

/// Cells in reading order, layer by layer, relative to the first, which is the *anchor*.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(Vec<Point>);

impl Shape {
    /// There must be at least one cell.
    pub(crate) fn new(cells: impl IntoIterator<Item = Point>) -> Self {
        let cells = cells.into_iter().sorted().collect_vec();
        Self(cells.iter().map(|&cell| minus(cell, cells[0])).collect())
    }

    /// The offset of each cell from the anchor.
    pub fn cells(&self) -> &[Point] {
        &self.0
    }

    pub(crate) fn moved(&self, motion: Motion) -> Self {
        Self::new(self.0.iter().map(|&cell| motion.apply(cell, [0; 3])))
    }

    /// Whether it lies in one layer.
    pub(crate) fn is_flat(&self) -> bool {
        extent(&self.0)[0] == 0
    }

    /// Whether the shape has no more layers, rows and columns than `room`, which is an [`extent`].
    pub fn fits_within(&self, room: Point) -> bool {
        extent(&self.0).iter().zip(room).all(|(&needed, room)| needed <= room)
    }

    /// Whether every cell can be walked to from the anchor, across edges or faces.
    pub(crate) fn is_connected(&self) -> bool {
        let mut to_visit = vec![self.0[0]];
        let mut unreached = self.0[1..].to_vec();
        // Visit a cell by moving its neighbours, which are one step away, out of `unreached`.
        while let Some(cell) = to_visit.pop() {
            let is_beside =
                |other: &mut Point| minus(*other, cell).map(isize::abs).iter().sum::<isize>() == 1;
            to_visit.extend(unreached.extract_if(.., is_beside));
        }
        unreached.is_empty()
    }
}

/// Each of `shapes` after `motion`, sorted.
pub(crate) fn moved(shapes: &[Shape], motion: Motion) -> Vec<Shape> {
    shapes.iter().map(|shape| shape.moved(motion)).sorted().collect()
}

/// The offset of a point from another.
pub fn minus(point: Point, origin: Point) -> Point {
    from_fn(|axis| point[axis] - origin[axis])
}

/// The point that lies at `offset` from another.
pub fn plus(point: Point, offset: Point) -> Point {
    from_fn(|axis| point[axis] + offset[axis])
}

/// The first and the last corner of the smallest box around `points`.
pub fn bounds(points: &[Point]) -> (Point, Point) {
    let mut first = points.first().copied().unwrap_or([0; 3]);
    let mut last = first;
    for point in points {
        first = from_fn(|axis| first[axis].min(point[axis]));
        last = from_fn(|axis| last[axis].max(point[axis]));
    }
    (first, last)
}

/// How far the last corner of that box lies from its first.
pub fn extent(points: &[Point]) -> Point {
    let (first, last) = bounds(points);
    minus(last, first)
}
