//! Branch and bound.

use rustc_hash::FxHashMap;

use crate::best::{Best, Outcome, Unproved};
use crate::walk::{Next, walk};
use crate::{Bounded, Keyed, Limits};

/// The cheapest solution, skipping every state whose lower bound cannot beat the best so far.
///
/// # Errors
/// If a limit is reached before the proof. The error holds the best solution so far.
pub fn minimize<S: Bounded>(search: &mut S, limits: &Limits) -> Outcome<S::Choice> {
    branch_and_bound(search, limits, |_| false)
}

/// Like [`minimize`], and also skips a state that was reached before at no greater cost.
///
/// States with equal keys must pay the same for the same further choices. The table of states is a
/// cache that takes at most half the memory budget.
///
/// # Errors
/// If a limit is reached before the proof. The error holds the best solution so far.
pub fn minimize_keyed<S: Bounded + Keyed>(search: &mut S, limits: &Limits) -> Outcome<S::Choice> {
    let mut cheapest = FxHashMap::default();
    let mut memory = limits.reserve(0)?;
    branch_and_bound(search, limits, |search| {
        if cheapest.len() == cheapest.capacity() {
            // While the map doubles, the old and the new one both exist.
            let bytes = (3 * cheapest.len() + 4) * (search.key_bytes() + 24);
            // Freeing millions of keys one by one would hold up the answer after a deadline.
            let slow_to_free = std::mem::needs_drop::<S::Key>() && cheapest.len() > 1 << 18;
            if slow_to_free || bytes > limits.memory() / 2 || memory.resize(bytes).is_err() {
                cheapest.clear();
            }
        }
        let known = cheapest.entry((search.level(), search.key())).or_insert(u64::MAX);
        let no_better = *known <= search.cost();
        *known = search.cost().min(*known);
        no_better
    })
}

fn branch_and_bound<S: Bounded>(
    search: &mut S,
    limits: &Limits,
    mut is_dominated: impl FnMut(&S) -> bool,
) -> Outcome<S::Choice> {
    let mut best: Option<Best<S::Choice>> = None;
    let walked = walk(search, limits, &mut |search: &S, path: &[S::Choice]| {
        let beats_best = |cost| best.as_ref().is_none_or(|best| cost < best.cost);
        // Bound: nothing below this state can cost less than its lower bound.
        if !beats_best(search.lower_bound()) || is_dominated(search) {
            return Next::Skip;
        }
        if search.is_solution() && beats_best(search.cost()) {
            best = Some(Best { cost: search.cost(), path: path.to_vec() });
        }
        Next::Descend
    });
    match walked {
        Ok(()) => Ok(best),
        Err(limit) => Err(Unproved::new(limit, best)),
    }
}
