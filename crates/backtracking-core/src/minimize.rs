//! Branch and bound for the lowest whole cost, and a table of the states that were reached more cheaply.

use rustc_hash::FxHashMap;

use crate::best::Outcome;
use crate::optimize::{branch_and_bound, optimize};
use crate::{Bounded, Keyed, Limits};

/// The cheapest solution, skipping every state whose lower bound cannot beat the best so far.
///
/// # Errors
/// If a limit is reached before the proof. The error holds the best solution so far.
pub fn minimize<S: Bounded>(search: &mut S, limits: &Limits) -> Outcome<S::Choice> {
    optimize(search, None, limits)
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
    branch_and_bound(search, None, limits, |search| {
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
