//! A uniform draw by luck: match blindly, and start over at the first pair that is no edge.
//!
//! A blind draw makes every pairing of the vertices equally likely, so it does the same for those
//! that survive. Among 74 vertices that each lack one edge, some 3 draws in 5 survive. On two sides
//! only pairs across are drawn, or hardly any draw would.
//!
//! **Cost:** the steps of a draw, divided by its chance. See [`expected_steps`].

use backtracking_core::{LimitError, Limits, Random};
use itertools::Itertools;

use crate::edges::Edges;
use crate::graph::Edge;

/// Luck has a fair chance if it is expected to take no more steps than this: a few seconds.
pub(crate) const FAIR_STEPS: f64 = 2e8;

/// The vertices in the order in which a draw starts. With `has_sides`, one side is the first half.
pub(crate) struct Urn {
    pub(crate) line: Vec<usize>,
    pub(crate) has_sides: bool,
}

/// About how many pairs are drawn until a whole matching survives, as if all were independent. A
/// vertex's *degree* is its number of neighbours.
pub(crate) fn expected_steps(
    degrees: impl ExactSizeIterator<Item = usize>,
    has_sides: bool,
) -> f64 {
    let vertices = degrees.len() as f64;
    let candidates = if has_sides { vertices / 2.0 } else { vertices - 1.0 };
    // A vertex draws a neighbour with the chance degree / candidates. Adding logarithms multiplies
    // those chances. Each pair has two ends, so each end counts for half.
    let log_chance: f64 = degrees.map(|degree| (degree as f64 / candidates).ln() / 2.0).sum();
    // A draw has about `-log_chance` pairs that are no edge, and stops at the first of them.
    let steps_of_a_draw = vertices / 2.0 / (1.0 - log_chance);
    // It takes 1 / chance draws on average until one survives.
    steps_of_a_draw * (-log_chance).exp()
}

/// A uniformly random perfect matching, or `None` if there was none within `most_steps`.
pub(crate) fn by_luck(
    graph: &impl Edges,
    urn: &Urn,
    most_steps: u64,
    random: &mut Random,
    limits: &Limits,
) -> Result<Option<Vec<Edge>>, LimitError> {
    let mut line = urn.line.clone();
    let half = line.len() / 2;
    // Where the two vertices of each pair stand in the line.
    let places = |pair| if urn.has_sides { (pair, half + pair) } else { (2 * pair, 2 * pair + 1) };
    let mut matched = 0;
    let mut meter = limits.meter();
    for _ in 0..most_steps {
        if matched == half {
            break;
        }
        meter.tick()?;
        // Draw the partner from those not matched yet, who stand at the partner's place or behind
        // it. That is fair in any order of the line, so starting over need not put the line back.
        let (own, partner) = places(matched);
        let drawn = partner + random.below(line.len() - partner);
        line.swap(partner, drawn);
        matched = if graph.has_edge(line[own], line[partner]) { matched + 1 } else { 0 };
    }
    let edges = (0..half).map(places).map(|(own, partner)| (line[own], line[partner]));
    Ok((matched == half).then(|| edges.collect_vec()))
}
