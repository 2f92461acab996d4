//! Rounds in which as few meetings come again as a search can manage.
//!
//! 1. Find as many rounds with no repeat at all as a short search can.
//! 2. Add the others one at a time, each as cheap as can be found (see `ledger.rs`).
//! 3. Let `swaps.rs` work on all of them together. It keeps the best that it sees, so the rounds
//!    never get worse, and no two meet who may not.
//! 4. Put the rounds in order, each time taking the cheapest next. So the new meetings come first.

use backtracking_core::{LimitError, Limits, Random};
use itertools::Itertools;

use super::ledger::{Cost, Ledger};
use super::round::{Groups, Round, Wish};
use super::swaps::{Heed, Seating};
use super::{Outcome, Planner, Verdict};
use crate::edges::Edges;
use crate::graph::{Edge, GraphError, pairs_within};
use crate::heaviest;
use crate::relation::Relation;

/// Two who may not meet are worse than any number of repeats.
const FAULTS_IF_BARRED: i64 = 1 << 36;

/// The most edges, over all rounds, among which the cheapest pairs are found exactly.
const MOST_WEIGHED: u64 = 1_000_000;

/// The next round is chosen among so many.
const MOST_COMPARED: usize = 64;

/// A round, and the meetings in it that are not the first of their two vertices.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repeating {
    /// Its groups, in the order of [`Relation::groups`].
    pub groups: Groups,
    /// Those meetings, in the order of the groups.
    pub repeats: Vec<Edge>,
}

impl Relation {
    /// Like [`groups`](Self::groups), but two vertices may meet again, or after having `met` at
    /// some time. There are as few such repeats as a search of a few seconds finds. They are spread
    /// evenly over the pairs and the vertices, and the oldest meetings come again first.
    ///
    /// There is a reason in place of the rounds only if the edges allow not even one.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Panics
    /// If a pair names no vertex.
    ///
    /// # Examples
    /// ```
    /// use matchings::{Limits, Random, Relation, Wish};
    ///
    /// let met = [((0, 1), 5), ((0, 2), 3), ((0, 3), 4)];
    /// let rounds = Relation::complete(4)?.fewest_repeats(&Wish::new(1, 2), &met, &mut Random::new(1), &Limits::default())?;
    /// assert_eq!(rounds.unwrap()[0].repeats, [(0, 2)]);
    /// # Ok::<(), matchings::LimitError>(())
    /// ```
    pub fn fewest_repeats(
        &self,
        wish: &Wish,
        met: &[(Edge, usize)],
        random: &mut Random,
        limits: &Limits,
    ) -> Outcome<Repeating> {
        let count = self.vertex_count();
        let wish = &wish.among(count);
        let _memory = limits.reserve(wish.bytes(count).saturating_mul(2))?;
        let mut past = Ledger::new(self, FAULTS_IF_BARRED, wish.turns.clone());
        for &(pair, time) in met.iter().filter(|((one, other), _)| one != other) {
            past.remember(pair, time);
        }
        let now = met.iter().map(|&(_, time)| time + 1).max().unwrap_or(0);
        let unmet = self.clone().without(met.iter().map(|&(pair, _)| pair));
        let mut rounds = Planner { relation: &unmet, wish, random, limits }.most_new()?;
        drop(unmet);

        let mut planner = Planner { relation: self, wish, random, limits };
        let steps = steps(count, wish.amount);
        let (mut ledger, mut next) = (past.clone(), Wish { amount: 1, ..wish.clone() });
        for round in 0..wish.amount {
            if round == rounds.len() {
                let start = match self.groups(&next, planner.random, limits)? {
                    Ok(one) => one,
                    Err(reason) => return Ok(Err(reason)),
                };
                let is_weighed =
                    wish.size == 2 && self.edge_count() * wish.amount as u64 <= MOST_WEIGHED;
                rounds.extend(match is_weighed {
                    true => vec![planner.cheapest_pairs(&ledger, Round::of(start.concat()).odd)?],
                    false => planner.improved(&ledger, start, steps / wish.amount as u64)?,
                });
            }
            let groups = enter(&mut ledger, wish, rounds[round].clone(), now + round).groups;
            let odd = groups.last().filter(|_| wish.odd.is_some());
            odd.into_iter().flatten().for_each(|&vertex| next.turns[vertex] += 1);
        }
        let mut rounds = planner.improved(&past, rounds, steps)?;

        let mut in_order = Vec::new();
        rounds.reverse();
        while !rounds.is_empty() {
            limits.check()?;
            let soon = (0..rounds.len()).rev().take(MOST_COMPARED);
            let cheapest = soon.min_by_key(|&round| price(&past, &rounds[round])).unwrap_or(0);
            in_order.push(enter(&mut past, wish, rounds.remove(cheapest), now + in_order.len()));
        }
        Ok(Ok(in_order))
    }
}

