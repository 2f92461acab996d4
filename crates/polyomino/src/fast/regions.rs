//! Treats parts of the board that do not touch as puzzles of their own.
//!
//! ```text
//! ...#...
//! ...#...
//! ```
//!
//! No piece can cross the wall, so any tiling of the left goes with any tiling of the right.
//! L-trominoes cover each side in 2 ways, and so the board in 2 · 2 = 4. The counts multiply, while
//! the work only adds up. Finding the regions looks at each cell once.

use std::mem::take;

use crate::board::Board;
use crate::flood::flood;
use crate::kind::Kind;

/// The groups of `cells` that can be tiled without regard to each other.
pub(crate) fn independent_parts(board: &Board, cells: &[usize], kinds: &[Kind]) -> Vec<Vec<usize>> {
    // A fixed supply ties the regions together: a copy that one uses, the others cannot.
    if kinds.iter().any(Kind::is_limited) {
        return vec![cells.to_vec()];
    }
    let mut parts = regions(board, cells);
    // A small region that has no tiling should be met before a large one takes its time.
    parts.sort_by_key(Vec::len);
    parts
}

/// Splits `cells` into the groups that hang together by their edges.
pub(crate) fn regions(board: &Board, cells: &[usize]) -> Vec<Vec<usize>> {
    let mut unseen = vec![false; board.grid().cells().len()];
    for &cell in cells {
        unseen[cell] = true;
    }
    // To `take` a flag tells whether it was set, and clears it.
    let mut regions = Vec::new();
    for &seed in cells {
        if take(&mut unseen[seed]) {
            let beside = |cell| board.space().beside(cell);
            regions.push(flood(&[seed], usize::MAX, beside, |cell| take(&mut unseen[cell])));
        }
    }
    regions
}
