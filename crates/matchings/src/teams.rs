//! Counts and uniform draws where the vertices fall into teams, and any two of different teams may
//! be linked. Blind luck is hopeless here: among 300 in six teams, one draw of gifts in 10²⁴ survives.
//!
//! Take the teams one at a time. A vertex is *open* if its team has had its turn, but its partner
//! is in a later one. No two open vertices may be linked, so they are like one more team, and what
//! can still happen depends only on their number k. Let W(k) count the ways to go on.
//!
//! - **Drawing.** Of the next team's s members, a are linked with open vertices, in C(k, a) · s! /
//!   (s − a)! ways, and the others become open. Draw a with a chance in proportion to those ways
//!   times the W that follows, and then draw the vertices blindly.
//! - **Counting.** Let W(k, s) have a team of s come next. Add one vertex to it, and one to the open
//!   ones. Both can be linked with any vertex of a later team, in equally many ways. Otherwise the
//!   first takes one of the k, and the second one of the s. So for pairs
//!   W(k, s + 1) − k · W(k − 1, s) = W(k + 1, s) − s · W(k, s − 1).
//!
//! With gifts, each vertex has two ends. As many givers as receivers are open, and each of the two
//! kinds has its own a. The rule for W gets k² and s² in place of k and s, for a vertex whose two
//! ends are both linked like that, and 2k · W(k, s) and 2s · W(k, s) for one end.
//!
//! **Cost:** V²/4 steps on big numbers for V vertices, once, and about s² for each team in a draw.

use std::collections::BinaryHeap;

use backtracking_core::{BigUint, LimitError, Limits, Random, Reservation};
use itertools::{Itertools, iproduct};

use crate::edges::Edges;
use crate::graph::Edge;
use crate::luck::{FAIR_STEPS, out_of_reach};
use crate::method::SMALL;
use crate::relation::{Relation, members_of};

/// The counts for so many take a few seconds.
const MOST_VERTICES: usize = 3000;

/// What is drawn. Its value is the number of ends that each vertex has.
#[derive(Clone, Copy, PartialEq)]
enum Links {
    Pairs = 1,
    /// Each vertex gives to one, and gets from one.
    Gifts = 2,
}

pub(crate) struct Teams {
    members: Vec<Vec<usize>>,
    links: Links,
    /// For each number of teams that are still to come, and each k, a little more than W(k).
    bounds: Vec<Vec<Rounded>>,
    /// A draw is refused after so many.
    most_tries: usize,
    _memory: Option<Reservation>,
}

/// The first 64 bits of a number, and how many follow. Whole counts would take too much room.
type Rounded = (u64, u64);

impl Teams {
    /// The teams of a relation on one side. Without labels, vertices with the same neighbours are one.
    fn of(relation: &Relation, links: Links) -> Option<Self> {
        let count = relation.vertex_count();
        let is_in_range =
            (SMALL + 1..=MOST_VERTICES * links as usize).contains(&(count * links as usize));
        if !is_in_range || relation.sides().is_some() {
            return None;
        }
        let mut members = members_of(&relation.team);
        if members.len() == count {
            let first_twin = |vertex| {
                let first = (0..count).find(|&other| !relation.has_edge(vertex, other))?;
                (first < vertex && relation.around(first).eq(relation.around(vertex)))
                    .then_some(first)
            };
            members = members_of(&(0..count).map(|it| first_twin(it).unwrap_or(it)).collect_vec());
        }
        Some(Self { members, links, bounds: Vec::new(), most_tries: 0, _memory: None })
    }

    /// The teams, if they are all that `relation` rules out, and one is too large for `thin.rs`.
    pub(crate) fn for_a_count(relation: &Relation) -> Option<Self> {
        const MOST_SWEPT: usize = 12;
        let count = relation.vertex_count();
        let is_whole =
            |team: &Vec<usize>| team.iter().all(|&it| relation.degree(it) + team.len() == count);
        Self::of(relation, Links::Pairs)
            .filter(|it| it.members[0].len() > MOST_SWEPT && it.members.iter().all(is_whole))
    }

    /// The teams of `relation`, ready to draw, if that takes no more than `effort` steps and beats
    /// luck. `ends` has a vertex for each end of a link: for pairs it is `relation` itself.
    pub(crate) fn for_a_draw(
        relation: &Relation,
        ends: &Relation,
        effort: f64,
        limits: &Limits,
    ) -> Result<Option<Self>, LimitError> {
        let count = relation.vertex_count();
        let links = if ends.vertex_count() == count { Links::Pairs } else { Links::Gifts };
        let Some(mut teams) = Self::of(relation, links) else { return Ok(None) };
        // With a team of near half of all, luck is far worse than is expected.
        let is_needed = ends.lucky_steps() > 20.0 * (count * count) as f64
            || 4 * teams.members[0].len() > count;
        // A draw among the teams must also miss the other pairs that are ruled out.
        let (mut steps, mut chance) = (0, 1.0);
        for team in &teams.members {
            steps += team.len().pow(links as u32) / 2 + 30 * team.len() + count / 8;
            let chances =
                team.iter().map(|&it| ends.degree(it) as f64 / (count - team.len()) as f64);
            chance *= chances.product::<f64>().powf(f64::from(links as u8) / 2.0);
        }
        let tries = effort.min(FAIR_STEPS) / steps as f64;
        if !is_needed || tries * chance < 1.0 {
            return Ok(None);
        }
        teams.most_tries = (20.0 * tries) as usize;
        teams._memory =
            Some(limits.reserve(teams.members.len() * count * size_of::<Rounded>() / 4)?);
        // Each bound is its count times a factor that grows with every team. That more than makes up
        // for rounding down, so a bound is never less than the bounds that follow it add up to.
        let mut bounds = Vec::new();
        teams.for_each_count(limits, |counts| {
            let factor = (1u64 << 32) + bounds.len() as u64;
            bounds.push(counts.iter().map(|count| rounded(count * factor)).collect());
        })?;
        Ok(Some(Self { bounds, ..teams }))
    }

