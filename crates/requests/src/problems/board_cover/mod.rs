//! Tilings and packings.

mod answers;
pub mod lesson;
mod options;
mod remarks;
mod setup;

pub use answers::Placement;
use answers::Shown;
use backtracking_core::{BigUint, Shard};
pub(super) use options::Verb;
pub(crate) use remarks::advice;
pub use remarks::{ErrorKind, NoteKind};

use crate::answer::{NOTHING, counting};
use crate::options::outcome;
use crate::{Host, Note, Result};

impl Verb {
    pub(super) fn answer(&self, host: &mut dyn Host) -> Result {
        let limits = &host.limits();
        match self {
            Self::Count { input, classes } => {
                let (setup, shard) = (input.read(classes.unique, host)?, classes.sharding.shard);
                let count = setup.puzzle.count_shard(shard, limits)?;
                if count == BigUint::ZERO {
                    setup.tell_why_none(shard, host);
                }
                host.answer(&counting(&count))
            }
            Self::List { input, classes, cut, drawing } => {
                drawing.prepare(host)?;
                let (setup, shard) = (input.read(classes.unique, host)?, classes.sharding.shard);
                let mut countdown = cut.countdown();
                outcome(setup.puzzle.visit(shard, limits, |tiling| {
                    countdown.offer(|| host.answer(&Shown::OneOfMany(tiling)))
                })?)?;
                if countdown.saw_none() {
                    setup.tell_why_none(shard, host);
                }
                Ok(())
            }
            Self::Solve { input, drawing } => {
                drawing.prepare(host)?;
                let setup = input.read(false, host)?;
                if let Some(tiling) = setup.puzzle.solve(limits)? {
                    return host.answer(&Shown::Solution(tiling));
                }
                setup.tell_why_none(Shard::WHOLE, host);
                host.answer(&NOTHING)
            }
            Self::Sample { input, sampling, drawing } => {
                drawing.prepare(host)?;
                let setup = input.read(false, host)?;
                let mut countdown = sampling.countdown();
                outcome(setup.puzzle.samples(
                    &mut sampling.seed.random(host),
                    limits,
                    |tiling| countdown.offer(|| host.answer(&Shown::OneOfMany(tiling))),
                )?)?;
                if !countdown.saw_none() {
                    return Ok(());
                }
                setup.tell_why_none(Shard::WHOLE, host);
                host.answer(&NOTHING)
            }
            Self::Pack { input, drawing } => {
                drawing.prepare(host)?;
                let packing = input.read(false, host)?.puzzle.pack(limits).map_err(|unproved| {
                    if let Some(best) = unproved.best {
                        host.note(Note::of(NoteKind::BestPacking(best.pieces(), best.to_string())));
                    }
                    unproved.limit
                })?;
                host.answer(&Shown::Packing(packing))
            }
            Self::Explain { input, pack, explaining } => {
                let watching = explaining.prepare(host)?;
                let (puzzle, turning, flipping) =
                    (&input.read(false, host)?.puzzle, !input.no_rotate, !input.no_flip);
                let (lesson, steps) = match pack {
                    true => (lesson::packing(puzzle, turning, flipping), puzzle.packing_steps()),
                    false => (lesson::tilings(puzzle, turning, flipping), puzzle.steps()),
                };
                lesson.explain(&steps, watching, host)
            }
        }
    }
}
