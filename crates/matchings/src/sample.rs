//! Uniformly random perfect matchings: draw one in each independent group, and put them together.
//!
//! - A complete group is shuffled, and cut into twos: 2 0 3 1 gives the edges 0–2 and 1–3.
//! - A sparse group is counted once, keeping the number of matchings below each state. A draw then
//!   walks down, and takes each choice with a chance in proportion to that number.
//! - A dense group first tries its luck, and only counts if that takes too long. One that is too
//!   large to count relies on `luck` alone.
//!
//! To draw by counting, say that a vertex has three neighbours, and that taking each leaves 3, 1 and
//! 2 matchings of the rest. Draw a *rank* below 6. Ranks 0 to 2 take the first neighbour, 3 the
//! second, and 4 and 5 the third. Rank 5 then goes on as rank 1 among the 2 matchings that are left.
//!
//! **Cost:** a draw is O(V) for V vertices in a complete group, and O(E) operations on big numbers
//! for E edges in a sparse one. In a dense group it is at worst about V counts.

use std::ops::ControlFlow;

use backtracking_core::{LimitError, Limits, Random, Ranking, Sampler};
use itertools::Itertools;

use crate::count::count_perfect;
use crate::dense;
use crate::graph::{Edge, Graph, ordered};
use crate::luck::{Urn, by_luck, with_effort};
use crate::method::{Group, Method, Purpose, plan};
use crate::sparse::frontier::{Frontier, WIDE};

/// Calls `visitor` with independent, uniformly random perfect matchings until it breaks. Each has
/// its edges in order. If there is no perfect matching, `visitor` is never called.
///
/// # Errors
/// If a limit is reached, [`MAX_FRONTIER`](crate::MAX_FRONTIER) among them.
///
/// # Examples
/// ```
/// use std::ops::ControlFlow;
/// use matchings::{Graph, Limits, Random, sample_perfect};
///
/// let square = Graph::new(4, [(0, 1), (1, 2), (2, 3), (3, 0)])?;
/// let first = sample_perfect(&square, &mut Random::new(1), &Limits::default(), ControlFlow::Break)?;
/// let edges = first.break_value().unwrap();
/// assert!(edges == [(0, 1), (2, 3)] || edges == [(0, 3), (1, 2)]);
/// # Ok::<(), matchings::GraphError>(())
/// ```
pub fn sample_perfect<B>(
    graph: &Graph,
    random: &mut Random,
    limits: &Limits,
    mut visitor: impl FnMut(Vec<Edge>) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, LimitError> {
    draw_perfect(graph, f64::INFINITY, random, limits, &mut |edges, _| visitor(edges))
}

/// Like [`sample_perfect`], but it lends `random` to the visitor, which may need to draw too. It
/// refuses if a draw would take more than `effort` steps.
pub(crate) fn draw_perfect<B>(
    graph: &Graph,
    effort: f64,
    random: &mut Random,
    limits: &Limits,
    visitor: &mut dyn FnMut(Vec<Edge>, &mut Random) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, LimitError> {
    let Some(groups) = plan(graph, Purpose::Draw(effort), limits)? else {
        return Ok(ControlFlow::Continue(()));
    };
    let mut drawers: Vec<Drawer<'_>> =
        groups.iter().map(|group| drawer(group, effort, limits)).try_collect()?;
    loop {
        limits.check()?;
        let mut edges = Vec::with_capacity(graph.vertex_count() / 2);
        for (group, draw) in groups.iter().zip(&mut drawers) {
            for (one, other) in draw(random)? {
                // Go back from the group's numbers to those of the whole graph.
                let one = group.vertices[one];
                let other = group.vertices[other];
                edges.push(ordered((one, other)));
            }
        }
        edges.sort_unstable();
        if let ControlFlow::Break(value) = visitor(edges, random) {
            return Ok(ControlFlow::Break(value));
        }
    }
}

/// Draws a perfect matching of one group each time that it is called.
type Drawer<'a> = Box<dyn FnMut(&mut Random) -> Result<Vec<Edge>, LimitError> + 'a>;

fn drawer<'a>(group: &'a Group, effort: f64, limits: &'a Limits) -> Result<Drawer<'a>, LimitError> {
    let graph = &group.graph;
    match &group.method {
        Method::Complete => Ok(Box::new(|random| {
            let shuffled = random.distinct(graph.vertex_count(), graph.vertex_count());
            Ok(shuffled.into_iter().tuples().collect())
        })),
        Method::Luck(urn) => Ok(Box::new(move |random| {
            with_effort(|one, other| graph.has_edge(one, other), urn, effort, random, limits)
        })),
        Method::Thin(_) => unreachable!("the missing edges are swept only for a count"),
        Method::Dense => Ok(Box::new(|random| match by_brief_luck(graph, random, limits)? {
            Some(edges) => Ok(edges),
            None => by_counting(graph, random, limits),
        })),
        Method::Sparse(slots) if slots.fit_one_word() => {
            sparse_drawer(Frontier::<1>::new(graph, slots), limits)
        }
        Method::Sparse(slots) => sparse_drawer(Frontier::<WIDE>::new(graph, slots), limits),
    }
}

fn sparse_drawer<'a, const WORDS: usize>(
    search: Frontier<'a, WORDS>,
    limits: &'a Limits,
) -> Result<Drawer<'a>, LimitError> {
    /// Keeping every count makes the draws quicker, which is worth this many bytes.
    const MOST_KEPT: u64 = 256 << 20;
    const HAS_ONE: &str = "the group has a perfect matching";
    // A `Ranking` may keep only some counts, and work the others out again for each draw. A
    // `Sampler` keeps them all. Change to that if some are not kept, and their bytes would fit.
    let mut ranking = Ranking::new(search.clone(), limits)?;
    let unkept = (ranking.recounted_states() as u64).saturating_mul(ranking.total().bits() / 8);
    if (1..=MOST_KEPT).contains(&unkept) {
        drop(ranking);
        let mut sampler = Sampler::new(search, limits)?;
        return Ok(Box::new(move |random| Ok(edges_of(sampler.sample(random).expect(HAS_ONE)))));
    }
    Ok(Box::new(move |random| {
        let rank = random.below_big(ranking.total()).expect(HAS_ONE);
        Ok(edges_of(ranking.paths(&[rank], limits)?.remove(0)))
    }))
}