    pub(crate) fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        self.for_each_count(limits, |_| {})
    }

    /// Shows W for no team to come, for the last, for the last two, and so on. It returns the last W(0).
    fn for_each_count(
        &self,
        limits: &Limits,
        mut show: impl FnMut(&[BigUint]),
    ) -> Result<BigUint, LimitError> {
        let (count, ends) = (self.members.iter().map(Vec::len).sum::<usize>(), self.links as u32);
        let at = |row: &[BigUint], k: usize, times: usize| {
            row.get(k).map_or(BigUint::ZERO, |it| it * times)
        };
        let (mut row, mut added) = (vec![BigUint::ONE], 0);
        show(&row);
        for team in self.members.iter().rev() {
            let mut before = Vec::new();
            for s in 0..team.len() {
                limits.check()?;
                added += 1;
                limits.report(added as u64, count as u64);
                // More cannot be open than there are earlier vertices, or later ones to link them with.
                let next = (0..=added.min(count - added)).map(|k| {
                    let mut ways = at(&row, k.wrapping_sub(1), k.pow(ends));
                    ways += row.get(k + 1).unwrap_or(&BigUint::ZERO);
                    if self.links == Links::Gifts {
                        let with_one_end = at(&row, k, 2 * k.abs_diff(s));
                        ways = if k < s { ways - with_one_end } else { ways + with_one_end };
                    }
                    ways - at(&before, k, s.pow(ends))
                });
                let next = next.collect();
                before = std::mem::replace(&mut row, next);
            }
            show(&row);
        }
        Ok(row.swap_remove(0))
    }

    /// Uniformly random links that are all edges. A gift has its giver first.
    pub(crate) fn draw(
        &self,
        is_edge: impl Fn(usize, usize) -> bool,
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Vec<Edge>, LimitError> {
        for _ in 0..self.most_tries {
            limits.check()?;
            let links = self.try_to_draw(random);
            if let Some(links) =
                links.filter(|it| it.iter().all(|&(one, other)| is_edge(one, other)))
            {
                return Ok(links);
            }
        }
        Err(out_of_reach())
    }

    /// Each result has the same chance: that of the last bound over the first. What little the
    /// bounds have to spare is the chance of `None`.
    fn try_to_draw(&self, random: &mut Random) -> Option<Vec<Edge>> {
        let ends = self.links as usize;
        // The open vertices or, with gifts, the open givers and the open receivers.
        let (mut open, mut links) = ([Vec::new(), Vec::new()], Vec::new());
        for (team, to_come) in self.members.iter().zip((0..self.members.len()).rev()) {
            let linked = self.draw_numbers(open[0].len(), team.len(), to_come, random)?;
            let mut newly_open = [Vec::new(), Vec::new()];
            for end in 0..ends {
                let mut line =
                    random.distinct(team.len(), team.len()).into_iter().map(|at| team[at]);
                for member in line.by_ref().take(linked[end]) {
                    let partner = open[end].swap_remove(random.below(open[end].len()));
                    links.push(if end == 0 { (partner, member) } else { (member, partner) });
                }
                newly_open[ends - 1 - end].extend(line);
            }
            open.iter_mut().zip(newly_open).for_each(|(open, more)| open.extend(more));
        }
        Some(links)
    }

    /// For each end, how many of a team of `s` are linked with the `k` open vertices.
    fn draw_numbers(
        &self,
        k: usize,
        s: usize,
        to_come: usize,
        random: &mut Random,
    ) -> Option<[usize; 2]> {
        let mut ways = vec![BigUint::ONE];
        for a in 0..k.min(s) {
            ways.push(&ways[a] * ((k - a) * (s - a)) / (a + 1));
        }
        // For pairs there is no second end, so b stays 0, which has one way.
        let has_two = self.links == Links::Gifts;
        let numbers = iproduct!(0..ways.len(), 0..if has_two { ways.len() } else { 1 });
        let choices = numbers.filter_map(|(a, b)| {
            let still_open = k + s - a - if has_two { b } else { a };
            let &(top, shift) = self.bounds[to_come].get(still_open).filter(|bound| bound.0 > 0)?;
            Some((ways[a].bits() + ways[b].bits() + shift, [a, b], top, shift))
        });
        // Any order is right. With the likeliest first, few of the long products are needed.
        let mut choices: BinaryHeap<_> = choices.collect();
        let (top, shift) = self.bounds[to_come + 1][k];
        let mut rank = random.below_big(&(BigUint::from(top) << shift))?;
        while let Some((_, [a, b], top, shift)) = choices.pop() {
            let share = (&ways[a] * &ways[b] * top) << shift;
            if rank < share {
                return Some([a, b]);
            }
            rank -= share;
        }
        None
    }
}

fn rounded(number: BigUint) -> Rounded {
    let shift = number.bits().saturating_sub(64);
    ((number >> shift).iter_u64_digits().next().unwrap_or(0), shift)
}
