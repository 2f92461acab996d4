//! Reasons why there are no rounds that need no search. Each compares two counts.

use backtracking_core::{LimitError, Limits};
use itertools::Itertools;

use super::round::{NoRounds, Odd, Wish};
use crate::edges::Edges;
use crate::relation::{Relation, members_of};

impl Relation {
    /// Why there are no such rounds, if that takes no search. There may be none even without a reason.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn shortage(&self, wish: &Wish, limits: &Limits) -> Result<Option<NoRounds>, LimitError> {
        let count = self.vertex_count();
        let wish = wish.among(count);
        let sizes = wish.sizes(count);
        let groups = sizes.len();
        // Each vertex of a team needs a group of its own.
        if groups > 0
            && let Some(apart) = members_of(&self.team).into_iter().find(|it| it.len() > groups)
        {
            return Ok(Some(NoRounds::FewGroups { groups, apart }));
        }
        let has_one = match wish.odd {
            _ if wish.size > 2 => groups > 0 && self.sides().is_none(),
            None => self.has_perfect(limits)?,
            Some(_) => groups > 0 && self.with_stand_in()?.0.has_perfect(limits)?,
        };
        if !has_one {
            return Ok(Some(NoRounds::NotOne));
        }
        // Whoever gets no bye meets a whole group of new vertices in every round.
        let needed = wish.amount.saturating_mul(if wish.size == 2 { 1 } else { sizes[0] - 1 });
        let always_meets = |&vertex: &usize| wish.odd != Some(Odd::Bye) || !self.may_be_odd(vertex);
        if let Some(vertex) = (0..count).filter(always_meets).find(|&it| self.degree(it) < needed) {
            return Ok(Some(NoRounds::FewNeighbours { vertex, neighbours: self.degree(vertex) }));
        }
        // On two sides, two of a trio are on the same one, and so take no edge.
        let in_groups: u64 = sizes.iter().map(|&size| size as u64 * (size as u64 - 1) / 2).sum();
        let per_round = in_groups - u64::from(self.sides().is_some() && sizes.contains(&3));
        let edges = self.edge_count();
        if per_round.saturating_mul(wish.amount as u64) > edges {
            return Ok(Some(NoRounds::FewEdges { edges, per_round }));
        }
        // Those who have shared a group each need a group of their own in the next round.
        if wish.amount > 1 && sizes.iter().any(|&size| size > groups) {
            return Ok(Some(NoRounds::FewGroups { groups, apart: Vec::new() }));
        }
        // So do any others who may not meet. For pairs alone, the matching has settled that.
        let has_larger = sizes.iter().any(|&size| size > 2);
        let apart = if has_larger { self.more_apart_than(groups) } else { None };
        Ok(apart.map(|apart| NoRounds::FewGroups { groups, apart }))
    }

    /// More than `most` vertices of which no two may meet, if a greedy search soon finds them.
    fn more_apart_than(&self, most: usize) -> Option<Vec<usize>> {
        const MOST_WORK: usize = 50_000_000;
        let count = self.vertex_count();
        // Those with few neighbours are the likeliest, so each of them starts the set in turn.
        let likely = (0..count).filter(|&vertex| self.degree(vertex) + most < count);
        let likely = likely.sorted_by_key(|&vertex| self.degree(vertex)).collect_vec();
        let starts = MOST_WORK / likely.len().saturating_mul(most).max(1);
        likely.iter().take(starts).find_map(|&start| {
            let mut apart = vec![start];
            for &next in likely.iter().filter(|&&next| next != start) {
                if apart.iter().all(|&member| !self.may_meet(member, next)) {
                    apart.push(next);
                }
            }
            (apart.len() > most).then_some(apart)
        })
    }
}
