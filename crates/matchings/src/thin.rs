//! Counts the perfect matchings of a graph that lacks few edges, from the edges that it lacks.
//!
//! Take 6 vertices with every edge but 0–1, 2–3 and 4–5. All pairings number 5 · 3 · 1 = 15. Take
//! away those that hold a missing edge: there are 3 such edges, and each leaves 3 pairings of the
//! rest. Pairings with two missing edges were taken away twice, so add them back, and so on:
//!
//! ```text
//! 1 · 15 − 3 · 3 + 3 · 1 − 1 · 1 = 8
//! ```
//!
//! This is *inclusion and exclusion*. The first factors, 1, 3, 3 and 1, count the ways to pick 0,
//! 1, 2 and 3 missing edges that share no vertex. They come from a *sweep*: the missing edges are
//! searched as in `sparse/frontier.rs`, but a vertex may also stay alone. The second factors count
//! all pairings of the vertices that are left. If the graph has two sides and pairs only run
//! across, n pairs can be made in n! ways.
//!
//! **Cost:** O(2^W · V) sums of lists of big numbers, if the *missing* edges have the width W.

use backtracking_core::arithmetic::{number_bytes, product};
use backtracking_core::{BigUint, LimitError, Limits};
use rustc_hash::FxHashMap;

use crate::graph::Graph;
use crate::groups::connected_parts;
use crate::sparse::frontier::Slots;
use crate::sparse::order;

/// Past this many states no machine has the memory for a sweep.
const MOST_STATES: u64 = 100_000_000_000;

/// The missing edges, in parts that are each numbered in a narrow order.
pub(crate) struct Missing {
    parts: Vec<Graph>,
    vertices: usize,
    has_sides: bool,
    /// A rough upper bound on the states of the sweeps.
    pub(crate) states: f64,
}

/// For each number of edges from 0, the ways to pick so many.
type Ways = Vec<BigUint>;

impl Missing {
    /// With `has_sides`, the vertices are two equal sides, and `missing` has only edges across.
    pub(crate) fn new(
        missing: &Graph,
        has_sides: bool,
        limits: &Limits,
    ) -> Result<Self, LimitError> {
        let mut all =
            Self { parts: Vec::new(), vertices: missing.vertex_count(), has_sides, states: 0.0 };
        for vertices in connected_parts(missing).into_iter().filter(|part| part.len() > 1) {
            let part = missing.among(&vertices);
            let order = order::narrowest(&part, limits)?;
            all.states += order.states;
            all.parts.push(part.among(&order.vertices));
        }
        Ok(all)
    }

    pub(crate) fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        let mut ways = vec![BigUint::ONE];
        let most = usize::try_from(MOST_STATES).unwrap_or(usize::MAX);
        let too_many = || LimitError::size("states in a count by exceptions", most);
        let is_in_reach = |slots: &Slots| slots.fit_one_word() && self.states <= MOST_STATES as f64;
        for part in &self.parts {
            let slots = Slots::new(part).ok().filter(is_in_reach).ok_or_else(too_many)?;
            ways = sweep(part, &slots, ways, limits)?;
        }
        // With one pair more to make, there are this many times as many pairings.
        let factor = |pairs: usize| if self.has_sides { pairs } else { 2 * pairs - 1 };
        // Horner's rule takes out the factors that the terms share: the example becomes ((1 · 5 −
        // 3) · 3 + 3) · 1 − 1. A `BigUint` cannot be negative, so the terms that are added gather
        // in `sums[0]`, and those that are taken away in `sums[1]`.
        let mut sums = [BigUint::ZERO; 2];
        let mut pairs_left = self.vertices / 2;
        for (picked, ways) in ways.iter().enumerate() {
            limits.check()?;
            if picked > 0 {
                sums = sums.map(|sum| sum * factor(pairs_left));
                pairs_left -= 1;
            }
            sums[picked % 2] += ways;
        }
        let [added, taken_away] = sums;
        // Every term still lacks the pairings of the vertices that even the last one leaves.
        Ok((added - taken_away) * product((1..=pairs_left).map(factor), limits)?)
    }
}

/// The ways to pick edges from `part` and the parts before it, whose ways are `earlier`.
fn sweep(part: &Graph, slots: &Slots, earlier: Ways, limits: &Limits) -> Result<Ways, LimitError> {
    let bit = |vertex: usize| 1u64 << slots.of[vertex];
    // A state is the set of later vertices that are taken already.
    let mut states = FxHashMap::from_iter([(0, earlier)]);
    let mut memory = limits.reserve(0)?;
    let mut meter = limits.meter();
    for vertex in 0..part.vertex_count() {
        let mut next = FxHashMap::<u64, Ways>::default();
        let mut next_memory = limits.reserve(0)?;
        for (taken, ways) in states {
            meter.tick()?;
            let bytes = 64 + ways.iter().map(number_bytes).sum::<usize>();
            // Carry these ways over to `state`. Picking an edge moves each up the list by one.
            let mut add = |state: u64, more_edges: usize| {
                let sum = next.entry(state).or_default();
                let is_new = sum.is_empty();
                sum.resize(sum.len().max(ways.len() + more_edges), BigUint::ZERO);
                sum[more_edges..].iter_mut().zip(&ways).for_each(|(sum, ways)| *sum += ways);
                next_memory.grow(if is_new { bytes } else { 0 })
            };
            // The vertex picks no edge, since it is taken or stays alone. Its bit is cleared.
            add(taken & !bit(vertex), 0)?;
            // Or it takes a later neighbour, if neither of the two is taken.
            for &partner in part.later_neighbours(vertex) {
                if taken & (bit(vertex) | bit(partner)) == 0 {
                    add(taken | bit(partner), 1)?;
                }
            }
        }
        states = next;
        // The states of the last turn are gone, so give back their share of the memory limit.
        drop(std::mem::replace(&mut memory, next_memory));
    }
    Ok(states.remove(&0).expect("after the last turn no vertex is open"))
}
