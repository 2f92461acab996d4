//! Spots enclosed holes that are too small for any piece, in a whole window of cells at once.
//!
//! In a region of two or more cells, every cell has a neighbour. With three or more, every cell is
//! or touches a *joint*, which has two neighbours. With four or more, every joint touches another or
//! has three neighbours.

use crate::fast::layout::Layout;

pub(crate) struct Holes {
    /// The largest hole that is looked for, from 0 to 3 cells.
    largest: usize,
    stride: usize,
    /// Each size looks one row further, so the last rows of a window cannot be judged.
    judged: u64,
}

impl Holes {
    pub(crate) fn new(layout: &Layout<'_>) -> Self {
        let smallest_piece = layout
            .orientations
            .iter()
            .map(|orientation| orientation.offsets.len())
            .min()
            .unwrap_or(1);
        let largest = (smallest_piece - 1).min(3).min((64 / layout.stride).saturating_sub(1));
        Self {
            largest,
            stride: layout.stride.min(63),
            judged: u64::MAX >> (largest * layout.stride),
        }
    }

    #[inline(always)]
    pub(crate) fn any(&self, empty: u64) -> bool {
        let beside =
            |cells: u64| cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride;
        let (left, right, up, down) =
            (empty << 1, empty >> 1, empty << self.stride, empty >> self.stride);
        let joints = empty & (left & right | up & down | (left | right) & (up | down));
        let roomy = match self.largest {
            0 => empty,
            1 => beside(empty),
            2 => joints | beside(joints),
            _ => {
                let trunk = joints
                    & (beside(joints) | left & right & (up | down) | up & down & (left | right));
                trunk | beside(trunk)
            }
        };
        empty & !roomy & self.judged != 0
    }
}
