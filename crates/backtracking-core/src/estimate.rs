//! Knuth's estimate of the size of a tree.

use crate::walk::undo_all;
use crate::{BigUint, LimitError, Limits, Random, Search};

/// Estimates the number of nodes, the root included, from random paths to the leaves.
///
/// A path that meets 3, then 2, then 4 choices speaks for a tree of 1 + 3 + 3·2 + 3·2·4 nodes. The
/// mean of such guesses is unbiased, but on a lopsided tree it can be far off. The same search
/// always gets the same estimate.
///
/// # Errors
/// If a limit of time or memory is reached, or the work is cancelled.
pub fn estimate_nodes<S: Search>(search: &mut S, limits: &Limits) -> Result<BigUint, LimitError> {
    const MOST_PROBES: u32 = 5_000;
    const ENOUGH_WORK: usize = 2_000_000;
    let mut prober = Prober::new(limits);
    let (mut sum, mut probes) = (BigUint::ZERO, 0);
    while probes < MOST_PROBES && prober.work < ENOUGH_WORK {
        let widths = prober.probe(search, usize::MAX)?;
        sum += widths.iter().rev().fold(BigUint::ONE, |below, &width| below * width + 1u32);
        probes += 1;
    }
    Ok((sum + probes / 2) / probes)
}

pub(crate) struct Prober<'a> {
    random: Random,
    limits: &'a Limits,
    /// The choices that have been looked at.
    pub(crate) work: usize,
}

impl<'a> Prober<'a> {
    pub(crate) fn new(limits: &'a Limits) -> Self {
        Self { random: Random::new(0), limits, work: 0 }
    }

    /// The number of choices at each node of a random path of at most `depth` steps.
    pub(crate) fn probe<S: Search>(
        &mut self,
        search: &mut S,
        depth: usize,
    ) -> Result<Vec<usize>, LimitError> {
        let (mut path, mut widths, mut allowed) = (Vec::new(), Vec::new(), Vec::new());
        let mut memory = self.limits.reserve(0)?;
        let mut outcome = self.limits.check();
        while outcome.is_ok() && path.len() < depth {
            allowed.clear();
            let offered = search.choices().inspect(|_| self.work += 1);
            allowed.extend(offered.filter(|&choice| search.allows(choice)));
            if allowed.is_empty() {
                break;
            }
            let choice = allowed[self.random.below(allowed.len())];
            search.apply(choice);
            path.push(choice);
            widths.push(allowed.len());
            let bytes = path.capacity() * (size_of::<S::Choice>() + size_of::<usize>());
            outcome = self.limits.check().and_then(|()| memory.resize(bytes));
        }
        undo_all(search, &path);
        outcome.map(|()| widths)
    }
}
