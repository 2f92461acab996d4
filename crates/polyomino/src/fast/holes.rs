//! Spots enclosed holes that are too small for any piece, in a whole window of cells at once.
//!
//! The size of a region shows in its cells' neighbours, so there is no need to walk through it:
//!
//! - With two or more cells, every cell has an empty neighbour.
//! - With three or more, every cell is or touches a *joint*, which has two empty neighbours.
//! - With four or more, every joint touches another joint or has three empty neighbours.
//!
//! An L-tromino needs three cells. Here are two ways to place the first, with `j` on the joints:
//!
//! ```text
//! A A      A .
//! A .      A A
//! . j      . .
//! ```
//!
//! On the left, every empty cell is or touches the joint. On the right there is no joint, so the
//! empty cells lie in holes, and that placement is dropped. Shifting a word by 1 or by a row shows
//! each cell its neighbour, so a fixed number of shifts, ANDs and ORs tests all 64 cells.

use super::layout::Layout;

pub(crate) struct Holes {
    /// The largest hole that is looked for, from 0 to 3 cells.
    largest: usize,
    stride: usize,
    /// The positions of a window that can be judged.
    judged: u64,
}

impl Holes {
    pub(crate) fn new(layout: &Layout<'_>) -> Self {
        let sizes = layout.orientations.iter().map(|orientation| orientation.offsets.len());
        let too_small = sizes.min().unwrap_or(1) - 1;
        // Each size of hole looks one row further. What lies past the window is unknown, so its
        // last rows cannot be judged, and at least one row must be left that can.
        let spare_rows = (64 / layout.stride).saturating_sub(1);
        // In a box, what looks like a hole may be open to the next layer.
        let largest = if layout.is_flat() { too_small.min(spare_rows).min(3) } else { 0 };
        let judged = u64::MAX >> (largest * layout.stride);
        // A longer stride goes with `largest == 0`, but a shift by it would still overflow.
        Self { largest, stride: layout.stride.min(63), judged }
    }

    /// Whether one of the `empty` positions of a window lies in a hole.
    #[inline(always)]
    pub(crate) fn any(&self, empty: u64) -> bool {
        let beside =
            |cells: u64| cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride;
        // The cells whose neighbour on that side is empty.
        let left = empty << 1;
        let right = empty >> 1;
        let up = empty << self.stride;
        let down = empty >> self.stride;
        // Two neighbours lie in a row, in a column, or around a corner.
        let joints = empty & (left & right | up & down | (left | right) & (up | down));
        // The cells that are known to lie in a region larger than `largest`.
        let roomy = match self.largest {
            0 => empty,
            1 => beside(empty),
            2 => joints | beside(joints),
            _ => {
                let has_three = left & right & (up | down) | up & down & (left | right);
                // The joints that prove a region of four or more. Its other cells touch one.
                let trunk = joints & (beside(joints) | has_three);
                trunk | beside(trunk)
            }
        };
        empty & !roomy & self.judged != 0
    }
}
