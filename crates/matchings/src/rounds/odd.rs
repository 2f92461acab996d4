//! Who may form the odd group, and a uniform draw of one round that has such a group.
//!
//! For a bye, add a *stand-in* vertex: whoever is matched with it stays alone. For a trio, draw a
//! round with a bye, and let the lone vertex join a random edge; if the three may not meet, start
//! over. Every round with a trio arises so from equally many rounds with a bye, so it is uniform too.

use std::ops::ControlFlow;

use backtracking_core::{LimitError, Limits, Random};

use super::round::{Odd, Round};
use crate::edges::Edges;
use crate::graph::{Edge, Graph, pairs_within};
use crate::relation::{Form, Relation};

impl Relation {
    /// Whether a vertex can be the one too many: any can, or on two sides those of the larger.
    pub(super) fn may_be_odd(&self, vertex: usize) -> bool {
        self.sides().is_none_or(|(first, second)| (vertex < first) == (first > second))
    }

    /// Whether two vertices may be in one group. Two of the larger side may, in a trio, unless that
    /// is ruled out.
    #[inline]
    pub(super) fn may_meet(&self, one: usize, other: usize) -> bool {
        let are_both_odd = self.sides().is_some() && self.may_be_odd(one) && self.may_be_odd(other);
        self.has_edge(one, other)
            || (are_both_odd
                && self.team[one] != self.team[other]
                && !self.listed.has_edge(one, other))
    }

    /// On two sides, whether just one of a group is on the smaller, or none of a bye.
    pub(super) fn has_its_sides(&self, group: impl Iterator<Item = usize> + Clone) -> bool {
        let on_smaller = group.clone().filter(|&vertex| !self.may_be_odd(vertex)).count();
        self.sides().is_none() || on_smaller == usize::from(group.count() > 1)
    }

    /// Whether the three may meet.
    pub(super) fn is_trio(&self, trio: [usize; 3]) -> bool {
        self.has_its_sides(trio.into_iter())
            && pairs_within(&trio).all(|(one, other)| self.may_meet(one, other))
    }

    /// This relation with a stand-in, and the stand-in's number. On two sides it joins the smaller
    /// one, and later vertices move up by one.
    pub(super) fn with_stand_in(&self) -> Result<(Self, usize), LimitError> {
        let count = self.vertex_count();
        let (stand_in, form) = match self.sides() {
            Some((first, second)) if first < second => (first, Form::AcrossBut(first + 1)),
            _ => (count, self.form),
        };
        let moved = |vertex: usize| vertex + usize::from(vertex >= stand_in);
        let listed = self.listed.edges().map(|(one, other)| (moved(one), moved(other)));
        // Where edges are listed, the stand-in needs its own. Otherwise it has them already.
        let to_everyone = (0..count).filter(|_| self.is_listed()).map(|vertex| (vertex, stand_in));
        let mut team = self.team.clone();
        team.insert(stand_in, count);
        Ok((Self::of(Graph::checked(count + 1, listed.chain(to_everyone))?, form, team), stand_in))
    }

    /// Calls `visitor` with independent, uniformly random rounds until it breaks. If there is none,
    /// it is never called.
    ///
    /// # Errors
    /// As [`sample_perfect`](Self::sample_perfect).
    pub fn sample_rounds<B>(
        &self,
        odd: Option<Odd>,
        random: &mut Random,
        limits: &Limits,
        mut visitor: impl FnMut(Round) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let Some(odd) = odd.filter(|_| self.vertex_count() % 2 == 1) else {
            return self
                .sample_perfect(random, limits, |edges| visitor(Round::new(edges, Vec::new())));
        };
        // Without this, the draws below could start over for ever.
        if self.rounds(1, Some(odd), &[], &mut Random::new(0), limits)?.is_err() {
            return Ok(ControlFlow::Continue(()));
        }
        let (even, stand_in) = self.with_stand_in()?;
        even.draw_perfect(f64::INFINITY, random, limits, &mut |edges, random| {
            let Round { mut edges, odd: mut group } = without_stand_in(edges, stand_in);
            if odd == Odd::Trio {
                let (one, other) = edges.swap_remove(random.below(edges.len()));
                if !self.is_trio([group[0], one, other]) {
                    return ControlFlow::Continue(());
                }
                group.extend([one, other]);
            }
            visitor(Round::new(edges, group))
        })
    }
}

/// The round with a bye that a perfect matching with the stand-in stands for.
pub(super) fn without_stand_in(matching: Vec<Edge>, stand_in: usize) -> Round {
    let back = |vertex: usize| vertex - usize::from(vertex > stand_in);
    let has_stand_in = |&(one, other): &Edge| one == stand_in || other == stand_in;
    let (byes, edges): (Vec<_>, Vec<_>) = matching.into_iter().partition(has_stand_in);
    // The sum of both ends, less the stand-in, is the other end.
    let alone = byes.into_iter().map(|(one, other)| back(one + other - stand_in)).collect();
    Round::new(edges.into_iter().map(|(one, other)| (back(one), back(other))), alone)
}
