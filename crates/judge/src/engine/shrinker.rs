//! The search for a smaller failure.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use crate::engine::tester::Tester;
use crate::engine::verdict::Failure;
use crate::engine::verdict::FailureKind::{Crashed, StackOverflow, TooMuchOutput, WrongOutput};
use crate::error::JudgeError;
use crate::origin::Origin;

/// A JVM takes about a second to start, so the effort is bounded. It is counted in these units.
const MOST_EFFORT: usize = 200 * RUN;
const RUN: usize = 20;
const RUN_PAST_A_LIMIT: usize = 40 * RUN;
/// Most blind cuts of a folder's input are invalid, and a program has to say so.
const INVALID_INPUT: usize = 1;

impl Tester<'_> {
    /// Finds a smaller input that fails in the same way.
    pub(crate) fn shrink(&mut self, failure: Failure) -> Result<Failure, JudgeError> {
        let failure = self.shortest_fresh_failure(failure)?;
        self.simplify(failure)
    }

    /// Tries fresh inputs from the shortest up, so the first that fails is the best of them.
    fn shortest_fresh_failure(&mut self, failure: Failure) -> Result<Failure, JudgeError> {
        let mut effort = 0;
        let fresh = self.rules.shorter_inputs(&failure.input, self.options.seed, self.limits)?;
        for (origin, input) in fresh {
            if effort >= MOST_EFFORT {
                break;
            }
            if let Some(shorter) = self.fails_alike(&failure, origin, input, &mut effort)? {
                return Ok(shorter);
            }
        }
        Ok(failure)
    }

    /// Takes any simpler input that fails in the same way, until none does. After a success it goes
    /// on from the same place in the list, since the bolder steps before it have just failed.
    fn simplify(&mut self, mut failure: Failure) -> Result<Failure, JudgeError> {
        let rules = self.rules;
        // Inputs can be megabytes long, so only a hash of each is kept.
        let hasher = RandomState::new();
        let mut tried = HashSet::from([hasher.hash_one(&failure.input)]);
        let mut effort = 0;
        let mut resume_at = 0;
        'smaller: loop {
            // Go once round the list of simpler inputs, from where the last success was.
            let current = failure.input.clone();
            let candidates = || rules.simpler(&current).enumerate();
            for (index, input) in candidates().skip(resume_at).chain(candidates().take(resume_at)) {
                if effort >= MOST_EFFORT {
                    break;
                }
                if !tried.insert(hasher.hash_one(&input)) {
                    continue;
                }
                let origin = failure.origin.clone();
                if let Some(smaller) = self.fails_alike(&failure, origin, input, &mut effort)? {
                    // While big cuts still work, they are worth trying again first.
                    let was_big_cut = 4 * smaller.input.len() < 3 * current.len();
                    resume_at = if was_big_cut { 0 } else { index };
                    failure = smaller;
                    continue 'smaller;
                }
            }
            // Nothing simpler fails, or the effort is used up.
            return Ok(failure);
        }
    }

    /// The failure on `input`, if it has the verdict of `known`. Another verdict is likely another bug.
    fn fails_alike(
        &mut self,
        known: &Failure,
        origin: Origin,
        input: String,
        effort: &mut usize,
    ) -> Result<Option<Failure>, JudgeError> {
        self.limits.report(*effort as u64, MOST_EFFORT as u64);
        // An input past the judge's limits proves nothing, since a solution may rely on them.
        if !self.rules.is_valid(&input, self.limits)? {
            *effort += INVALID_INPUT;
            return Ok(None);
        }
        let outcome = self.rules.solve(origin, input, self.limits).and_then(|case| {
            self.report.shrinking_runs += 1;
            self.attempt(&case)
        });
        let failure = match outcome {
            // A validator may let through what the reference cannot solve. That proves nothing either.
            Err(JudgeError::Folder(_)) => {
                *effort += RUN_PAST_A_LIMIT;
                return Ok(None);
            }
            other => other?,
        };
        *effort += match failure.as_ref().map(|failure| &failure.kind) {
            None | Some(WrongOutput | TooMuchOutput | Crashed { .. }) => RUN,
            // A deep recursion takes Python no time, and Java a second.
            Some(StackOverflow) => RUN_PAST_A_LIMIT / 4,
            Some(_) => RUN_PAST_A_LIMIT,
        };
        Ok(failure.filter(|failure| failure.verdict == known.verdict))
    }
}
