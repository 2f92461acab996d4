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

use crate::board::Board;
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
    let mut regions = Vec::new();
    for &seed in cells {
        if unseen[seed] {
            regions.push(flood(board, seed, &mut unseen));
        }
    }
    regions
}

/// All unseen cells that can be walked to from `seed`, which comes first. They become seen.
fn flood(board: &Board, seed: usize, unseen: &mut [bool]) -> Vec<usize> {
    unseen[seed] = false;
    let mut region = vec![seed];
    // The region is its own queue: the cells from `next` on have neighbours still to look at.
    let mut next = 0;
    while next < region.len() {
        for neighbour in board.space().beside(region[next]) {
            if unseen[neighbour] {
                unseen[neighbour] = false;
                region.push(neighbour);
            }
        }
        next += 1;
    }
    region
}
