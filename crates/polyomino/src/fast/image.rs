//! What one symmetry of the board does to a placement. A *symmetry* is a turn or flip that leaves
//! the board, the placed pieces and the set of pieces as they were. What it makes of a placement is
//! its *image*.
//!
//! Mirror this L from left to right, on a board of 2 columns whose positions are 0, 1 and 3, 4:
//!
//! ```text
//! a b      b a
//! c .      . c
//! ```
//!
//! 1. Its shape becomes another orientation, whose anchor is the cell `b`.
//! 2. `b` lay at position 1, which the mirror takes to 0. So the image is anchored at 0.
//!
//! The first step is the same wherever the piece lies, and is worked out once for each orientation.
//! To move a placement is then to move one cell.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::layout::{Layout, Placement};
use crate::kind::Kind;
use crate::motion::{Motion, Point};
use crate::shape::{Shape, moved};

pub(crate) struct Image {
    motion: Motion,
    /// What each orientation becomes, and the offset of the cell that becomes the anchor.
    orientations: Vec<(usize, usize)>,
}

impl Image {
    /// One for each symmetry but the identity.
    pub(crate) fn all(layout: &Layout<'_>) -> Vec<Self> {
        // A flat board stays as it is when mirrored in its own plane, so there two motions can
        // move the cells alike. They are told apart by where the ends of the box's edges go.
        let [layer, row, column] = layout.corner;
        let ends = [[0, 0, 0], [layer, 0, 0], [0, row, 0], [0, 0, column]];
        let effect = |motion: Motion| ends.map(|end| motion.apply(end, layout.corner));
        let mut effects = vec![effect(Motion::IDENTITY)];
        let mut images = Vec::new();
        for motion in Motion::all() {
            if !effects.contains(&effect(motion))
                && let Some(image) = Self::new(layout, motion)
            {
                effects.push(effect(motion));
                images.push(image);
            }
        }
        images
    }

    /// `None` unless the motion is a symmetry.
    fn new(layout: &Layout<'_>, motion: Motion) -> Option<Self> {
        let is_symmetry = keeps_the_cells(layout, motion)
            && keeps_the_placed_pieces(layout, motion)
            && keeps_the_pieces(layout, motion);
        if !is_symmetry {
            return None;
        }
        // A bare cell has the shape of a piece of one cell, but never becomes one.
        let is_bare = |kind: usize| layout.kinds[kind].is_bare();
        let shapes = layout.orientations.iter().map(|it| (it.shape.clone(), is_bare(it.kind)));
        let index_of: HashMap<(Shape, bool), usize> = shapes.zip(0..).collect();
        let mut orientations = Vec::new();
        for orientation in &layout.orientations {
            let image =
                *index_of.get(&(orientation.shape.moved(motion), is_bare(orientation.kind)))?;
            // The anchor is the cell that comes first in reading order after the motion.
            let cells = orientation.shape.cells().iter();
            let anchor = cells.position_min_by_key(|&cell| motion.apply(cell, [0; 3]))?;
            orientations.push((image, orientation.offsets[anchor]));
        }
        Some(Self { motion, orientations })
    }

    /// What an orientation becomes.
    pub(crate) fn orientation(&self, orientation: usize) -> usize {
        self.orientations[orientation].0
    }

    /// What a placement that fits becomes.
    pub(crate) fn of(&self, layout: &Layout<'_>, placement: Placement) -> Placement {
        let (orientation, anchor_offset) = self.orientations[placement.orientation];
        let anchor = layout.point(placement.at + anchor_offset);
        Placement { at: layout.position(self.motion.apply(anchor, layout.corner)), orientation }
    }
}

fn keeps_the_cells(layout: &Layout<'_>, motion: Motion) -> bool {
    // The box must become itself, or a column past the last would run on into the next row.
    // The corner is the middle of a box of twice the size, where no mirror moves it. So this only
    // reorders the sides of the box, and asks whether they stay the same.
    let keeps_the_box =
        motion.apply(layout.corner, layout.corner.map(|last| 2 * last)) == layout.corner;
    let image = |position| layout.position(motion.apply(layout.point(position), layout.corner));
    let is_kept = |position| {
        let image = image(position);
        layout.is_free(image) && layout.is_optional(image) == layout.is_optional(position)
    };
    keeps_the_box && layout.free_positions().all(is_kept)
}

/// Whether each placed piece lands exactly on a placed piece. Their letters do not matter.
fn keeps_the_placed_pieces(layout: &Layout<'_>, motion: Motion) -> bool {
    let pieces_after = |motion: Motion| -> HashSet<Vec<Point>> {
        let moved = |&cell: &usize| motion.apply(layout.point_of_cell(cell), layout.corner);
        let pieces = layout.board.placed.iter();
        pieces.map(|piece| piece.cells.iter().map(moved).sorted().collect()).collect()
    };
    pieces_after(motion) == pieces_after(Motion::IDENTITY)
}

fn keeps_the_pieces(layout: &Layout<'_>, motion: Motion) -> bool {
    let kinds = layout.kinds.iter().filter(|kind| kind.is_usable()).collect_vec();
    let mut kind_of: HashMap<Shape, &Kind> = HashMap::new();
    for &kind in &kinds {
        kind_of.extend(layout.shapes_of(kind).into_iter().map(|shape| (shape, kind)));
    }
    for kind in kinds {
        let images = moved(&layout.shapes_of(kind), motion);
        for image in &images {
            let Some(other) = kind_of.get(image) else { return false };
            // A fixed supply must become one whole kind, or it would be split between two.
            let is_split = kind.is_limited() && layout.shapes_of(other) != images;
            if other.supply != kind.supply || is_split {
                return false;
            }
        }
    }
    true
}
