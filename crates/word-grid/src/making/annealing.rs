//! Looks for the richest board by *simulated annealing*.
//!
//! A *run* starts from a random board and tries one small change after another: a new letter, or two
//! cells swapped. A change for the better is kept. So is one that loses a little, or else the run
//! would stop at the first board that no single change improves. How much may be lost is the
//! *temperature*, and it falls as the run goes on.
//!
//! A run often settles in a good family of boards that is not the best. So there are many runs, each
//! with its own seed, and the threads share them out. Nothing here is proved.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use backtracking_core::{LimitError, Limits, Random, Unproved, threads};

use crate::{Board, BoardMaker, Score, Solver};

/// What makes one board richer than another. The other measure breaks ties.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Richness {
    /// Its points.
    #[default]
    Points,
    /// Its number of words.
    Words,
}

impl Richness {
    fn of(self, score: Score) -> (u64, u64) {
        match self {
            Self::Points => (score.points, score.words),
            Self::Words => (score.words, score.points),
        }
    }
}

/// The boards of one run, times the square of the cells.
const RUN_LENGTH: u64 = 40;

/// The temperature at the start of a run and at its end, as a part of an average cell's worth.
const HOT: f64 = 0.5;
const COLD: f64 = 0.1;

/// The boards to try by default. On 4 by 4 that is 75 runs, of which about one in twelve finds the
/// record. A larger board gets fewer, since each takes far longer to score.
pub(super) fn usual_effort(cells: u64) -> u64 {
    (75 * RUN_LENGTH * cells * cells).min(200_000_000 / (cells * cells))
}

pub(super) type Rich = (Board, Score);

pub(super) struct Annealing<'a> {
    pub(super) maker: &'a BoardMaker<'a>,
    pub(super) by: Richness,
    /// The boards to try in all.
    pub(super) effort: u64,
    pub(super) tried: AtomicU64,
    pub(super) limits: &'a Limits,
}

/// What some runs came to.
type Outcome = (Option<Rich>, Result<(), LimitError>);

impl Annealing<'_> {
    pub(super) fn best(&self, first_seed: u64) -> Result<Rich, Unproved<Rich>> {
        let cells = self.maker.cells() as u64;
        let run_length = RUN_LENGTH * cells * cells;
        let mut best: Option<Rich> = None;
        let mut runs = 0..self.effort.div_ceil(run_length);
        // The runs go in rounds, so that even an endless effort stops soon after a limit.
        while !runs.is_empty() {
            let round: Vec<u64> = runs.by_ref().take(64 * threads::count()).collect();
            let run = |solver: &mut Solver<'_>, &number: &u64| -> Outcome {
                let length = run_length.min(self.effort - number * run_length);
                let mut best = None;
                let outcome =
                    self.run(length, solver, &mut Random::new(first_seed + number), &mut best);
                (best, outcome)
            };
            let mut stopped = Ok(());
            for (found, outcome) in threads::map(&round, || self.maker.solver(), run) {
                if let Some((board, score)) = found {
                    self.keep_if_better(&mut best, &board, score);
                }
                stopped = stopped.and(outcome);
            }
            if let Err(limit) = stopped {
                return Err(Unproved::new(limit, best));
            }
        }
        Ok(best.expect("the effort is at least one board"))
    }

    fn keep_if_better(&self, best: &mut Option<Rich>, board: &Board, score: Score) {
        if best.as_ref().is_none_or(|&(_, record)| self.by.of(score) > self.by.of(record)) {
            *best = Some((board.clone(), score));
        }
    }

    fn run(
        &self,
        length: u64,
        solver: &mut Solver<'_>,
        random: &mut Random,
        best: &mut Option<Rich>,
    ) -> Result<(), LimitError> {
        let mut board = self.maker.draw(random);
        let mut worth = 0.0;
        let mut meter = self.limits.meter();
        let cells = board.grid().cells().len() as f64;
        for step in 0..length {
            meter.tick()?;
            if step % 256 == 0 {
                let tried = self.tried.fetch_add(256.min(length - step), Relaxed);
                self.limits.report(tried, self.effort);
            }
            let changed = self.changed(&board, random);
            let score = solver.score(&changed, self.limits)?;
            self.keep_if_better(best, &changed, score);

            // One cell matters less on a larger board, so there the temperature is lower.
            let done = step as f64 / length as f64;
            let temperature = (HOT + (COLD - HOT) * done) / cells;
            let new_worth = self.by.of(score).0 as f64;
            if new_worth * (1.0 + temperature * luck(random)) >= worth {
                (board, worth) = (changed, new_worth);
            }
        }
        Ok(())
    }

    fn changed(&self, board: &Board, random: &mut Random) -> Board {
        let mut changed = board.clone();
        let cells = board.grid().cells().len();
        // Try a few times for a change that makes a difference.
        for _ in 0..8 {
            let (one, other) = (random.below(cells), random.below(cells));
            // Of five changes, two swap, one moves a letter and draws one in its place, and two draw.
            let kind = random.below(5);
            if kind < 3 {
                changed.0[other] = board.0[one].clone();
            }
            changed.0[one] =
                if kind < 2 { &board.0[other] } else { self.maker.alphabet.draw(random) }.clone();
            if changed != *board {
                break;
            }
        }
        changed
    }
}

/// A number that is mostly below 1, and half as likely to pass each further whole number. It takes
/// no logarithm, whose last digits differ between machines.
fn luck(random: &mut Random) -> f64 {
    // The low 20 bits are coins to toss until one comes up, and the high 10 are the fraction.
    let bits = random.below(1 << 30);
    f64::from((bits | 1 << 19).trailing_zeros()) + (bits >> 20) as f64 / 1024.0
}
