//! The complete search for rounds, which alone can prove that there are none.
//!
//! It fills one group after another, and one round after another. The first vertex without a group
//! starts the next one, and later vertices that have met none of its members join it. Rounds can be
//! put in any order, so only the order is tried in which the first companions of vertex 0 ascend.
//! If no edge is missing, all first rounds are alike but for the names, so only one is tried.
//!
//! **Cost:** exponential, so it is given a budget of steps.

use std::cell::Cell;

use backtracking_core::{LimitError, Search, first};
use itertools::Itertools;

use super::unused::Unused;
use super::{NoRounds, Planner, Verdict};
use crate::edges::Edges;

pub(super) fn search(planner: &Planner<'_>, most_steps: u64) -> Result<Verdict, LimitError> {
    let Planner { relation, wish, limits, .. } = *planner;
    let count = relation.vertex_count();
    let sizes = wish.sizes(count).into_iter().sorted().dedup_with_count().collect_vec();
    let mut rounds = Rounds {
        unused: Unused::new(relation),
        is_first_round_fixed: relation.lacks_no_edge() && relation.sides().is_none(),
        sizes_left: vec![sizes; wish.amount],
        is_seated: vec![vec![false; count]; wish.amount],
        line: Vec::new(),
        starts: vec![0],
        steps_left: Cell::new(most_steps),
    };
    Ok(match first(&mut rounds, limits)? {
        Some(path) => {
            let groups = |round: &[Seat]| {
                let groups = round.split_inclusive(|seat| seat.is_last);
                groups.map(|group| group.iter().map(|seat| seat.vertex).collect()).collect()
            };
            Verdict::Found(path.chunks(count).map(groups).collect())
        }
        None if rounds.steps_left.get() == 0 => Verdict::OutOfSteps,
        None => Verdict::Impossible(NoRounds::Exhausted),
    })
}

/// A vertex joins the open group, and may be its last.
#[derive(Clone, Copy)]
struct Seat {
    vertex: usize,
    is_last: bool,
}

struct Rounds<'a> {
    unused: Unused<'a>,
    is_first_round_fixed: bool,
    /// For each round, how many groups of each size it still needs, and that size.
    sizes_left: Vec<Vec<(usize, usize)>>,
    /// For each round, whether each vertex has a group.
    is_seated: Vec<Vec<bool>>,
    /// The vertices in the order in which they were seated, and where each group starts in it.
    line: Vec<Seat>,
    starts: Vec<usize>,
    /// A `Cell` lets `allows` count down, although it has only `&self`. At 0 no choice is allowed,
    /// so the search backs all the way out.
    steps_left: Cell<u64>,
}

impl Rounds<'_> {
    fn round(&self) -> usize {
        self.line.len() / self.unused.vertex_count()
    }

    fn open_group(&self) -> &[Seat] {
        &self.line[self.starts[self.starts.len() - 1]..]
    }

    /// Whether `seat` keeps the first companions of vertex 0 in order. With a bye it is its own.
    fn is_in_order(&self, seat: Seat) -> bool {
        let count = self.unused.vertex_count();
        let companion =
            |at: usize| if self.line[at].is_last { 0 } else { self.line[at + 1].vertex };
        let is_companion = match self.line.len() % count {
            0 => seat.is_last,
            1 => !self.open_group().is_empty(),
            _ => false,
        };
        match self.round() {
            0 => !self.is_first_round_fixed || seat.vertex == self.line.len(),
            round => !is_companion || companion((round - 1) * count) <= seat.vertex,
        }
    }

    /// Seats a vertex in the open group, or unseats it, in all but `line` and `starts`.
    fn mark(&mut self, seat: Seat, is_seated: bool) {
        let (round, start) = (self.round(), self.starts[self.starts.len() - 1]);
        self.is_seated[round][seat.vertex] = is_seated;
        for member in &self.line[start..] {
            let pair = (member.vertex, seat.vertex);
            _ = if is_seated {
                self.unused.used.insert(pair)
            } else {
                self.unused.used.remove(&pair)
            };
        }
        let filled = self.line.len() - start + 1;
        for (left, _) in
            self.sizes_left[round].iter_mut().filter(|it| seat.is_last && it.1 == filled)
        {
            *left = if is_seated { *left - 1 } else { *left + 1 };
        }
    }
}

impl<'a> Search for Rounds<'a> {
    type Choice = Seat;

    fn choices(&self) -> impl Iterator<Item = Seat> + use<'a> {
        let relation = self.unused.relation;
        // The vertex that starts a group, or else any after its last member.
        let (mut range, mut of_neighbours) = (0..0, None);
        match self.open_group() {
            _ if self.is_solution() || self.steps_left.get() == 0 => {}
            [] => {
                // No vertex before the one that started the group before is free.
                let earlier = self.starts.iter().rev().nth(1).map_or(0, |&at| self.line[at].vertex);
                let seated = &self.is_seated[self.round()];
                let from = if seated[0] { earlier } else { 0 };
                let own = from + seated[from..].iter().take_while(|&&it| it).count();
                range = own..own + 1;
            }
            [.., last] if relation.is_listed() => {
                of_neighbours = Some(relation.neighbours_from(last.vertex, last.vertex));
            }
            [.., last] => range = last.vertex + 1..relation.vertex_count(),
        }
        let vertices = range.chain(of_neighbours.into_iter().flatten());
        vertices.flat_map(|vertex| [true, false].map(|is_last| Seat { vertex, is_last }))
    }

    fn allows(&self, seat @ Seat { vertex, is_last }: Seat) -> bool {
        self.steps_left.set(self.steps_left.get().saturating_sub(1));
        let (relation, open) = (self.unused.relation, self.open_group());
        // The round must need a group of just this size or, if the group goes on, of a larger one.
        let fits = |&(left, size): &(usize, usize)| {
            left > 0 && if is_last { size == open.len() + 1 } else { size > open.len() + 1 }
        };
        let is_new = |member: &Seat| {
            relation.may_meet(member.vertex, vertex)
                && !self.unused.used.contains(&(member.vertex, vertex))
        };
        self.steps_left.get() > 0
            && !self.is_seated[self.round()][vertex]
            && self.sizes_left[self.round()].iter().any(fits)
            && self.is_in_order(seat)
            && open.iter().all(is_new)
            && (!is_last || relation.has_its_sides(open.iter().chain([&seat]).map(|it| it.vertex)))
    }

    fn apply(&mut self, seat: Seat) {
        self.mark(seat, true);
        self.line.push(seat);
        self.starts.extend(seat.is_last.then_some(self.line.len()));
    }

    fn undo(&mut self, seat: Seat) {
        self.starts.pop_if(|_| seat.is_last);
        self.line.pop();
        self.mark(seat, false);
    }

    fn is_solution(&self) -> bool {
        self.round() == self.is_seated.len()
    }
}
