//! Björklund's count for dense graphs: 2^(V/2) steps for V vertices, and almost no memory.
//!
//! 1. Tie the vertices into *couples*: 0 with 1, 2 with 3, and so on, edge or no edge. A perfect
//!    matching and the ties together form cycles, which pass through every couple exactly once.
//! 2. Remove the couples one at a time, and let a *link* between two remaining vertices stand for
//!    all the ways from one to the other through removed couples (see `stage`). A link is a
//!    polynomial: the coefficient of xᵈ counts the ways that make d passes through couples.
//! 3. Nothing stops those ways from using one couple twice and another not at all. To forbid that,
//!    each would have to remember its set of couples. Instead, count all the ways with V/2 passes.
//! 4. Do so with each couple *allowed* or *forbidden*, and subtract the second count from the first.
//!    A way that misses the couple is in both, and cancels. What survives uses every couple, and
//!    with only V/2 passes it uses each once: it is a perfect matching.
//!
//! Take 6 vertices with all 15 edges, and remove the couples 4–5 and 2–3. All links are alike here.
//! `closed` counts the cycles that lie wholly among the removed couples. The last couple, 0–1, closes
//! its own cycle with its link, so two passes are left for the others:
//!
//! | Allowed | A link | `closed` | x² in their product | Sign |
//! | --- | --- | --- | --- | --- |
//! | both | 1 + 4x + 8x² + … | 1 + 2x + 3x² + … | 19 | + |
//! | only 4–5 | 1 + 2x | 1 + x | 2 | − |
//! | only 2–3 | 1 + 2x | 1 + x | 2 | − |
//! | neither | 1 | 1 | 0 | + |
//!
//! That makes 19 − 2 − 2 + 0 = 15 perfect matchings.
//!
//! Each number is kept as `Lanes`: its remainders by four primes, the `Moduli` (see `residues`). A count
//! that is too large for four primes takes another *round* with four others.
//!
//! **Cost:** O(2^(V/2) · V²) for each round of `residues`. Removing a couple multiplies polynomials
//! for every link, but nearly all removals happen at the bottom of the tree, where few links are
//! left. Each thread keeps one stage for each depth: O(V⁴) numbers.

mod polynomial;
mod residues;
mod stage;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use backtracking_core::{BigUint, LimitError, Limits, Meter, Reservation, threads};

use crate::graph::Graph;
use polynomial::MOST_DEGREE;
use residues::{Lanes, Moduli, add, reconstruct};
use stage::{Stage, contract};

pub(crate) const MOST_VERTICES: usize = 2 * MOST_DEGREE;

/// The time of a count, in the unit of one state of the sparse method.
pub(crate) fn cost_in_states(vertices: usize) -> f64 {
    if vertices > MOST_VERTICES {
        return f64::INFINITY;
    }
    (vertices as f64 / 2.0).exp2() * vertices as f64
}

/// The perfect matchings of an even number of vertices, from 2 to `MOST_VERTICES`.
pub(crate) fn count(graph: &Graph, limits: &Limits) -> Result<BigUint, LimitError> {
    let couples = graph.vertex_count() / 2;
    // Threads share the work: each task has its own decisions about the first few removals, spelled
    // by the bits of its number. Ten couples or more are left, to make a task worth its start.
    let fixed = couples.saturating_sub(10).min(8);
    let tasks = 1 << fixed;
    let done = AtomicU64::new(0);
    reconstruct(most_bits(graph), |moduli| {
        let task = |workspace: &mut Option<Workspace>, decisions: u64| {
            // A thread makes its stages for its first task, and uses them again for later ones.
            let workspace = match workspace {
                Some(workspace) => workspace,
                None => workspace.insert(Workspace::new(graph, limits)?),
            };
            let mut run = Run { couples, fixed, decisions, moduli, meter: limits.meter() };
            let sum = run.signed_sum(couples, &workspace.start, &mut workspace.later);
            limits.report(done.fetch_add(1, Relaxed) % tasks + 1, tasks);
            sum
        };
        Ok(threads::run(tasks, || None, task, add)?.unwrap_or_default())
    })
}

