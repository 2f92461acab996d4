//! The count and the uniform draws of a [`Relation`], which is written out only if it must be.

use std::ops::ControlFlow;

use backtracking_core::{BigUint, LimitError, Limits, Random};
use itertools::Itertools;

use crate::edges::Edges;
use crate::graph::{Edge, Graph, ordered};
use crate::luck::{FAIR_STEPS, Urn, by_luck, expected_steps};
use crate::method::{SMALL, out_of_reach};
use crate::relation::{Form, Relation};
use crate::sample::draw_perfect;
use crate::thin::Missing;
use crate::{count_perfect, dense, largest};

impl Relation {
    /// Like [`count_perfect`]. With few pairs ruled out, it works from those at any size.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn count_perfect(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        if self.is_listed() {
            return count_perfect(&self.listed, limits);
        }
        if !self.has_perfect(limits)? {
            return Ok(BigUint::ZERO);
        }
        let is_across = |&(one, other): &Edge| self.candidates(one).contains(&other);
        let missing = Graph::checked(self.vertex_count(), self.listed.edges().filter(is_across))?;
        // Write the edges out if the graph is small, or lacks more edges than it has.
        if self.vertex_count() <= dense::MOST_VERTICES
            || missing.edges().count() as u64 > self.edge_count()
        {
            return count_perfect(&self.expanded()?, limits);
        }
        Missing::new(&missing, self.sides().is_some(), limits)?.count(limits)
    }

    /// Like [`sample_perfect`](crate::sample_perfect). It is quick at any size if a blind draw has
    /// a fair chance.
    ///
    /// # Errors
    /// If a limit is reached, or no exact method is within reach.
    pub fn sample_perfect<B>(
        &self,
        random: &mut Random,
        limits: &Limits,
        mut visitor: impl FnMut(Vec<Edge>) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        self.draw_perfect(random, limits, &mut |edges, _| visitor(edges))
    }

    /// Like `sample_perfect`, but it lends `random` to the visitor, which may need to draw too.
    pub(crate) fn draw_perfect<B>(
        &self,
        random: &mut Random,
        limits: &Limits,
        visitor: &mut dyn FnMut(Vec<Edge>, &mut Random) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        if self.is_listed() {
            return draw_perfect(&self.listed, random, limits, visitor);
        }
        if !self.has_perfect(limits)? {
            return Ok(ControlFlow::Continue(()));
        }
        let (count, has_sides) = (self.vertex_count(), self.sides().is_some());
        let degrees = (0..count).map(|vertex| self.degree(vertex));
        if count <= SMALL || expected_steps(degrees, has_sides) > FAIR_STEPS {
            let graph = self.expanded().map_err(|_| out_of_reach())?;
            return draw_perfect(&graph, random, limits, visitor);
        }
        let urn = Urn { line: (0..count).collect(), has_sides };
        loop {
            let drawn = by_luck(self, &urn, u64::MAX, random, limits)?.expect("it never gives up");
            let edges = drawn.into_iter().map(ordered);
            if let ControlFlow::Break(value) = visitor(edges.sorted().collect(), random) {
                return Ok(ControlFlow::Break(value));
            }
        }
    }

    /// Sends each vertex to a neighbour, so that each is also sent to once. Every such assignment is
    /// equally likely. The result has the neighbour of each vertex, or is `None` if there is no way.
    ///
    /// # Errors
    /// As [`sample_perfect`](Self::sample_perfect).
    ///
    /// # Examples
    /// ```
    /// use matchings::{Limits, Random, Relation};
    ///
    /// let sent_to = Relation::complete(3)?.assign(&mut Random::new(1), &Limits::default())?.unwrap();
    /// assert!(sent_to == [1, 2, 0] || sent_to == [2, 0, 1]);
    /// # Ok::<(), matchings::LimitError>(())
    /// ```
    pub fn assign(
        &self,
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Option<Vec<usize>>, LimitError> {
        self.assign_except(&[], random, limits)
    }

    /// Like [`assign`](Self::assign), where the first vertex of each pair in `ruled_out` may not be
    /// sent to the second. The other direction stays open.
    ///
    /// # Errors
    /// As `assign`.
    ///
    /// # Panics
    /// If a pair names no vertex.
    pub fn assign_except(
        &self,
        ruled_out: &[Edge],
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Option<Vec<usize>>, LimitError> {
        let count = self.vertex_count();
        let mut draw = |relation: &Self| {
            Ok::<_, LimitError>(
                relation.sample_perfect(random, limits, ControlFlow::Break)?.break_value(),
            )
        };
        let mut sent_to = vec![0; count];
        if self.sides().is_some() {
            // The way there and the way back are two independent matchings.
            let [there, back] = [true, false].map(|is_there| {
                let own = ruled_out.iter().copied().filter(|(from, to)| (from < to) == is_there);
                self.clone().without(own)
            });
            let (Some(there), Some(back)) = (draw(&there)?, draw(&back)?) else { return Ok(None) };
            there.into_iter().for_each(|(one, other)| sent_to[one] = other);
            back.into_iter().for_each(|(one, other)| sent_to[other] = one);
            return Ok(Some(sent_to));
        }
        // Give each vertex v a double, `count + v`. An assignment is a perfect matching of the
        // senders with the doubles, in which nobody may take their own.
        let both_ways = self
            .listed
            .edges()
            .flat_map(|(one, other)| [(one, count + other), (other, count + one)]);
        let doubled: Self = match self.form {
            Form::Only => Graph::checked(2 * count, both_ways)?.into(),
            _ => Self::across(count, count)?
                .without(both_ways.chain((0..count).map(|own| (own, count + own)))),
        };
        let doubled = doubled.without(ruled_out.iter().map(|&(from, to)| (from, count + to)));
        let Some(edges) = draw(&doubled)? else { return Ok(None) };
        edges.into_iter().for_each(|(sender, double)| sent_to[sender] = double - count);
        Ok(Some(sent_to))
    }

    /// Whether there is a perfect matching.
    pub(crate) fn has_perfect(&self, limits: &Limits) -> Result<bool, LimitError> {
        let is_balanced = self.sides().is_none_or(|(first, second)| first == second);
        let is_even = self.vertex_count().is_multiple_of(2);
        Ok(is_balanced && is_even && 2 * largest(self, limits)?.len() == self.vertex_count())
    }
}
