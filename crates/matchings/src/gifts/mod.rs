//! *Gifts*: each vertex gives to one neighbour, and gets from one.
//!
//! Give each of the V vertices v a *double*, V + v. The gifts are then a perfect matching of the
//! givers with the doubles. Following the gifts from any vertex leads round a *loop*.
//!
//! 1. `loops.rs` finds some random gifts whose loops are as they should be, or proves that there are none.
//! 2. If an exactly uniform draw is cheap, it takes their place. It is drawn again until its loops
//!    are right, which keeps it uniform among those that are.

mod long_loops;
mod loops;

use std::ops::ControlFlow;

use backtracking_core::{LimitError, Limits, Random};
use itertools::Itertools;
pub use loops::Loops;

use crate::edges::Edges;
use crate::graph::{Edge, Graph};
use crate::groups::connected_parts;
use crate::luck::{Layout, Urn, out_of_reach, with_effort};
use crate::method::SMALL;
use crate::relation::Relation;
use crate::rounds::unused::Unused;
use crate::teams::Teams;

/// A uniform draw is cheap if it is expected to take no more steps of luck than this: about a second.
const CHEAP_STEPS: f64 = 4e7;

const SOME: &str = "some gifts have been found";

/// Who gives to whom.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gifts {
    /// For each vertex, the neighbour that it gives to.
    pub receivers: Vec<usize>,
    /// Whether every possible result was equally likely.
    pub is_uniform: bool,
}

impl Relation {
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
        match self.gifts(&[], Loops::Any, random, limits)? {
            Some(gifts) if !gifts.is_uniform => Err(out_of_reach()),
            gifts => Ok(gifts.map(|gifts| gifts.receivers)),
        }
    }

    /// Random gifts with such `loops`, or `None` if there are none. The first vertex of each pair in
    /// `ruled_out` may not give to the second. They are exactly uniform wherever that is cheap.
    ///
    /// # Errors
    /// If a limit is reached. Among few edges, [`Loops`] can take exponential time.
    ///
    /// # Panics
    /// If a pair names no vertex.
    ///
    /// # Examples
    /// ```
    /// use matchings::{Limits, Loops, Random, Relation};
    ///
    /// let gifts = Relation::complete(3)?.gifts(&[(0, 1)], Loops::One, &mut Random::new(1), &Limits::default())?;
    /// assert_eq!(gifts.unwrap().receivers, [2, 0, 1]);
    /// # Ok::<(), matchings::LimitError>(())
    /// ```
    pub fn gifts(
        &self,
        ruled_out: &[Edge],
        loops: Loops,
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Option<Gifts>, LimitError> {
        let exchange =
            Exchange { relation: self, doubled: &self.doubled(ruled_out)?, loops, limits };
        // The numbers that the search uses up count as used only if its result is kept.
        let mut after_search = random.clone();
        let Some(some) = exchange.some(&mut after_search)? else {
            return Ok(None);
        };
        Ok(Some(match exchange.uniform(random) {
            Ok(receivers) => Gifts { receivers, is_uniform: true },
            Err(LimitError::Size { .. } | LimitError::Memory) => {
                *random = after_search;
                Gifts { receivers: some, is_uniform: false }
            }
            Err(limit) => return Err(limit),
        }))
    }

    /// The givers, the doubles, and an edge for each gift that may be given.
    fn doubled(&self, ruled_out: &[Edge]) -> Result<Self, LimitError> {
        let count = self.vertex_count();
        let both_ways = self
            .listed
            .edges()
            .flat_map(|(one, other)| [(one, count + other), (other, count + one)]);
        let doubled = if self.is_listed() {
            Graph::checked(2 * count, both_ways)?.into()
        } else {
            // A double is in the team of its vertex, so nobody gives to themselves. A side is a team too.
            let side = |vertex| self.sides().map(|(first, _)| vertex % count < first);
            let by_team =
                Self::across(count, count)?.apart(self.team.repeat(2).into_iter().map(Some))?;
            by_team.apart((0..2 * count).map(side))?.without(both_ways)
        };
        Ok(doubled.without(ruled_out.iter().map(|&(from, to)| (from, count + to))))
    }
}

/// The gifts that are wanted.
struct Exchange<'a> {
    relation: &'a Relation,
    /// The givers and the doubles.
    doubled: &'a Relation,
    loops: Loops,
    limits: &'a Limits,
}

