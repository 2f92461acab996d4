//! A uniform draw by luck: match blindly, and start over at the first pair that is no edge.
//!
//! A blind draw makes every pairing of the vertices equally likely, so it does the same for those
//! that survive. Among 74 vertices that each lack one edge, some 3 draws in 5 survive. On two sides
//! only pairs across are drawn, or hardly any draw would.
//!
//! **Cost:** the steps of a draw, divided by its chance. See [`expected_steps`].

use backtracking_core::{LimitError, Limits, Random};
use itertools::Itertools;

use crate::graph::Edge;

/// Luck has a fair chance if it is expected to take no more steps than this: a few seconds.
pub(crate) const FAIR_STEPS: f64 = 2e8;

/// Which vertices of a line a draw pairs.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    /// The first with the second, the third with the fourth, and so on.
    Neighbours,
    /// Each of the first half with one of the second.
    Sides,
    /// Each with the next, and the last with the first.
    Circle,
}

/// The vertices in the order in which a draw starts.
pub(crate) struct Urn {
    pub(crate) line: Vec<usize>,
    pub(crate) layout: Layout,
}

impl Urn {
    pub(crate) fn of_pairs(line: Vec<usize>, has_sides: bool) -> Self {
        Self { line, layout: if has_sides { Layout::Sides } else { Layout::Neighbours } }
    }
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

/// Uniformly random pairs that are all edges, or `None` if there were none within `most_steps`.
pub(crate) fn by_luck(
    is_edge: impl Fn(usize, usize) -> bool,
    urn: &Urn,
    most_steps: f64,
    random: &mut Random,
    limits: &Limits,
) -> Result<Option<Vec<Edge>>, LimitError> {
    let mut line = urn.line.clone();
    let pairs = if urn.layout == Layout::Circle { line.len() } else { line.len() / 2 };
    // Where the two vertices of each pair stand in the line.
    let places = |pair| match urn.layout {
        Layout::Neighbours => (2 * pair, 2 * pair + 1),
        Layout::Sides => (pair, pairs + pair),
        Layout::Circle => (pair, (pair + 1) % pairs),
    };
    let mut matched = 0;
    let mut meter = limits.meter();
    for _ in 0..most_steps as u64 {
        if matched == pairs {
            break;
        }
        meter.tick()?;
        // Draw the partner from those not matched yet, who stand at the partner's place or behind
        // it. That is fair in any order of the line, so starting over need not put the line back.
        let (own, partner) = places(matched);
        if partner > 0 {
            let drawn = partner + random.below(line.len() - partner);
            line.swap(partner, drawn);
        }
        matched = if is_edge(line[own], line[partner]) { matched + 1 } else { 0 };
    }
    let edges = (0..pairs).map(places).map(|(own, partner)| (line[own], line[partner]));
    Ok((matched == pairs).then(|| edges.collect_vec()))
}

/// Like [`by_luck`], for a draw that was expected to take no more than `effort` steps. The
/// expectation can be far out, so it is refused after several times as many.
pub(crate) fn with_effort(
    is_edge: impl Fn(usize, usize) -> bool,
    urn: &Urn,
    effort: f64,
    random: &mut Random,
    limits: &Limits,
) -> Result<Vec<Edge>, LimitError> {
    by_luck(is_edge, urn, 20.0 * effort, random, limits)?.ok_or_else(out_of_reach)
}

/// The refusal of a draw that no exact method can make.
pub(crate) fn out_of_reach() -> LimitError {
    LimitError::size("steps expected in a uniform draw", FAIR_STEPS as usize)
}
