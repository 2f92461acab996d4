//! Some cells of a board, numbered in the order of a sweep.
//!
//! Each row of the sweep ends in one extra blocked cell. A piece that hangs over either side must
//! cross it, so an orientation is just a list of offsets, and fits wherever those cells are empty.

use itertools::Itertools;

use crate::Board;
use crate::kind::Kind;
use crate::shape::{Motion, Point, Shape, bounds};

/// An orientation, by its index in the layout, with its anchor at a position of the sweep.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Placement {
    pub(crate) at: usize,
    pub(crate) orientation: usize,
}

/// The placements along a path of either search.
pub(crate) fn placements<C: Copy + Into<Placement>>(
    path: &[C],
) -> impl Iterator<Item = Placement> + Clone {
    path.iter().map(|&choice| choice.into())
}

pub(crate) struct Orientation {
    pub(crate) kind: usize,
    pub(crate) shape: Shape,
    pub(crate) offsets: Vec<usize>,
}

pub(crate) struct Layout<'a> {
    pub(crate) board: &'a Board,
    pub(crate) kinds: &'a [Kind],
    /// The board's cell at each position, or `None` where nothing is to be covered.
    pub(crate) cells: Vec<Option<usize>>,
    /// The last row and column of the sweep.
    pub(crate) corner: Point,
    pub(crate) stride: usize,
    pub(crate) orientations: Vec<Orientation>,
    transposed: bool,
}

impl<'a> Layout<'a> {
    /// Sweeps along the narrow side, which keeps the frontier short.
    pub(crate) fn new(board: &'a Board, cells: &[usize], kinds: &'a [Kind]) -> Self {
        let columns = board.grid().columns();
        let points = cells
            .iter()
            .map(|cell| ((cell / columns) as isize, (cell % columns) as isize))
            .collect_vec();
        let (first, last) = bounds(&points);
        let transposed = last.1 - first.1 > last.0 - first.0;
        let swept = |(row, column): Point| match transposed {
            true => (column - first.1, row - first.0),
            false => (row - first.0, column - first.1),
        };
        let corner = swept(last);
        let stride = corner.1 as usize + 2;
        let mut layout = Self {
            board,
            kinds,
            cells: vec![None; (corner.0 as usize + 1) * stride],
            corner,
            stride,
            orientations: Vec::new(),
            transposed,
        };
        for (&cell, &point) in cells.iter().zip(&points) {
            let position = layout.position(swept(point));
            layout.cells[position] = Some(cell);
        }
        for (index, kind) in kinds.iter().enumerate().filter(|(_, kind)| kind.supply != Some(0)) {
            for shape in layout.shapes_of(kind) {
                let (first, last) = bounds(shape.cells());
                if last.0 <= corner.0 && last.1 - first.1 <= corner.1 {
                    let offsets = shape.cells().iter().map(|&cell| layout.position(cell)).collect();
                    layout.orientations.push(Orientation { kind: index, shape, offsets });
                }
            }
        }
        layout
    }

    /// A kind's orientations as the sweep sees them, sorted.
    pub(crate) fn shapes_of(&self, kind: &Kind) -> Vec<Shape> {
        let swept = |shape: &Shape| {
            if self.transposed { shape.moved(Motion::TRANSPOSE) } else { shape.clone() }
        };
        kind.orientations.iter().map(swept).sorted().collect()
    }

    pub(crate) fn position(&self, (row, column): Point) -> usize {
        (row * self.stride as isize + column) as usize
    }

    pub(crate) fn point(&self, position: usize) -> Point {
        ((position / self.stride) as isize, (position % self.stride) as isize)
    }

    pub(crate) fn is_free(&self, position: usize) -> bool {
        matches!(self.cells.get(position), Some(Some(_)))
    }

    /// Whether a placement lies on cells that are to be covered.
    pub(crate) fn fits(&self, placement: Placement) -> bool {
        self.positions(placement).all(|position| self.is_free(position))
    }

    pub(crate) fn positions(&self, placement: Placement) -> impl Iterator<Item = usize> {
        self.orientations[placement.orientation]
            .offsets
            .iter()
            .map(move |offset| placement.at + offset)
    }

    /// The board's cells under a placement that fits.
    pub(crate) fn cells_under(&self, placement: Placement) -> impl Iterator<Item = usize> {
        self.positions(placement).filter_map(|position| self.cells[position])
    }

    pub(crate) fn kind_of(&self, placement: Placement) -> usize {
        self.orientations[placement.orientation].kind
    }

    /// How many positions, from its anchor on, a piece can reach.
    pub(crate) fn span(&self) -> usize {
        self.orientations
            .iter()
            .flat_map(|orientation| orientation.offsets.last())
            .max()
            .map_or(1, |last| last + 1)
    }

    /// The board's cells that some piece can cover, and those that none can.
    pub(crate) fn split_by_reach(&self) -> (Vec<usize>, Vec<usize>) {
        let is_reached = |position: usize| {
            self.orientations.iter().enumerate().any(|(orientation, shape)| {
                let mut anchors =
                    shape.offsets.iter().filter_map(|&offset| position.checked_sub(offset));
                anchors.any(|at| self.fits(Placement { at, orientation }))
            })
        };
        let cells =
            self.cells.iter().enumerate().filter_map(|(position, cell)| Some((position, (*cell)?)));
        cells.partition_map(|(position, cell)| match is_reached(position) {
            true => itertools::Either::Left(cell),
            false => itertools::Either::Right(cell),
        })
    }
}
