//! Numbers some cells of a board in the order of a *sweep*, so that a piece is a list of offsets.
//!
//! Each row of the sweep ends in one extra blocked position, a *wall*. On 3 rows by 2 columns:
//!
//! ```text
//! 0  1 (2)        ##
//! 3  4 (5)        #.   has the offsets 0, 1 and 3
//! 6  7 (8)
//! ```
//!
//! At position 0 that piece covers 0, 1 and 3. At position 1 it would hang over the side, and so it
//! meets the wall 2. A piece cannot leave by either side without meeting a wall, so it fits wherever
//! its positions are empty, and there are no rows or columns to check.
//!
//! The rows of the sweep run along the narrow side: 2 by 3 is swept as 3 by 2. That keeps short the
//! stretch that a piece can reach. In a box each layer ends in a row of walls, and the layers
//! are the smallest faces. A layout takes time and memory for each cell of its box.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use itertools::{Either, Itertools, iproduct};

use crate::board::Board;
use crate::kind::Kind;
use crate::motion::{Motion, Point};
use crate::shape::{Shape, bounds, minus, moved};
use crate::tiling::Tiling;

pub(crate) struct Layout<'a> {
    pub(crate) board: &'a Board,
    pub(crate) kinds: &'a [Kind],
    /// The board's cell at each position, or `None` where nothing is to be covered.
    pub(crate) cells: Vec<Option<usize>>,
    /// How many positions are free.
    pub(crate) area: usize,
    /// The last layer, row and column of the sweep, without the walls.
    pub(crate) corner: Point,
    /// The positions in a row, with the wall.
    pub(crate) stride: usize,
    /// The positions in a layer, with the row of walls.
    layer_stride: usize,
    pub(crate) orientations: Vec<Orientation>,
    /// Reorders the board's axes into the sweep's.
    to_sweep: Motion,
    /// The point of the board at which the sweep starts.
    origin: Point,
}

/// One way that a piece can lie in the sweep.
pub(crate) struct Orientation {
    pub(crate) kind: usize,
    pub(crate) shape: Shape,
    /// How far each cell lies past the anchor, in increasing order.
    pub(crate) offsets: Vec<usize>,
}

/// An orientation, by its index in the layout, with its anchor at a position of the sweep.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Placement {
    pub(crate) at: usize,
    pub(crate) orientation: usize,
}

/// The placements along a path of either fast search.
pub(crate) fn placements<C: Copy + Into<Placement>>(
    path: &[C],
) -> impl Iterator<Item = Placement> + Clone {
    path.iter().map(|&choice| choice.into())
}

/// Some cells, and the pieces on them.
pub(crate) type Patch<'a> = (Arc<Layout<'a>>, Vec<Placement>);

