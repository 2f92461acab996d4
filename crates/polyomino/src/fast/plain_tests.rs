//! The plain recursion for any pieces, which the tests take as their oracle.

use crate::board::Board;
use crate::kind::Kind;
use crate::shape::plus;

/// The number of tilings.
pub(crate) fn count_plainly(board: &Board, kinds: &[Kind]) -> usize {
    count_from(board, kinds, board.grid().cells(), &mut vec![0; kinds.len()])
}

fn count_from(board: &Board, kinds: &[Kind], free: &[bool], used: &mut [usize]) -> usize {
    let Some(anchor) = free.iter().position(|&is_free| is_free) else {
        return kinds.iter().zip(used).all(|(kind, used)| *used >= kind.least()).into();
    };
    let space = board.space();
    let mut tilings = 0;
    for (index, kind) in kinds.iter().enumerate() {
        if used[index] == kind.most() || kind.is_bare() && !board.is_optional(anchor) {
            continue;
        }
        used[index] += 1;
        for shape in &kind.orientations {
            let mut rest = free.to_vec();
            let take = |&offset| {
                let cell = space.cell_at(plus(space.point(anchor), offset));
                cell.is_some_and(|cell| std::mem::take(&mut rest[cell]))
            };
            if shape.cells().iter().all(take) {
                tilings += count_from(board, kinds, &rest, used);
            }
        }
        used[index] -= 1;
    }
    tilings
}
