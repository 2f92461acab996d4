//! The deprecated names give what their successors give.

#![allow(deprecated)]

use std::ops::ControlFlow::Break;
use std::panic::{RefUnwindSafe, UnwindSafe};

use board_cover::*;

#[test]
fn a_puzzle_answers_as_a_board_cover() {
    let (board, pieces) = ("....\n....\n....", "D\n##\n\n#\n#");
    let old = Puzzle::new(Board::parse(board).unwrap(), Pieces::parse(pieces).unwrap()).unwrap();
    let new = BoardCover::new(board.parse().unwrap(), pieces.parse().unwrap()).unwrap();
    let (limits, shard) = (&Limits::default(), Shard::new(2, 2).unwrap());
    assert_eq!(old.board(), new.board());
    assert!(old.merged_pieces().eq([["D", "piece 2"]]));
    assert_eq!(old.count(shard, limits), new.count_shard(shard, limits));
    assert_eq!(old.visit(shard, limits, Break), new.visit(shard, limits, Break));
    assert_eq!(old.solve(limits), new.solve(limits));
    assert_eq!(old.pack(limits), new.pack(limits));
    assert_eq!(
        old.samples(&mut Random::new(1), limits, Break),
        new.samples(&mut Random::new(1), limits, Break)
    );
    assert_eq!(old.explain(9, limits).unwrap().steps(), new.explain(9, limits).unwrap().steps());
    assert_eq!(
        old.up_to_symmetry().count(Shard::WHOLE, limits),
        new.up_to_symmetry().count(limits)
    );
}

#[test]
fn a_puzzle_words_its_obstacle_and_keeps_its_auto_traits() {
    fn checked<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>(value: T) -> T {
        value
    }
    let square =
        checked(Puzzle::new(Board::rectangle(2, 2).unwrap(), Pieces::l_tromino()).unwrap());
    assert_eq!(
        square.obstacle().unwrap(),
        "the board's area is 4, which pieces of 3 cells cannot add up to"
    );
}