/// A number of bits that the count cannot exceed: the lesser of two bounds.
fn most_bits(graph: &Graph) -> f64 {
    let bits = |number: usize| (number as f64).log2();
    // No graph has more than the complete one: 1 · 3 · 5 · … · (V − 1).
    let if_complete: f64 = (1..graph.vertex_count()).step_by(2).map(bits).sum();
    // Nor more than the product of (degree!)^(1 / (2 · degree)) over its vertices (Kahn and Lovász).
    // One bit more covers any rounding.
    let mut by_degrees = 1.0;
    for vertex in 0..graph.vertex_count() {
        let degree = graph.neighbours(vertex).len();
        by_degrees += (1..=degree).map(|factor| bits(factor) / (2 * degree) as f64).sum::<f64>();
    }
    if_complete.min(by_degrees)
}

/// One thread's stages, one for each depth of the recursion, so that it never allocates.
struct Workspace {
    start: Stage,
    /// Room for the stages with one couple fewer, two fewer, and so on down to a single couple.
    later: Vec<Stage>,
    _memory: Reservation,
}

impl Workspace {
    fn new(graph: &Graph, limits: &Limits) -> Result<Self, LimitError> {
        let couples = graph.vertex_count() / 2;
        let memory = limits.reserve((1..=couples).map(Stage::bytes).sum())?;
        let later = (1..couples).rev().map(Stage::empty).collect();
        Ok(Self { start: Stage::start(graph), later, _memory: memory })
    }
}

/// One task.
struct Run<'a> {
    couples: usize,
    /// How many of the first removals are decided in advance.
    fixed: usize,
    /// A bit for each of those: 1 allows the couple, and 0 forbids it.
    decisions: u64,
    moduli: &'a Moduli,
    meter: Meter<'a>,
}

impl Run<'_> {
    /// The sum, with its signs, over all decisions about the first `left` couples of `stage`.
    /// `later` is room for the stages further down the recursion.
    fn signed_sum(
        &mut self,
        left: usize,
        stage: &Stage,
        later: &mut [Stage],
    ) -> Result<Lanes, LimitError> {
        let removed = self.couples - left;
        // Base case: the last couple has nothing to link, so all that it can do is close a cycle.
        let Some((next, deeper)) = later.split_first_mut() else {
            return Ok(stage.close_last_couple(removed, self.moduli));
        };
        self.meter.tick()?;
        // Bit number `removed` of `decisions` is about this couple. If that decision is fixed, the
        // other branch is left to another task.
        let is_ours = |bit: u64| removed >= self.fixed || self.decisions >> removed & 1 == bit;
        let forbid = is_ours(0);
        let allow = is_ours(1);

        // Forbid the couple: no way passes through it, so the other links stay as they are.
        let mut without = [0.0; 4];
        if forbid {
            without = self.signed_sum(left - 1, stage, deeper)?;
        }
        // Allow it: the other links gain the ways that pass through it.
        let mut with = [0.0; 4];
        if allow {
            contract(stage, 2 * left - 2, removed, self.moduli, next);
            with = self.signed_sum(left - 1, next, deeper)?;
        }
        // The difference is the ways that do use the couple.
        let minus_without = without.map(|lane| -lane);
        Ok(self.moduli.reduce::<false>(add(with, minus_without)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::plain;

    fn even_graphs() -> impl Strategy<Value = Graph> {
        plain::graphs((1..8usize).prop_map(|couples| 2 * couples), &[30, 60])
    }

    proptest! {
        #[test]
        fn agrees_with_trying_everything(graph in even_graphs()) {
            let expected = plain::perfect_matchings(&graph).len();
            prop_assert_eq!(count(&graph, &Limits::default())?, expected.into());
        }
    }

    #[test]
    #[ignore = "slow"]
    fn a_complete_graph_has_the_double_factorial() {
        // OEIS A001147
        let graph = plain::graph(30, |_, _| true);
        assert_eq!(count(&graph, &Limits::default()), Ok(6_190_283_353_629_375u64.into()));
    }
}
