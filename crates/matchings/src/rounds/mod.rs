//! Several perfect matchings that share no edge.
//!
//! No quick method is known that always settles this, so several are tried:
//!
//! 1. Counting edges proves most impossible requests impossible at once.
//! 2. If no edge is missing, `circle.rs` has a formula, unless trios or past turns get in its way.
//! 3. `climb.rs` finds the rounds for most possible requests, but proves nothing if it fails.
//! 4. `complete.rs` settles the rest, given time.
//!
//! The last two alternate, and whenever the complete search runs out of steps, both get twice as
//! many. A vertex has a *turn* each time that it is in an odd group, and `spread.rs` plans those.

mod circle;
mod climb;
mod complete;
mod odd;
mod round;
mod spread;
mod unused;

use backtracking_core::{LimitError, Limits, Random};
use complete::Verdict;
pub use round::{NoRounds, Odd, Round};
use spread::Plan;
use unused::Unused;

use crate::edges::Edges;
use crate::relation::Relation;

impl Relation {
    /// `amount` random rounds in which no two vertices meet twice, or why there are none. They are
    /// not uniformly random.
    ///
    /// The `odd` groups go to the vertices that have had the fewest, as far as the edges allow.
    /// `past` has each vertex's earlier turns, and may be empty.
    ///
    /// # Errors
    /// If a limit is reached. A hard request can take exponential time.
    ///
    /// # Examples
    /// ```
    /// use matchings::{Limits, Random, Relation};
    ///
    /// let rounds = |amount| Relation::complete(6)?.rounds(amount, None, &[], &mut Random::new(1), &Limits::default());
    /// assert_eq!(rounds(5)?.unwrap().len(), 5);
    /// assert!(rounds(6)?.is_err());
    /// # Ok::<(), matchings::LimitError>(())
    /// ```
    pub fn rounds(
        &self,
        amount: usize,
        odd: Option<Odd>,
        past: &[usize],
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Result<Vec<Round>, NoRounds>, LimitError> {
        const BYTES_PER_VERTEX: usize = 64;
        let count = self.vertex_count();
        let odd = odd.filter(|_| count % 2 == 1);
        if amount > 0
            && let Some(reason) = self.shortage(amount, odd, limits)?
        {
            return Ok(Err(reason));
        }
        let _memory = limits.reserve(amount.saturating_mul((count + 1) * BYTES_PER_VERTEX))?;
        if amount == 0 || count <= 1 {
            return Ok(Ok(vec![Round::new([], (0..count).collect()); amount]));
        }
        let turns: Vec<usize> =
            (0..count).map(|vertex| past.get(vertex).copied().unwrap_or(0)).collect();
        // On one side a vertex is among its own candidates, though it is not its own neighbour.
        let lacks_no_edge = (0..count).all(|vertex| {
            self.degree(vertex) + usize::from(self.sides().is_none())
                == self.candidates(vertex).len()
        });
        if lacks_no_edge && odd != Some(Odd::Trio) && turns.iter().all(|&turns| turns == 0) {
            return self.by_formula(amount, odd, random).map(Ok);
        }
        self.by_search(amount, odd, &turns, random, limits)
    }

    /// A reason that needs no search through rounds.
    fn shortage(
        &self,
        amount: usize,
        odd: Option<Odd>,
        limits: &Limits,
    ) -> Result<Option<NoRounds>, LimitError> {
        let count = self.vertex_count();
        let has_one = match odd {
            None => self.has_perfect(limits)?,
            Some(Odd::Trio) if count < 3 => false,
            Some(_) => self.with_stand_in()?.0.has_perfect(limits)?,
        };
        if !has_one {
            return Ok(Some(NoRounds::NotOne));
        }
        // Whoever gets no bye meets someone new in every round.
        let always_meets = |&vertex: &usize| odd != Some(Odd::Bye) || !self.may_be_odd(vertex);
        if let Some(vertex) =
            (0..count).filter(always_meets).find(|&vertex| self.degree(vertex) < amount)
        {
            return Ok(Some(NoRounds::FewNeighbours { vertex, neighbours: self.degree(vertex) }));
        }
        // A trio takes two edges more than the pair that it grows from, or one more across two sides.
        let more = if odd != Some(Odd::Trio) {
            0
        } else if self.sides().is_some() {
            1
        } else {
            2
        };
        let (edges, per_round) = (self.edge_count(), (count / 2 + more) as u64);
        Ok((per_round.saturating_mul(amount as u64) > edges)
            .then_some(NoRounds::FewEdges { edges, per_round }))
    }

    /// The rounds of a graph that lacks no edge.
    fn by_formula(
        &self,
        amount: usize,
        odd: Option<Odd>,
        random: &mut Random,
    ) -> Result<Vec<Round>, LimitError> {
        // The stand-in meets everyone once at most, so nobody has two byes.
        Ok(if odd.is_some() {
            let (even, stand_in) = self.with_stand_in()?;
            let rounds = circle::round_robin(&even, amount, random).into_iter();
            rounds.map(|edges| odd::without_stand_in(edges, stand_in)).collect()
        } else {
            let rounds = circle::round_robin(self, amount, random).into_iter();
            rounds.map(|edges| Round::new(edges, Vec::new())).collect()
        })
    }

    /// Plans the odd groups and climbs, again and again, with a complete search after every few
    /// tries.
    fn by_search(
        &self,
        amount: usize,
        odd: Option<Odd>,
        turns: &[usize],
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Result<Vec<Round>, NoRounds>, LimitError> {
        /// So many tries insist on the most even odd groups that can be planned.
        const STRICT_TRIES: usize = 24;
        /// The steps double after so many tries.
        const TRIES_PER_TURN: usize = 4;
        let mut steps = 1000 * (self.vertex_count() * amount) as u64;
        // What the complete search has found is kept here, while fairer rounds are still looked
        // for.
        let mut uneven = None;
        for tried in 0.. {
            // The fairest plans may all be impossible to fill, so later tries overlook a few turns.
            let noise = if tried < STRICT_TRIES { 0 } else { tried % 4 };
            let plan = match odd {
                Some(odd) => self.fairest_plan((amount, odd), turns, noise, random, limits)?,
                None => Some(Plan {
                    groups: vec![Vec::new(); amount],
                    unused: Unused::new(self),
                    unfairness: 0,
                }),
            };
            match plan {
                Some(plan) => {
                    if let Some(rounds) =
                        climb::fill(&plan.unused, plan.groups, steps, random, limits)?
                    {
                        return Ok(Ok(rounds));
                    }
                }
                // For a single round, the plan has tried every odd group.
                None if amount == 1 => return Ok(Err(NoRounds::NotOne)),
                None => {}
            }
            if tried % TRIES_PER_TURN == TRIES_PER_TURN - 1 && uneven.is_none() {
                match complete::search(self, amount, odd, steps, limits)? {
                    Verdict::Found(rounds) => uneven = Some(rounds),
                    Verdict::Impossible => break,
                    Verdict::OutOfSteps => steps = steps.saturating_mul(2),
                }
            }
            // The complete search pays no heed to fairness, so what it finds is the last resort.
            if let Some(rounds) = uneven.take_if(|_| odd.is_none() || tried >= 2 * STRICT_TRIES) {
                return Ok(Ok(rounds));
            }
        }
        Ok(Err(NoRounds::Exhausted))
    }

    /// The fairest of several random plans. `wanted` is the number of rounds and the kind of group.
    fn fairest_plan(
        &self,
        wanted: (usize, Odd),
        turns: &[usize],
        noise: usize,
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Option<Plan<'_>>, LimitError> {
        /// A small group has few even plans, and can afford to draw many.
        const SEATS_IN_ALL_PLANS: usize = 100_000;
        let plans = (SEATS_IN_ALL_PLANS / (wanted.0 * self.vertex_count())).clamp(4, 400);
        let mut best: Option<Plan<'_>> = None;
        for _ in 0..plans {
            let plan = spread::plan(self, wanted, turns.to_vec(), noise, random, limits)?;
            best = best.into_iter().chain(plan).min_by_key(|plan| plan.unfairness);
            // Stop if fairness is relaxed, if no plan can be fairer, or if no plan can exist.
            if noise > 0 || best.as_ref().map_or(wanted.0 == 1, |plan| plan.unfairness == 0) {
                break;
            }
        }
        Ok(best)
    }
}
