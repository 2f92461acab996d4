//! Packs the box around the board by cutting it into small *blocks*, which may leave cells bare.
//!
//! The best for a box is either a search of it, if it is small, or the best for a band that is cut
//! off one side plus the best for the rest. Boxes of the same sides share their answer, so all are
//! worked out from small to large. For straight trominoes on 8 by 8:
//!
//! 1. Cuts alone give 5 by 5 only 7 pieces. A search finds 8, around a bare centre.
//! 2. 5 by 8 is that block and a band of 5 by 3: 13 pieces.
//! 3. 8 by 8 is that and a band of 3 by 8: 21 pieces, which is all that the area allows.
//!
//! Blocked cells and supplies are ignored here, and the caller drops the pieces that break them.
//! There is one box for each cell, with a few cuts to try. The searches share a fixed budget.

use backtracking_core::{LimitError, Limits};
use itertools::{Itertools, iproduct};

use super::bounds::Bounds;
use super::window::{MOST_CELLS, Window};
use crate::fast::layout::{Layout, Placement};
use crate::kind::{Kind, Supply};
use crate::motion::Point;

const WIDEST_BAND: isize = 12;

/// The work for one search of a block, and for all of them.
const EFFORT: usize = 100_000;
const TOTAL_EFFORT: usize = 20_000_000;

/// How to pack a box.
#[derive(Clone)]
enum Plan {
    Block(Vec<Placement>),
    Cut { axis: usize, width: isize },
}

/// The best packing that is known for each box, under the position of its last corner.
struct Table<'a> {
    layout: &'a Layout<'a>,
    pieces: Vec<usize>,
    plans: Vec<Plan>,
}

/// Pieces that do not overlap, within the box around the layout's cells.
pub(crate) fn lay(layout: &Layout<'_>, limits: &Limits) -> Result<Vec<Placement>, LimitError> {
    // Blocks are repeated, so they are best made of the kinds that cannot run out.
    let is_ample = |kind: &Kind| !kind.is_bare() && kind.most() >= layout.area / kind.size();
    let any_is_ample = layout.kinds.iter().any(is_ample);
    let bounds = Bounds::new(layout, |kind| match is_ample(kind) {
        true => None,
        false if any_is_ample => Some(Supply::exactly(0)),
        false => kind.supply,
    });

    let boxes = layout.cells.len();
    let plans = vec![Plan::Block(Vec::new()); boxes];
    let mut table = Table { layout, pieces: vec![0; boxes], plans };
    let mut meter = limits.meter();
    let mut work = 0;
    // The smallest blocks go first, as they are the cheapest and the most used.
    let small = points_up_to(layout.corner).filter(|&corner| volume(corner) <= MOST_CELLS);
    let large = points_up_to(layout.corner).filter(|&corner| volume(corner) > MOST_CELLS);
    for corner in small.sorted_by_key(|&corner| volume(corner)).chain(large) {
        meter.tick()?;
        table.try_cuts(corner, &bounds);
        if work < TOTAL_EFFORT && volume(corner) <= MOST_CELLS {
            work += table.try_search(corner, &bounds);
        }
    }
    Ok(table.placements())
}

/// The points of the box from the origin to `corner`, in reading order.
pub(crate) fn points_up_to(corner: Point) -> impl Iterator<Item = Point> {
    iproduct!(0..=corner[0], 0..=corner[1], 0..=corner[2]).map(Point::from)
}

fn volume(corner: Point) -> usize {
    corner.iter().map(|&last| last as usize + 1).product()
}

/// The last corners of a band of `width` across `axis`, and of the rest of the box.
fn cut(corner: Point, axis: usize, width: isize) -> (Point, Point) {
    let mut band = corner;
    let mut rest = corner;
    band[axis] = width - 1;
    rest[axis] -= width;
    (band, rest)
}

impl Table<'_> {
    /// Finds the best cut of the box that ends at `corner`. Both parts are smaller, so they are in
    /// the table already.
    fn try_cuts(&mut self, corner: Point, bounds: &Bounds) {
        let index = |corner: Point| self.layout.position(corner);
        let here = index(corner);
        let most = bounds.most_by_area(volume(corner));
        for axis in 0..3 {
            for width in 1..=WIDEST_BAND.min(corner[axis]) {
                if self.pieces[here] >= most {
                    return;
                }
                let (band, rest) = cut(corner, axis, width);
                let pieces = self.pieces[index(band)] + self.pieces[index(rest)];
                if pieces > self.pieces[here] {
                    self.pieces[here] = pieces;
                    self.plans[here] = Plan::Cut { axis, width };
                }
            }
        }
    }

    /// Searches a block for more pieces than its cuts have, and returns the work that this took.
    fn try_search(&mut self, corner: Point, bounds: &Bounds) -> usize {
        let here = self.layout.position(corner);
        if self.pieces[here] >= bounds.most_by_area(volume(corner)) {
            return 0;
        }
        let mut points = points_up_to(corner).collect_vec();
        let most = bounds.most_pieces(&points);
        if self.pieces[here] >= most {
            return points.len() * bounds.supply.len();
        }
        // As in any sweep, the longest side goes outermost.
        let mut axes = [0, 1, 2];
        axes.sort_by_key(|&axis| -corner[axis]);
        points.sort_by_key(|point| axes.map(|axis| point[axis]));
        let positions = points.iter().map(|&point| self.layout.position(point)).collect_vec();
        let mut window = Window::new(self.layout, &positions, &bounds.supply);
        while self.pieces[here] < most
            && let Some(found) = window.find(self.pieces[here] + 1, 0, EFFORT)
        {
            self.pieces[here] = found.len();
            self.plans[here] = Plan::Block(found);
        }
        window.work
    }

    /// Follows the cuts from the whole box down to its blocks.
    fn placements(&self) -> Vec<Placement> {
        let mut placements = Vec::new();
        let mut boxes = vec![([0; 3], self.layout.corner)];
        while let Some((origin, corner)) = boxes.pop() {
            match &self.plans[self.layout.position(corner)] {
                Plan::Block(pieces) => {
                    let shift = self.layout.position(origin);
                    placements
                        .extend(pieces.iter().map(|&it| Placement { at: it.at + shift, ..it }));
                }
                &Plan::Cut { axis, width } => {
                    let (band, rest) = cut(corner, axis, width);
                    let mut past_the_rest = origin;
                    past_the_rest[axis] += rest[axis] + 1;
                    boxes.push((origin, rest));
                    boxes.push((past_the_rest, band));
                }
            }
        }
        placements
    }
}
