//! Chooses the odd group of every round beforehand, so that the turns are spread evenly.
//!
//! Line the vertices up by how often they have had a turn, with ties in random order, and take the
//! first group whose absence leaves a perfect matching. Choosing all groups first matters for trios:
//! the last three to be due must not meet in a pair before their turn comes.

use backtracking_core::LimitError;
use itertools::Itertools;

use super::unused::Unused;
use super::{Odd, Planner};
use crate::edges::Edges;
use crate::graph::{ordered, pairs_within};

pub(super) struct Plan<'a> {
    /// The odd group of each round.
    pub(super) groups: Vec<Vec<usize>>,
    /// Without the pairs in those groups.
    pub(super) unused: Unused<'a>,
    /// How many more past turns the chosen vertices had than those with the fewest, over all
    /// rounds. It is 0 if every group went to those who were most due.
    unfairness: usize,
}

impl<'a> Planner<'a> {
    /// The fairest of several random plans, in which up to `noise` past turns of a vertex are
    /// overlooked. For one round, `None` proves that there is none.
    pub(super) fn fairest_plan(&mut self, noise: usize) -> Result<Option<Plan<'a>>, LimitError> {
        /// A small group has few even plans, and can afford to draw many.
        const SEATS_IN_ALL_PLANS: usize = 100_000;
        let Self { relation, wish, .. } = *self;
        let Some(odd) = wish.odd else {
            let groups = vec![Vec::new(); wish.amount];
            return Ok(Some(Plan { groups, unused: Unused::new(relation), unfairness: 0 }));
        };
        let mut best: Option<Plan<'_>> = None;
        for _ in 0..(SEATS_IN_ALL_PLANS / (wish.amount * relation.vertex_count())).clamp(4, 400) {
            let plan = self.plan(odd, noise)?;
            best = best.into_iter().chain(plan).min_by_key(|plan| plan.unfairness);
            // Stop if fairness is relaxed, if no plan can be fairer, or if no plan can exist.
            if noise > 0 || best.as_ref().map_or(wish.amount == 1, |plan| plan.unfairness == 0) {
                break;
            }
        }
        Ok(best)
    }

    /// `None` if some round found no group.
    fn plan(&mut self, odd: Odd, noise: usize) -> Result<Option<Plan<'a>>, LimitError> {
        let (relation, amount) = (self.relation, self.wish.amount);
        let (count, mut turns) = (relation.vertex_count(), self.wish.turns.clone());
        let mut plan = Plan { groups: Vec::new(), unused: Unused::new(relation), unfairness: 0 };
        // The edges that each vertex has beyond those that it needs. A bye saves one; a trio takes one.
        let degrees = (0..count).map(|vertex| relation.degree(vertex));
        let mut spare = degrees.map(|degree| degree as isize - amount as isize).collect_vec();
        for _ in 0..amount {
            // Shuffle the vertices, and keep those that can be in an odd group.
            let mut line = self.random.distinct(count, count);
            line.retain(|&vertex| match odd {
                Odd::Bye => relation.may_be_odd(vertex),
                // On two sides, a vertex of the larger one meets just one of the other in a trio too.
                Odd::Trio => {
                    spare[vertex] > 0 || (relation.sides().is_some() && relation.may_be_odd(vertex))
                }
            });
            // `false` sorts first, so those with too few edges to do without a bye lead the line.
            line.sort_by_cached_key(|&vertex| {
                (spare[vertex] >= 0, turns[vertex] + self.random.below(noise + 1))
            });
            let Some(group) = self.first_group(&plan.unused, &line)? else {
                return Ok(None);
            };

            // Compare each side's part of the group with the most due of that side.
            for is_odd in [true, false] {
                let turns_of = |vertices: &[usize]| {
                    let on_side =
                        vertices.iter().filter(|&&vertex| relation.may_be_odd(vertex) == is_odd);
                    on_side.map(|&vertex| turns[vertex]).sorted().collect_vec()
                };
                let pairs = turns_of(&group).into_iter().zip(turns_of(&line));
                plan.unfairness += pairs.map(|(taken, least)| taken - least).sum::<usize>();
            }
            for &vertex in &group {
                turns[vertex] += 1;
                spare[vertex] += if odd == Odd::Bye { 1 } else { -1 };
            }
            plan.unused.used.extend(pairs_within(&group));
            plan.groups.push(group);
        }
        Ok(Some(plan))
    }

    /// The earliest group in `line` that may meet, and without which the rest has a perfect matching.
    fn first_group(
        &mut self,
        unused: &Unused<'_>,
        line: &[usize],
    ) -> Result<Option<Vec<usize>>, LimitError> {
        let Self { relation, wish, limits, .. } = *self;
        let mut leaves_a_matching = |group: &[usize]| {
            let matched = 2 * unused.random_matching(group, self.random, limits)?.len();
            Ok::<_, LimitError>(matched + group.len() == relation.vertex_count())
        };
        let may_meet = |one, other| {
            relation.may_meet(one, other) && !unused.used.contains(&ordered((one, other)))
        };
        let mut meter = limits.meter();
        for (place, &first) in line.iter().enumerate() {
            limits.check()?;
            if wish.odd == Some(Odd::Bye) {
                if leaves_a_matching(&[first])? {
                    return Ok(Some(vec![first]));
                }
                continue;
            }
            let mut later = line[place + 1..].to_vec();
            later.retain(|&other| may_meet(first, other));
            for (place, &second) in later.iter().enumerate() {
                for &third in &later[place + 1..] {
                    meter.tick()?;
                    let trio = [first, second, third];
                    if may_meet(second, third)
                        && relation.is_trio(trio)
                        && leaves_a_matching(&trio)?
                    {
                        return Ok(Some(trio.to_vec()));
                    }
                }
            }
        }
        Ok(None)
    }
}