/// A turn that passes is no edge.
fn edges_of(mut turns: Vec<Edge>) -> Vec<Edge> {
    turns.retain(|(vertex, partner)| vertex != partner);
    turns
}

/// With many edges luck succeeds long before a count would end. It gives up after the time of one.
/// Both ways are uniform, so falling back from one to the other is uniform too.
fn by_brief_luck(
    graph: &Graph,
    random: &mut Random,
    limits: &Limits,
) -> Result<Option<Vec<Edge>>, LimitError> {
    let urn = Urn::of_pairs((0..graph.vertex_count()).collect(), false);
    let most_steps = dense::cost_in_states(graph.vertex_count());
    by_luck(|one, other| graph.has_edge(one, other), &urn, most_steps, random, limits)
}

/// Draws a rank, and finds its matching one edge at a time by counting what each choice leaves.
fn by_counting(
    graph: &Graph,
    random: &mut Random,
    limits: &Limits,
) -> Result<Vec<Edge>, LimitError> {
    let total = dense::count(graph, limits)?;
    let mut rank = random.below_big(&total).expect("the group has a perfect matching");
    let mut unmatched = (0..graph.vertex_count()).collect_vec();
    let mut edges = Vec::new();
    while let Some(vertex) = unmatched.pop() {
        for &partner in graph.neighbours(vertex) {
            if !unmatched.contains(&partner) {
                continue;
            }
            let rest = unmatched.iter().copied().filter(|&other| other != partner).collect_vec();
            let ways = count_perfect(&graph.among(&rest), limits)?;
            if rank < ways {
                unmatched = rest;
                edges.push((vertex, partner));
                break;
            }
            // The rank lies past all the matchings that hold this edge.
            rank -= ways;
        }
    }
    Ok(edges)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plain;

    /// Graphs small enough to sample thousands of times seldom choose these methods by themselves.
    #[test]
    fn both_dense_samplers_are_uniform() {
        let graph = plain::graph(6, |one, other| one > 0 || other > 2);
        let (limits, mut random) = (Limits::default(), Random::new(5));
        for lucky in [true, false] {
            let draws = std::iter::repeat_with(|| match lucky {
                true => by_brief_luck(&graph, &mut random, &limits).unwrap(),
                false => Some(by_counting(&graph, &mut random, &limits).unwrap()),
            });
            let in_order = |edges| Graph::new(6, edges).unwrap().edges().collect_vec();
            let times = draws.flatten().take(2700).map(in_order).counts();
            assert_eq!(
                times.keys().cloned().sorted().collect_vec(),
                plain::perfect_matchings(&graph)
            );
            assert!(times.values().all(|times| (235..365).contains(times)), "{times:?}");
        }
    }
}