/// Puts patches that do not overlap together on their board.
pub(crate) fn join(board: &Board, kinds: &[Kind], patches: &[Patch<'_>]) -> Tiling {
    let mut pieces = Vec::new();
    for (layout, placements) in patches {
        pieces.extend(placements.iter().map(|&placement| layout.placed(placement)));
    }
    Tiling::new(board, kinds, pieces)
}

/// The longest side goes outermost. If the cells lie in a plane, that is the one layer.
fn sweep_order(extent: Point) -> Motion {
    let mut axes = [0, 1, 2];
    let across_the_plane = extent.iter().position(|&length| length == 0);
    // `false` sorts first. So the axis across the plane leads, and the rest go longest first.
    axes.sort_by_key(|&axis| (Some(axis) != across_the_plane, Reverse(extent[axis])));
    Motion::reordering(axes)
}

impl<'a> Layout<'a> {
    /// The sweep of `cells`. It is shared, since a search and its caller both keep it.
    pub(crate) fn new(board: &'a Board, cells: &[usize], kinds: &'a [Kind]) -> Arc<Self> {
        let points = board.points(cells);
        let (first, last) = bounds(&points);
        let to_sweep = sweep_order(minus(last, first));
        let swept = |point: Point| to_sweep.apply(minus(point, first), [0; 3]);
        let corner = swept(last);
        // The corner counts from 0, so add 1 for the length and 1 for the wall.
        let stride = corner[2] as usize + 2;
        let layer_stride = (corner[1] as usize + 2) * stride;
        let mut layout = Self {
            board,
            kinds,
            // The last layer needs no row of walls, as all that lies past the end is blocked.
            cells: vec![None; (corner[0] as usize + 1) * layer_stride - stride],
            area: cells.len(),
            corner,
            stride,
            layer_stride,
            orientations: Vec::new(),
            to_sweep,
            origin: first,
        };
        for (&cell, &point) in cells.iter().zip(&points) {
            let position = layout.position(swept(point));
            layout.cells[position] = Some(cell);
        }
        for (index, kind) in kinds.iter().enumerate() {
            for shape in layout.shapes_of(kind) {
                // A shape wider than the sweep fits nowhere, and its offsets would be out of order.
                if kind.most() > 0 && shape.fits_within(corner) {
                    let offsets = shape.cells().iter().map(|&cell| layout.position(cell)).collect();
                    layout.orientations.push(Orientation { kind: index, shape, offsets });
                }
            }
        }
        Arc::new(layout)
    }

    /// The sweep of all the board's free cells.
    pub(crate) fn whole(board: &'a Board, kinds: &'a [Kind]) -> Arc<Self> {
        Self::new(board, &board.free_cells(), kinds)
    }

    /// A kind's orientations as the sweep sees them, sorted.
    pub(crate) fn shapes_of(&self, kind: &Kind) -> Vec<Shape> {
        moved(&kind.orientations, self.to_sweep)
    }

    /// Whether the sweep has only one layer.
    pub(crate) fn is_flat(&self) -> bool {
        self.corner[0] == 0
    }

    pub(crate) fn position(&self, [layer, row, column]: Point) -> usize {
        (layer * self.layer_stride as isize + row * self.stride as isize + column) as usize
    }

    pub(crate) fn point(&self, position: usize) -> Point {
        let in_layer = position % self.layer_stride;
        let point = [position / self.layer_stride, in_layer / self.stride, in_layer % self.stride];
        point.map(|number| number as isize)
    }

    /// Where any cell of the board lies, as the sweep sees it. That may be outside the sweep.
    pub(crate) fn point_of_cell(&self, cell: usize) -> Point {
        self.to_sweep.apply(minus(self.board.space().point(cell), self.origin), [0; 3])
    }

    pub(crate) fn is_free(&self, position: usize) -> bool {
        matches!(self.cells.get(position), Some(Some(_)))
    }

    pub(crate) fn free_positions(&self) -> impl Iterator<Item = usize> {
        self.cells.iter().positions(Option::is_some)
    }

    /// The free positions that share an edge or a face with one.
    pub(crate) fn beside(&self, position: usize) -> impl Iterator<Item = usize> {
        // The next column, row and layer are so many positions away. A step off the board lands on
        // a wall or outside the layout, and neither is free. A step to before position 0 wraps
        // round to a huge number, which is outside too.
        let strides = [1, self.stride, self.position([1, 0, 0])];
        let both_ways = move |stride| [position.wrapping_sub(stride), position + stride];
        strides.into_iter().flat_map(both_ways).filter(|&other| self.is_free(other))
    }

    /// The free positions that lie at the outline or beside a hole, in increasing order.
    pub(crate) fn rim(&self) -> Vec<usize> {
        // An inner cell has two neighbours along each axis in which the board has any length.
        let axes = self.corner.iter().filter(|&&last| last > 0).count();
        self.free_positions().filter(|&position| self.beside(position).count() < 2 * axes).collect()
    }

    /// Whether a placement lies on cells that are to be covered.
    pub(crate) fn fits(&self, placement: Placement) -> bool {
        self.positions(placement).all(|position| self.is_free(position)) && self.permits(placement)
    }

    pub(crate) fn is_optional(&self, position: usize) -> bool {
        matches!(self.cells.get(position), Some(&Some(cell)) if self.board.is_optional(cell))
    }

    /// Whether an orientation is that of the bare cell.
    pub(crate) fn is_bare(&self, orientation: usize) -> bool {
        self.kinds[self.orientations[orientation].kind].is_bare()
    }

    /// The orientations of one kind, which stand together.
    pub(crate) fn orientations_of(&self, kind: usize) -> Range<usize> {
        let start_of = |kind| self.orientations.partition_point(|it| it.kind < kind);
        start_of(kind)..start_of(kind + 1)
    }

    /// Every orientation at one position, whether it fits or not.
    pub(crate) fn placements_at(&self, at: usize) -> impl Iterator<Item = Placement> + use<> {
        (0..self.orientations.len()).map(move |orientation| Placement { at, orientation })
    }

    /// The placements of one kind that fit, sorted.
    pub(crate) fn placements_of(&self, kind: usize) -> impl Iterator<Item = Placement> {
        let all = iproduct!(0..self.cells.len(), self.orientations_of(kind));
        all.map(|(at, orientation)| Placement { at, orientation }).filter(|&it| self.fits(it))
    }

    /// False only for leaving bare a cell that must be covered.
    pub(crate) fn permits(&self, placement: Placement) -> bool {
        !self.is_bare(placement.orientation) || self.is_optional(placement.at)
    }

    pub(crate) fn positions(&self, placement: Placement) -> impl Iterator<Item = usize> + Clone {
        let offsets = &self.orientations[placement.orientation].offsets;
        offsets.iter().map(move |offset| placement.at + offset)
    }

    pub(crate) fn kind_of(&self, placement: Placement) -> usize {
        self.orientations[placement.orientation].kind
    }

    /// A placement that fits, as its kind and the board's own cells.
    fn placed(&self, placement: Placement) -> (usize, impl Iterator<Item = usize> + Clone) {
        (self.kind_of(placement), self.positions(placement).filter_map(|at| self.cells[at]))
    }

    /// The tiling that these placements make.
    pub(crate) fn tiling(&self, placements: impl Iterator<Item = Placement>) -> Tiling {
        let pieces = placements.map(|placement| self.placed(placement)).collect();
        Tiling::new(self.board, self.kinds, pieces)
    }

    /// How many positions, from its anchor on, a piece can reach.
    pub(crate) fn span(&self) -> usize {
        let last_offsets = self.orientations.iter().flat_map(|it| it.offsets.last());
        last_offsets.max().map_or(1, |furthest| furthest + 1)
    }

    /// The board's cells that some piece can cover, and those that none can.
    pub(crate) fn split_by_reach(&self) -> (Vec<usize>, Vec<usize>) {
        let free =
            self.cells.iter().enumerate().filter_map(|(position, &cell)| Some((position, cell?)));
        free.partition_map(|(position, cell)| match self.can_cover(position) {
            true => Either::Left(cell),
            false => Either::Right(cell),
        })
    }

    fn can_cover(&self, position: usize) -> bool {
        // Try each cell of each orientation as the one that lies on `position`.
        self.orientations.iter().enumerate().any(|(orientation, lying)| {
            let mut anchors = lying.offsets.iter().filter_map(|&it| position.checked_sub(it));
            anchors.any(|at| self.fits(Placement { at, orientation }))
        })
    }
}
