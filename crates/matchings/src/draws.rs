//! The count and the uniform draws of a [`Relation`], which is written out only if it must be.

use std::ops::ControlFlow;

use backtracking_core::{BigUint, LimitError, Limits, Random};
use itertools::Itertools;

use crate::edges::Edges;
use crate::graph::{Edge, ordered};
use crate::luck::{FAIR_STEPS, Urn, expected_steps, out_of_reach, with_effort};
use crate::method::{SMALL, is_too_wide};
use crate::relation::Relation;
use crate::sample::draw_perfect;
use crate::teams::Teams;
use crate::thin::Missing;
use crate::{count_perfect, dense, largest};

impl Relation {
    /// Like [`count_perfect`]. With few pairs ruled out, it works from those at any size.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn count_perfect(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        if let Some(teams) = Teams::for_a_count(self) {
            return teams.count(limits);
        }
        if self.is_listed() {
            return count_perfect(&self.listed, limits);
        }
        if !self.has_perfect(limits)? {
            return Ok(BigUint::ZERO);
        }
        let missing = self.missing()?;
        // Write the edges out if the graph is small, or lacks more edges than it has.
        if self.vertex_count() <= dense::MOST_VERTICES
            || missing.edges().count() as u64 > self.edge_count()
        {
            return count_perfect(&self.expanded()?, limits);
        }
        Missing::new(&missing, self.sides().is_some(), limits)?.count(limits)
    }

    /// Like [`sample_perfect`](crate::sample_perfect). It is quick at any size if a blind draw has
    /// a fair chance, and for up to 3,000 vertices if only teams are kept apart.
    ///
    /// # Errors
    /// If a limit is reached, or no exact method is within reach.
    pub fn sample_perfect<B>(
        &self,
        random: &mut Random,
        limits: &Limits,
        mut visitor: impl FnMut(Vec<Edge>) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        self.draw_perfect(f64::INFINITY, random, limits, &mut |edges, _| visitor(edges))
    }

    /// Like `sample_perfect`, but it lends `random` to the visitor, which may need to draw too. It
    /// refuses if a draw would take more than `effort` steps.
    pub(crate) fn draw_perfect<B>(
        &self,
        effort: f64,
        random: &mut Random,
        limits: &Limits,
        visitor: &mut dyn FnMut(Vec<Edge>, &mut Random) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        if !self.has_perfect(limits)? {
            return Ok(ControlFlow::Continue(()));
        }
        let (count, has_sides) = (self.vertex_count(), self.sides().is_some());
        let teams = Teams::for_a_draw(self, self, effort, limits)?;
        if teams.is_none() && self.is_listed() {
            return draw_perfect(&self.listed, effort, random, limits, visitor);
        }
        if teams.is_none() && (count <= SMALL || self.lucky_steps() > FAIR_STEPS.min(effort)) {
            // Where everyone has many neighbours, no order is narrow, so spare writing them out.
            if is_too_wide(self.degrees()) {
                return Err(out_of_reach());
            }
            let graph = self.expanded().map_err(|_| out_of_reach())?;
            return draw_perfect(&graph, effort, random, limits, visitor);
        }
        let is_edge = |one, other| self.has_edge(one, other);
        let urn = Urn::of_pairs((0..count).collect(), has_sides);
        loop {
            let drawn = match &teams {
                Some(teams) => teams.draw(is_edge, random, limits)?,
                None => with_effort(is_edge, &urn, effort, random, limits)?,
            };
            let edges = drawn.into_iter().map(ordered);
            if let ControlFlow::Break(value) = visitor(edges.sorted().collect(), random) {
                return Ok(ControlFlow::Break(value));
            }
        }
    }

    fn degrees(&self) -> impl ExactSizeIterator<Item = usize> {
        (0..self.vertex_count()).map(|vertex| self.degree(vertex))
    }

    /// About how many steps a blind draw of a perfect matching takes.
    pub(crate) fn lucky_steps(&self) -> f64 {
        expected_steps(self.degrees(), self.sides().is_some())
    }

    /// Whether there is a perfect matching.
    pub(crate) fn has_perfect(&self, limits: &Limits) -> Result<bool, LimitError> {
        let is_balanced = self.sides().is_none_or(|(first, second)| first == second);
        let is_even = self.vertex_count().is_multiple_of(2);
        Ok(is_balanced && is_even && 2 * largest(self, limits)?.len() == self.vertex_count())
    }
}
