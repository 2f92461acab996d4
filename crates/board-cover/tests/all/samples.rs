//! Samples of long boards, whose counts are too long to keep.

use std::ops::ControlFlow;

use board_cover::*;

use crate::support::named;

#[test]
fn batches_draw_what_single_draws_do_in_little_memory() {
    // Two regions, whose counts alone would take 2.5 MB.
    let board = Board::new(5, 4000, |row, _| row != 2).unwrap();
    let cover = BoardCover::new(board, named("domino")).unwrap();
    let limits = Limits::default().with_memory(1_600_000);
    let (mut in_batches, mut singly) = (Random::new(1), Random::new(1));
    let mut drawn = Vec::new();
    let keep_four = |tiling| {
        drawn.push(tiling);
        if drawn.len() == 4 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    assert_eq!(cover.samples(&mut in_batches, &limits, keep_four), Ok(ControlFlow::Break(())));
    for tiling in drawn {
        assert!(cover.sample(&mut singly, &limits) == Ok(Some(tiling)));
    }
    assert_eq!(in_batches.below(1 << 30), singly.below(1 << 30));
}
