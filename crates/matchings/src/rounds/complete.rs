//! The complete search for rounds, which alone can prove that there are none.
//!
//! It fills one round after another. In each, the first vertex without a group picks one: a partner
//! that it has not met, or the round's odd group if that is still open. Rounds can be put in any
//! order, so only the order is tried in which the groups of vertex 0 ascend.
//!
//! **Cost:** exponential, so it is given a budget of steps.

use std::cell::Cell;

use backtracking_core::{LimitError, Limits, Search, first};
use itertools::Itertools;

use super::round::{Odd, Round, pairs_within};
use super::unused::Unused;
use crate::blossom::NONE;
use crate::edges::Edges;
use crate::relation::Relation;

pub(super) enum Verdict {
    Found(Vec<Round>),
    Impossible,
    OutOfSteps,
}

/// One, two or three vertices, ascending, and then `NONE`.
type Group = [usize; 3];

fn members(group: &Group) -> &[usize] {
    &group[..group.partition_point(|&vertex| vertex != NONE)]
}

pub(super) fn search(
    relation: &Relation,
    amount: usize,
    odd: Option<Odd>,
    most_steps: u64,
    limits: &Limits,
) -> Result<Verdict, LimitError> {
    let count = relation.vertex_count();
    let mut rounds = Rounds {
        unused: Unused::new(relation),
        odd,
        placed: vec![false; amount * count],
        next: 0,
        has_odd_group: vec![false; amount],
        groups_of_first: Vec::new(),
        steps_left: Cell::new(most_steps),
    };
    let Some(path) = first(&mut rounds, limits)? else {
        return Ok(if rounds.steps_left.get() == 0 {
            Verdict::OutOfSteps
        } else {
            Verdict::Impossible
        });
    };
    // Each round starts with the group of vertex 0.
    let round = |groups: &[Group]| {
        let (edges, odd): (Vec<_>, Vec<_>) =
            groups.iter().map(members).partition(|group| group.len() == 2);
        Round::new(edges.iter().map(|edge| (edge[0], edge[1])), odd.concat())
    };
    Ok(Verdict::Found(path.chunk_by(|_, later| later[0] != 0).map(round).collect()))
}

struct Rounds<'a> {
    unused: Unused<'a>,
    odd: Option<Odd>,
    /// For each round and then each vertex, whether it has a group.
    placed: Vec<bool>,
    /// The first of those that has none.
    next: usize,
    has_odd_group: Vec<bool>,
    /// The group of vertex 0 in each round that has started.
    groups_of_first: Vec<Group>,
    /// A `Cell` lets `allows` count down, although it has only `&self`. At 0 no choice is allowed,
    /// so the search backs all the way out.
    steps_left: Cell<u64>,
}

impl Rounds<'_> {
    fn mark(&mut self, round: usize, group: &Group, is_placed: bool) {
        for &vertex in members(group) {
            self.placed[round * self.unused.vertex_count() + vertex] = is_placed;
        }
        if members(group).len() != 2 {
            self.has_odd_group[round] = is_placed;
        }
    }

    fn round(&self) -> usize {
        self.next / self.unused.vertex_count()
    }
}

impl<'a> Search for Rounds<'a> {
    type Choice = Group;

    fn choices(&self) -> impl Iterator<Item = Group> + use<'a> {
        let (relation, count) = (self.unused.relation, self.unused.vertex_count());
        let own = self.next % count;
        let is_open = !self.is_solution() && self.steps_left.get() > 0;
        let odd = self.odd.filter(|_| is_open && !self.has_odd_group[self.round()]);

        // The choices are the pairs, then a bye, then the trios. Every earlier vertex has a group,
        // so only later ones are offered. A condition that is false empties its whole list.
        let pairs = relation.neighbours_from(own, own + 1).map(move |other| [own, other, NONE]);
        let bye = (odd == Some(Odd::Bye) && relation.may_be_odd(own)).then_some([own, NONE, NONE]);
        let fellows = (own + 1..count).take_while(move |_| odd == Some(Odd::Trio));
        let fellows = fellows.filter(|&other| relation.may_share_a_trio(own, other)).collect_vec();
        let trios = fellows
            .into_iter()
            .array_combinations()
            .map(move |[second, third]| [own, second, third]);
        pairs
            .take_while(move |_| is_open)
            .chain(bye)
            .chain(trios.filter(|&trio| relation.is_trio(trio)))
    }

    fn allows(&self, group: Group) -> bool {
        self.steps_left.set(self.steps_left.get().saturating_sub(1));
        let start = self.round() * self.unused.vertex_count();
        // Vertex 0 may have a bye more than once, so an equal group is in order too.
        let is_in_order =
            group[0] != 0 || self.groups_of_first.last().is_none_or(|last| *last <= group);
        self.steps_left.get() > 0
            && is_in_order
            && members(&group).iter().all(|&vertex| !self.placed[start + vertex])
            && pairs_within(members(&group)).all(|pair| !self.unused.used.contains(&pair))
    }

    fn apply(&mut self, group: Group) {
        self.mark(self.round(), &group, true);
        self.unused.used.extend(pairs_within(members(&group)));
        if group[0] == 0 {
            self.groups_of_first.push(group);
        }
        while self.placed.get(self.next) == Some(&true) {
            self.next += 1;
        }
    }

    fn undo(&mut self, group: Group) {
        // The latest round to have started is that of the latest group.
        let round = self.groups_of_first.len() - 1;
        self.next = round * self.unused.vertex_count() + group[0];
        self.mark(round, &group, false);
        for pair in pairs_within(members(&group)) {
            self.unused.used.remove(&pair);
        }
        if group[0] == 0 {
            self.groups_of_first.pop();
        }
    }

    fn is_solution(&self) -> bool {
        self.next == self.placed.len()
    }
}
