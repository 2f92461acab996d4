//! Short ways to make a puzzle and to ask about it.

use polyomino::*;

pub(crate) fn count(puzzle: &Puzzle) -> BigUint {
    puzzle.count(&Limits::default()).unwrap()
}

pub(crate) fn rectangle(rows: usize, columns: usize, pieces: Pieces) -> Puzzle {
    Puzzle::new(Board::rectangle(rows, columns).unwrap(), pieces).unwrap()
}

pub(crate) fn named(name: &str) -> Pieces {
    Pieces::named(name).unwrap()
}
