//! Rolls boards on all threads, and keeps those that are rich enough.
//!
//! The boards come in numbered *batches*, each with a seed of its own, and are handed over in order
//! of batch. So it does not matter which thread rolls which, or how many are rolled ahead.

use std::ops::ControlFlow;

use backtracking_core::{LimitError, Limits, Random, threads};
use itertools::Itertools;

use crate::{Board, BoardMaker, Score, Solver};

/// The cells of all boards in a batch, which is a few milliseconds of work.
const CELLS_PER_BATCH: usize = 2048;

/// The most batches that a thread rolls ahead.
const BATCHES_AHEAD: usize = 32;

/// A number from which to count the seeds of batches or runs.
pub(super) fn first_seed(random: &mut Random) -> u64 {
    let mut half = || random.below(1 << 31) as u64;
    half() << 31 | half()
}

pub(super) fn visit_rich<B>(
    maker: &BoardMaker<'_>,
    least: Score,
    first_seed: u64,
    limits: &Limits,
    mut visitor: impl FnMut(Board) -> ControlFlow<B>,
) -> Result<B, LimitError> {
    let roll_batch = |solver: &mut Solver<'_>, &seed: &u64| {
        let mut random = Random::new(seed);
        let mut meter = limits.meter();
        let mut kept = Vec::new();
        let mut cells = 0;
        while cells < CELLS_PER_BATCH {
            meter.tick()?;
            let board = maker.roll(&mut random);
            cells += board.grid().cells().len();
            // With nothing asked of a board, it need not be scored.
            let score =
                if least == Score::default() { least } else { solver.score(&board, limits)? };
            if score.points >= least.points && score.words >= least.words {
                kept.push(board);
            }
        }
        Ok::<_, LimitError>(kept)
    };
    let mut seeds = first_seed..;
    // Often one board is all that is wanted, so start with one batch.
    let mut ahead = 1;
    loop {
        let seeds = seeds.by_ref().take(ahead).collect_vec();
        for batch in threads::map(&seeds, || maker.solver(), roll_batch) {
            for board in batch? {
                if let ControlFlow::Break(value) = visitor(board) {
                    return Ok(value);
                }
            }
        }
        ahead = (2 * ahead).min(BATCHES_AHEAD * threads::count());
    }
}
