//! Knuth's estimate of the size of a tree.

use crate::walk::undo_all;
use crate::{BigUint, LimitError, Limits, Random, Search};

/// Estimates the number of nodes, the root included, from random paths to the leaves.
///
/// A path that meets 3, then 2, then 4 choices speaks for a tree of 1 + 3 + 3·2 + 3·2·4 nodes. The
/// mean of such guesses is unbiased, but on a lopsided tree it can be far off. The same search
/// always gets the same estimate. In a tree so wide and deep that one random path would take too
/// long, it goes by the first path.
///
/// # Errors
/// If a limit of time or memory is reached, or the work is cancelled.
pub fn estimate_nodes<S: Search>(search: &mut S, limits: &Limits) -> Result<BigUint, LimitError> {
    const MOST_PROBES: u32 = 5_000;
    const ENOUGH_WORK: usize = 2_000_000;
    const MOST_WORK: usize = 50_000_000;
    let mut prober = Prober { most_work: MOST_WORK, ..Prober::new(limits) };
    let (mut sum, mut probes) = (BigUint::ZERO, 0);
    while probes < MOST_PROBES && prober.work < ENOUGH_WORK {
        let widths = prober.probe(search, usize::MAX)?;
        if prober.work > MOST_WORK {
            return nodes_of(&along_first_path(search, limits)?, limits);
        }
        sum += nodes_of(&widths, limits)?;
        probes += 1;
    }
    Ok((sum + probes / 2) / probes)
}

/// The nodes of a tree in which each node at depth `d` has `widths[d]` children.
fn nodes_of(widths: &[usize], limits: &Limits) -> Result<BigUint, LimitError> {
    /// The leaves, and the nodes above them. Working in halves keeps the big products few.
    fn split(widths: &[usize], limits: &Limits) -> Result<(BigUint, BigUint), LimitError> {
        if widths.len() <= 32 {
            let (mut leaves, mut above) = (BigUint::ONE, BigUint::ZERO);
            for &width in widths {
                above += &leaves;
                leaves *= width;
            }
            return Ok((leaves, above));
        }
        let (upper, lower) = widths.split_at(widths.len() / 2);
        let (upper_leaves, upper_above) = split(upper, limits)?;
        let (lower_leaves, lower_above) = split(lower, limits)?;
        limits.check()?;
        // A copy of the lower half hangs from each leaf of the upper half.
        Ok((&upper_leaves * lower_leaves, upper_above + upper_leaves * lower_above))
    }
    let (leaves, above) = split(widths, limits)?;
    Ok(leaves + above)
}

/// How many choices are on offer at each node of the first path that goes on. The others are not
/// looked at, so this is quick however wide the tree is.
fn along_first_path<S: Search>(search: &mut S, limits: &Limits) -> Result<Vec<usize>, LimitError> {
    let (mut path, mut widths) = (Vec::new(), Vec::new());
    let mut meter = limits.meter();
    let mut outcome = Ok(());
    'descent: loop {
        let choices = search.choices();
        let (at_least, at_most) = choices.size_hint();
        for choice in choices {
            outcome = meter.tick();
            if outcome.is_err() {
                break 'descent;
            }
            if search.allows(choice) {
                search.apply(choice);
                if search.is_solution() || search.choices().any(|next| search.allows(next)) {
                    path.push(choice);
                    widths.push(at_most.unwrap_or(at_least).max(1));
                    continue 'descent;
                }
                search.undo(choice);
            }
        }
        break;
    }
    undo_all(search, &path);
    outcome.map(|()| widths)
}

pub(crate) struct Prober<'a> {
    random: Random,
    limits: &'a Limits,
    /// The choices that have been looked at.
    pub(crate) work: usize,
    /// Past this work, a path is cut short.
    most_work: usize,
}

impl<'a> Prober<'a> {
    pub(crate) fn new(limits: &'a Limits) -> Self {
        Self { random: Random::new(0), limits, work: 0, most_work: usize::MAX }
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
        while outcome.is_ok() && path.len() < depth && self.work <= self.most_work {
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