impl Planner<'_> {
    /// As many of the wished rounds as are soon found, by a binary search that starts with all.
    fn most_new(self) -> Result<Vec<Groups>, LimitError> {
        let Self { relation, wish, random, limits } = self;
        let (mut rounds, mut most, mut tried) = (Vec::new(), wish.amount, wish.clone());
        while tried.amount > rounds.len() {
            let share = if tried.amount == wish.amount { 3 } else { 64 };
            let mut planner = Planner { relation, wish: &tried, random, limits };
            match planner.seek(steps(relation.vertex_count(), tried.amount) / share)? {
                Verdict::Found(found) => rounds = found,
                _ => most = tried.amount - 1,
            }
            tried.amount = rounds.len().midpoint(most + 1);
        }
        Ok(rounds.into_iter().map(|groups| wish.in_order(groups)).collect())
    }

    /// Lowers first the faults, and then the fines.
    fn improved(
        &mut self,
        ledger: &Ledger<'_>,
        mut rounds: Vec<Groups>,
        steps: u64,
    ) -> Result<Vec<Groups>, LimitError> {
        for heed in [Heed::Faults, Heed::Everything] {
            let seating = Seating::new(ledger.clone(), rounds, self.wish);
            (rounds, _) = seating.mend(heed, steps / 2, self.random, self.limits)?;
        }
        Ok(rounds)
    }

    /// The round with this `odd` group whose pairs cost the least. There must be one.
    fn cheapest_pairs(
        &mut self,
        ledger: &Ledger<'_>,
        odd: Vec<usize>,
    ) -> Result<Groups, LimitError> {
        // Numbering the vertices at random breaks ties at random.
        let count = self.relation.vertex_count();
        let number_of = self.random.distinct(count, count);
        let vertex_of = (0..count).sorted_by_key(|&vertex| number_of[vertex]).collect_vec();
        let edges =
            self.relation.edges().filter(|(one, other)| !odd.contains(one) && !odd.contains(other));
        let weighed = edges.map(|pair @ (one, other)| {
            let Cost { faults, fine } = ledger.price(pair);
            ((number_of[one], number_of[other]), -((i128::from(faults) << 90) + fine))
        });
        let pairs = match heaviest(count, &weighed.collect_vec(), self.limits) {
            Err(GraphError::Limit(limit)) => return Err(limit),
            pairs => pairs.expect("each edge names two vertices"),
        };
        let pairs = pairs.into_iter().map(|(one, other)| (vertex_of[one], vertex_of[other]));
        Ok(Round::new(pairs, odd).into_groups())
    }
}

/// A search among more seats gets more steps: up to a second's worth, and a few for each seat.
fn steps(vertices: usize, rounds: usize) -> u64 {
    let seats = vertices as u64 * rounds as u64;
    (200 * seats.min(300).pow(2)).max(100_000) + 100 * seats
}

fn meetings(groups: &Groups) -> impl Iterator<Item = Edge> {
    groups.iter().flat_map(|group| pairs_within(group))
}

fn price(ledger: &Ledger<'_>, groups: &Groups) -> Cost {
    let mut total = Cost::default();
    meetings(groups).for_each(|pair| total += ledger.price(pair));
    total
}

/// Enters a round that takes place at `time`.
fn enter(ledger: &mut Ledger<'_>, wish: &Wish, groups: Groups, time: usize) -> Repeating {
    let groups = wish.in_order(groups);
    let repeats = meetings(&groups).filter(|&pair| ledger.price(pair).faults > 0).collect();
    meetings(&groups).for_each(|pair| ledger.remember(pair, time));
    Repeating { groups, repeats }
}
