//! Several rounds of groups in which no two vertices meet twice.
//!
//! No quick method is known that always settles this, so several are tried:
//!
//! 1. `shortage.rs` proves most impossible wishes impossible at once, by counting.
//! 2. For pairs where no edge is missing, `circle.rs` has a formula, unless trios or past turns get
//!    in its way.
//! 3. `swaps.rs` mends a random start. That grants most possible wishes, but proves nothing if it fails.
//! 4. `complete.rs` settles the rest, given time.
//!
//! The last two alternate, and whenever the complete search runs out of steps, both get twice as
//! many. A vertex has a *turn* each time that it is in an odd group, and `spread.rs` plans those.

mod circle;
mod complete;
mod fewest;
mod ledger;
mod odd;
mod round;
mod shortage;
mod spread;
mod swaps;
pub(crate) mod unused;

use backtracking_core::{LimitError, Limits, Random};
pub use fewest::Repeating;
use ledger::Ledger;
pub use round::{Groups, NoRounds, Odd, Round, Wish};
use spread::Plan;
use swaps::{Heed, Seating};
use unused::pair_ends;

use crate::edges::Edges;
use crate::relation::Relation;

/// The rounds or why there are none, unless a limit was reached.
type Outcome<T> = Result<Result<Vec<T>, NoRounds>, LimitError>;

enum Verdict {
    Found(Vec<Groups>),
    Impossible(NoRounds),
    OutOfSteps,
}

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
        let wish = Wish { odd, turns: past.to_vec(), ..Wish::new(amount, 2) };
        Ok(self.groups(&wish, random, limits)?.map(|all| all.into_iter().map(Round::of).collect()))
    }

    /// Like [`rounds`](Self::rounds), for groups of any size. Each group ascends, and so do the
    /// groups of a round, but those of another size than was wished come last.
    ///
    /// # Errors
    /// If a limit is reached. A hard wish can take exponential time.
    ///
    /// # Examples
    /// ```
    /// use matchings::{Limits, Random, Relation, Wish};
    ///
    /// let weeks = |amount| Relation::complete(9)?.groups(&Wish::new(amount, 3), &mut Random::new(1), &Limits::default());
    /// assert!(weeks(4)?.is_ok() && weeks(5)?.is_err());
    /// # Ok::<(), matchings::LimitError>(())
    /// ```
    pub fn groups(&self, wish: &Wish, random: &mut Random, limits: &Limits) -> Outcome<Groups> {
        let wish = &wish.among(self.vertex_count());
        let mut planner = Planner { relation: self, wish, random, limits };
        Ok(match planner.seek(u64::MAX)? {
            Verdict::Found(rounds) => Ok(rounds.into_iter().map(|it| wish.in_order(it)).collect()),
            Verdict::Impossible(reason) => Err(reason),
            Verdict::OutOfSteps => unreachable!("the steps have no end"),
        })
    }

    fn lacks_no_edge(&self) -> bool {
        // On one side a vertex is among its own candidates, though it is not its own neighbour.
        let own = usize::from(self.sides().is_none());
        (0..self.vertex_count()).all(|it| self.degree(it) + own == self.candidates(it).len())
    }
}

/// What every step of the search for rounds works with.
struct Planner<'a> {
    relation: &'a Relation,
    wish: &'a Wish,
    random: &'a mut Random,
    limits: &'a Limits,
}

impl Planner<'_> {
    /// Gives up once a single try would get more than `most_steps`.
    fn seek(&mut self, most_steps: u64) -> Result<Verdict, LimitError> {
        /// So many tries insist on the most even odd groups that can be planned.
        const STRICT_TRIES: usize = 24;
        /// The steps double after so many tries.
        const TRIES_PER_TURN: usize = 4;
        let Self { relation, wish, limits, .. } = *self;
        let count = relation.vertex_count();
        if wish.amount > 0
            && let Some(reason) = relation.shortage(wish, limits)?
        {
            return Ok(Verdict::Impossible(reason));
        }
        let _memory = limits.reserve(wish.bytes(count))?;
        if wish.amount == 0 || count <= 1 {
            return Ok(Verdict::Found(vec![vec![vec![0]; count]; wish.amount]));
        }
        let is_plain = wish.size == 2 && wish.odd != Some(Odd::Trio) && relation.lacks_no_edge();
        if is_plain && wish.turns.iter().all(|&turns| turns == 0) {
            return circle::rounds(self).map(Verdict::Found);
        }

        let mut steps = most_steps.min(1000 * count as u64 * wish.amount as u64);
        // What the complete search has found is kept here, while fairer rounds are looked for.
        let mut uneven = None;
        for tried in 0.. {
            // The fairest plans may all be impossible to fill, so later tries overlook a few turns.
            let noise = if tried < STRICT_TRIES { 0 } else { tried % 4 };
            if let Some(plan) = self.fairest_plan(noise)? {
                let start = self.start(plan)?;
                let seating =
                    Seating::new(Ledger::new(relation, 1, wish.turns.clone()), start, wish);
                if let (rounds, 0) = seating.mend(Heed::Faults, steps, self.random, limits)? {
                    return Ok(Verdict::Found(rounds));
                }
            } else if wish.amount == 1 {
                // For a single round, the plan has tried every odd group.
                return Ok(Verdict::Impossible(NoRounds::NotOne));
            }
            if tried % TRIES_PER_TURN == TRIES_PER_TURN - 1 && uneven.is_none() {
                match complete::search(self, steps)? {
                    Verdict::Found(rounds) => uneven = Some(rounds),
                    Verdict::OutOfSteps if steps < most_steps => steps = steps.saturating_mul(2),
                    verdict => return Ok(verdict),
                }
            }
            // The complete search pays no heed to fairness, so what it finds is the last resort.
            if let Some(rounds) =
                uneven.take_if(|_| wish.odd.is_none() || tried >= 2 * STRICT_TRIES)
            {
                return Ok(Verdict::Found(rounds));
            }
        }
        Ok(Verdict::OutOfSteps)
    }

    /// Random rounds around the planned odd groups, which may have faults.
    fn start(&mut self, mut plan: Plan<'_>) -> Result<Vec<Groups>, LimitError> {
        let count = self.relation.vertex_count();
        let mut rounds = Vec::new();
        for odd in plan.groups {
            self.limits.report(rounds.len() as u64, self.wish.amount as u64);
            if self.wish.size > 2 {
                let mut line = self.random.distinct(count, count).into_iter();
                let next_group = |size| line.by_ref().take(size).collect();
                rounds.push(self.wish.sizes(count).into_iter().map(next_group).collect());
                continue;
            }
            // Pairs can start better: with a matching of the edges that the earlier rounds left.
            let edges = plan.unused.random_matching(&odd, self.random, self.limits)?;
            plan.unused.used.extend(&edges);
            let mut is_left = vec![true; count];
            let seated = edges.iter().flat_map(|&(one, other)| [one, other]).chain(odd.clone());
            seated.for_each(|vertex| is_left[vertex] = false);
            let left_over = pair_ends((0..count).filter(|&vertex| is_left[vertex]));
            rounds.push(Round::new([edges, left_over].concat(), odd).into_groups());
        }
        Ok(rounds)
    }
}