impl Exchange<'_> {
    /// The receivers of some random gifts, if there are any.
    fn some(&self, random: &mut Random) -> Result<Option<Vec<usize>>, LimitError> {
        /// With more edges for each vertex, loops are easily joined.
        const FEW_EDGES: u64 = 4;
        let Self { relation, doubled, loops, limits } = *self;
        let count = relation.vertex_count();
        let is_in_parts = || relation.is_listed() && connected_parts(&relation.listed).len() > 1;
        if !doubled.has_perfect(limits)? || loops == Loops::One && is_in_parts() {
            return Ok(None);
        }
        let is_sparse = relation.is_listed() && relation.edge_count() <= FEW_EDGES * count as u64;
        let start = match loops != Loops::Any && count > 2 && is_sparse {
            true => long_loops::find(&relation.listed, random, limits)?,
            false => Some(Unused::new(doubled).random_matching(&[], random, limits)?),
        };
        start.map_or(Ok(None), |start| loops::find(doubled, start, loops, random, limits))
    }

    /// There must be some. It is a size limit if no exact method is cheap.
    fn uniform(&self, random: &mut Random) -> Result<Vec<usize>, LimitError> {
        let Self { relation, doubled, loops, limits } = *self;
        let count = relation.vertex_count();
        let may_give = |from, to| doubled.has_edge(from, count + to);
        // About one draw in e has no swap, and about e in V are one loop.
        let expected = match loops {
            Loops::Any => 1,
            Loops::NoSwaps => 3,
            Loops::One => count / 3 + 1,
        };
        let effort = CHEAP_STEPS / expected as f64;
        let mut tries_left = (30 * expected + 100).min(CHEAP_STEPS as usize / (5 * count + 1) + 1);
        let mut take = |gifts: Vec<Edge>| {
            let receivers = gifts.into_iter().sorted_unstable().map(|(_, to)| to).collect_vec();
            tries_left -= 1;
            match loops.allow(&receivers) {
                true => ControlFlow::Break(Ok(receivers)),
                false if tries_left == 0 => ControlFlow::Break(Err(out_of_reach())),
                false => ControlFlow::Continue(()),
            }
        };
        let teams = Teams::for_a_draw(relation, doubled, 5.0 * effort, limits)?;
        // Luck can draw one loop directly.
        let is_lucky =
            loops == Loops::One && 2 * count > SMALL && doubled.lucky_steps() <= CHEAP_STEPS;
        if teams.is_none() && !is_lucky && relation.sides().is_none() {
            let mut visitor = |edges: Vec<Edge>, _: &mut Random| {
                take(edges.into_iter().map(|(from, to)| (from, to - count)).collect())
            };
            let drawn = doubled.draw_perfect(effort, random, limits, &mut visitor)?;
            return drawn.break_value().expect(SOME);
        }
        let circle = Urn { line: (0..count).collect(), layout: Layout::Circle };
        loop {
            let gifts = match &teams {
                Some(teams) => teams.draw(may_give, random, limits)?,
                None if relation.sides().is_some() => self.there_and_back(effort, random)?,
                None => with_effort(may_give, &circle, CHEAP_STEPS, random, limits)?,
            };
            if let ControlFlow::Break(outcome) = take(gifts) {
                return outcome;
            }
        }
    }

    /// On two sides, the gifts there and the gifts back are two independent matchings.
    fn there_and_back(&self, effort: f64, random: &mut Random) -> Result<Vec<Edge>, LimitError> {
        let Self { relation, doubled, limits, .. } = *self;
        let (count, mut gifts) = (relation.vertex_count(), Vec::new());
        for is_there in [true, false] {
            // Two givers, or two doubles, may be listed too, as teammates.
            let gift = |(from, to): Edge| (from < count && to >= count).then(|| (from, to - count));
            let barred = doubled.listed.edges().filter_map(gift);
            let way = relation.clone().without(barred.filter(|(from, to)| (from < to) == is_there));
            let drawn =
                way.draw_perfect(effort, random, limits, &mut |it, _| ControlFlow::Break(it))?;
            let directed = |(one, other)| if is_there { (one, other) } else { (other, one) };
            gifts.extend(drawn.break_value().expect(SOME).into_iter().map(directed));
        }
        Ok(gifts)
    }
}
