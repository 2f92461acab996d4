//! Chooses how to count or sample each independent group of vertices.

use std::ops::ControlFlow;

use backtracking_core::selection::product;
use backtracking_core::{BigUint, LimitError, Limits, Random, Sampler, count_by_level};
use itertools::Itertools;

use crate::dense;
use crate::graph::{Edge, Graph};
use crate::sparse::frontier::{Frontier, Slots, WIDE};
use crate::sparse::order;

enum Method {
    /// Everyone is everyone's neighbour.
    Complete,
    Dense,
    Frontier(Slots),
}

struct Group {
    /// The number in the whole graph of each vertex in this one.
    vertices: Vec<usize>,
    graph: Graph,
    method: Method,
}

/// `None` if there is no pairing.
fn groups(whole: &Graph, limits: &Limits) -> Result<Option<Vec<Group>>, LimitError> {
    if !crate::largest::grow(whole, limits)?.is_perfect() {
        return Ok(None);
    }
    let plan = |vertices: Vec<usize>| {
        let graph = whole.among(&vertices);
        if graph.edges().count() == vertices.len() * (vertices.len() - 1) / 2 {
            return Ok(Group { vertices, graph, method: Method::Complete });
        }
        let order = order::narrowest(&graph, limits)?;
        if dense::cost_in_states(vertices.len()) < order.states {
            return Ok(Group { vertices, graph, method: Method::Dense });
        }
        let graph = graph.among(&order.vertices);
        let vertices = order.vertices.iter().map(|&vertex| vertices[vertex]).collect();
        Ok(Group { vertices, method: Method::Frontier(Slots::new(&graph)?), graph })
    };
    crate::groups::independent_groups(whole).into_iter().map(plan).try_collect().map(Some)
}

pub fn count(whole: &Graph, limits: &Limits) -> Result<BigUint, LimitError> {
    let Some(groups) = groups(whole, limits)? else { return Ok(BigUint::ZERO) };
    let counts = groups.iter().map(|Group { graph, method, .. }| match method {
        Method::Complete => product((1..graph.vertex_count()).step_by(2), limits),
        Method::Dense => dense::count(graph, limits),
        Method::Frontier(slots) if slots.fit_one_word() => {
            count_by_level(&Frontier::<1>::new(graph, slots), limits)
        }
        Method::Frontier(slots) => count_by_level(&Frontier::<WIDE>::new(graph, slots), limits),
    });
    product(counts.collect::<Result<Vec<_>, _>>()?, limits)
}

type Draw<'a> = Box<dyn FnMut(&mut Random) -> Result<Vec<Edge>, LimitError> + 'a>;

pub fn samples<B>(
    whole: &Graph,
    random: &mut Random,
    limits: &Limits,
    mut visitor: impl FnMut(Vec<Edge>) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, LimitError> {
    let Some(groups) = groups(whole, limits)? else { return Ok(ControlFlow::Continue(())) };
    let mut draws: Vec<Draw<'_>> =
        groups.iter().map(|group| drawer(group, limits)).try_collect()?;
    loop {
        limits.check()?;
        let mut edges = Vec::new();
        for (group, draw) in groups.iter().zip(&mut draws) {
            let real = draw(random)?.into_iter().filter(|(one, other)| one != other);
            edges.extend(real.map(|(one, other)| (group.vertices[one], group.vertices[other])));
        }
        if let ControlFlow::Break(value) = visitor(edges) {
            return Ok(ControlFlow::Break(value));
        }
    }
}

fn drawer<'a>(
    Group { graph, method, .. }: &'a Group,
    limits: &'a Limits,
) -> Result<Draw<'a>, LimitError> {
    fn by_frontier<'a, const WORDS: usize>(
        search: Frontier<'a, WORDS>,
        limits: &Limits,
    ) -> Result<Draw<'a>, LimitError> {
        let mut sampler = Sampler::new(search, limits)?;
        Ok(Box::new(move |random| Ok(sampler.sample(random).expect("the group has a pairing"))))
    }
    match method {
        Method::Complete => Ok(Box::new(|random| {
            Ok(random
                .distinct(graph.vertex_count(), graph.vertex_count())
                .into_iter()
                .tuples()
                .collect())
        })),
        Method::Dense => Ok(Box::new(|random| match by_luck(graph, random, limits)? {
            Some(edges) => Ok(edges),
            None => by_counting(graph, random, limits),
        })),
        Method::Frontier(slots) if slots.fit_one_word() => {
            by_frontier(Frontier::<1>::new(graph, slots), limits)
        }
        Method::Frontier(slots) => by_frontier(Frontier::<WIDE>::new(graph, slots), limits),
    }
}

/// Pairs vertices blindly and starts over at the first strangers. Every pairing is equally likely to
/// survive, and among many neighbours one does long before a count would end.
fn by_luck(
    graph: &Graph,
    random: &mut Random,
    limits: &Limits,
) -> Result<Option<Vec<Edge>>, LimitError> {
    let (mut line, mut meter) = ((0..graph.vertex_count()).collect_vec(), limits.meter());
    let mut paired = 0;
    for _ in 0..dense::cost_in_states(line.len()) as u64 {
        meter.tick()?;
        let partner = paired + 1 + random.below(line.len() - paired - 1);
        line.swap(paired + 1, partner);
        paired = if graph.has_edge(line[paired], line[paired + 1]) { paired + 2 } else { 0 };
        if paired == line.len() {
            return Ok(Some(line.into_iter().tuples().collect()));
        }
    }
    Ok(None)
}

/// Draws a rank, and finds its pairing one edge at a time by counting what each choice leaves.
fn by_counting(
    graph: &Graph,
    random: &mut Random,
    limits: &Limits,
) -> Result<Vec<Edge>, LimitError> {
    let mut rank =
        random.below_big(&dense::count(graph, limits)?).expect("the group has a pairing");
    let (mut unpaired, mut edges) = ((0..graph.vertex_count()).collect_vec(), Vec::new());
    while let Some(vertex) = unpaired.pop() {
        for &neighbour in graph
            .neighbours(vertex)
            .iter()
            .filter(|neighbour| unpaired.contains(neighbour))
            .collect_vec()
        {
            let others = unpaired.iter().copied().filter(|&other| other != neighbour).collect_vec();
            let ways = count(&graph.among(&others), limits)?;
            if rank < ways {
                unpaired = others;
                edges.push((vertex, neighbour));
                break;
            }
            rank -= ways;
        }
    }
    Ok(edges)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Graphs small enough to sample thousands of times never choose these methods by themselves.
    #[test]
    fn both_dense_samplers_are_uniform() {
        let graph = crate::plain::graph(6, |one, other| one > 0 || other > 2);
        let (limits, mut random) = (Limits::default(), Random::new(5));
        for lucky in [true, false] {
            let draws = std::iter::repeat_with(|| match lucky {
                true => by_luck(&graph, &mut random, &limits).unwrap(),
                false => by_counting(&graph, &mut random, &limits).ok(),
            });
            let tidy = |edges: Vec<Edge>| Graph::new(6, edges).unwrap().edges().collect_vec();
            let times = draws.flatten().take(2700).map(tidy).counts();
            assert!(
                times.len() == 9 && times.values().all(|times| (235..365).contains(times)),
                "{times:?}"
            );
        }
    }
}
