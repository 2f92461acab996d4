//! Chooses the odd group of every round beforehand, so that the turns are spread evenly.
//!
//! Line the vertices up by how often they have had a turn, with ties in random order, and take the
//! first group whose absence leaves a perfect matching. Choosing all groups first matters for trios:
//! the last three to be due must not meet in a pair before their turn comes.

use backtracking_core::{LimitError, Limits, Random};
use itertools::Itertools;

use super::round::{Odd, pairs_within};
use super::unused::Unused;
use crate::edges::Edges;
use crate::graph::ordered;
use crate::relation::Relation;

pub(super) struct Plan<'a> {
    /// The odd group of each round.
    pub(super) groups: Vec<Vec<usize>>,
    /// Without the pairs in those groups.
    pub(super) unused: Unused<'a>,
    /// How many more past turns the chosen vertices had than those with the fewest, over all
    /// rounds. It is 0 if every group went to those who were most due.
    pub(super) unfairness: usize,
}

/// `None` if some round found no group. For one round, that proves that there is none.
/// `turns` has the past turns of each vertex, and `noise` is how many may be overlooked.
pub(super) fn plan<'a>(
    relation: &'a Relation,
    (amount, odd): (usize, Odd),
    mut turns: Vec<usize>,
    noise: usize,
    random: &mut Random,
    limits: &Limits,
) -> Result<Option<Plan<'a>>, LimitError> {
    let count = relation.vertex_count();
    let mut plan = Plan { groups: Vec::new(), unused: Unused::new(relation), unfairness: 0 };
    // The edges that each vertex has beyond those that it needs. A bye saves one; a trio takes one.
    let mut spare =
        (0..count).map(|vertex| relation.degree(vertex) as isize - amount as isize).collect_vec();
    for _ in 0..amount {
        // Shuffle the vertices, and keep those that can be in an odd group.
        let mut line = random.distinct(count, count);
        line.retain(|&vertex| match odd {
            Odd::Bye => relation.may_be_odd(vertex),
            // On two sides, a vertex of the larger one meets just one of the other in a trio too.
            Odd::Trio => {
                spare[vertex] > 0 || (relation.sides().is_some() && relation.may_be_odd(vertex))
            }
        });
        // `false` sorts first, so those with too few edges to do without a bye lead the line.
        line.sort_by_cached_key(|&vertex| {
            (spare[vertex] >= 0, turns[vertex] + random.below(noise + 1))
        });
        let Some(group) = first_group(&plan.unused, odd, &line, random, limits)? else {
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
    unused: &Unused<'_>,
    odd: Odd,
    line: &[usize],
    random: &mut Random,
    limits: &Limits,
) -> Result<Option<Vec<usize>>, LimitError> {
    let relation = unused.relation;
    let mut leaves_a_matching = |group: &[usize]| {
        let matched = 2 * unused.random_matching(group, random, limits)?.len();
        Ok::<_, LimitError>(matched + group.len() == relation.vertex_count())
    };
    let may_meet = |one, other| {
        relation.may_share_a_trio(one, other) && !unused.used.contains(&ordered((one, other)))
    };
    let mut meter = limits.meter();
    for (place, &first) in line.iter().enumerate() {
        limits.check()?;
        if odd == Odd::Bye {
            if leaves_a_matching(&[first])? {
                return Ok(Some(vec![first]));
            }
            continue;
        }
        let later =
            line[place + 1..].iter().copied().filter(|&other| may_meet(first, other)).collect_vec();
        for (place, &second) in later.iter().enumerate() {
            for &third in &later[place + 1..] {
                meter.tick()?;
                let trio = [first, second, third];
                if may_meet(second, third) && relation.is_trio(trio) && leaves_a_matching(&trio)? {
                    return Ok(Some(trio.to_vec()));
                }
            }
        }
    }
    Ok(None)
}
