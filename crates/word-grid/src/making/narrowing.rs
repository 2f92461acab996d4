//! Narrows the cells that the slots of one word can have, going along the word and back.
//!
//! Some cells are *free* for a slot: those that show its letter, and the empty ones if that letter
//! still lacks cells. Any other empty cell is *extra*, and uses up a spare one. For CART, with an R
//! still lacking:
//!
//! ```text
//! C A . T      With no spare cell, the R must lie between the A and the T.
//! . . . .      With one, it may lie anywhere beside the A, since a second T can follow it.
//! ```
//!
//! So the way forwards keeps a set of cells for each number of extras. It ignores that a path may
//! not cross itself, which makes it quick, and only ever leaves too many options.

use super::frame::{Cells, Frame};

/// With more spare cells than this, they are not worth counting.
pub(super) const MOST_COUNTED: usize = 5;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Options {
    pub(super) free: Cells,
    pub(super) extra: Cells,
}

impl Options {
    pub(super) fn all(self) -> Cells {
        self.free | self.extra
    }

    fn keep(&mut self, cells: Cells) {
        self.free &= cells;
        self.extra &= cells;
    }
}

/// Keeps the options that lie on a path with at most `spare` extras, which is no more than
/// [`MOST_COUNTED`]. The error is the first slot that no such path reaches.
pub(super) fn narrow(word: &mut [Options], spare: usize, frame: &Frame) -> Result<(), usize> {
    // For each number of extras, the cells that a path with at most so many can move on to.
    let mut within_reach = [frame.all; MOST_COUNTED + 1];
    for (slot, options) in word.iter_mut().enumerate() {
        // Go downwards, so that each number still sees the previous slot's set for one extra fewer.
        let mut reached = 0;
        for extras in (0..=spare).rev() {
            let by_an_extra = if extras > 0 { options.extra & within_reach[extras - 1] } else { 0 };
            let here = options.free & within_reach[extras] | by_an_extra;
            within_reach[extras] = frame.beside(here);
            reached |= here;
        }
        if reached == 0 {
            return Err(slot);
        }
        options.keep(reached);
    }
    // Backwards: a slot must also lie beside some option of the one after it.
    for slot in (1..word.len()).rev() {
        word[slot - 1].keep(frame.beside(word[slot].all()));
    }
    Ok(())
}
