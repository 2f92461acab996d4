//! The edges that earlier rounds have left, and a random perfect matching among them.
//!
//! Each vertex in turn takes a random free neighbour. That leaves a few vertices over, and an
//! augmenting path (see `blossom.rs`) matches those, or proves that it cannot be done. Some matchings
//! are likelier than others, but it is quick at any size.

use backtracking_core::{LimitError, Limits, Random};
use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::blossom::{Matching, NONE, edges_of};
use crate::edges::Edges;
use crate::graph::{Edge, ordered};
use crate::relation::{Relation, members_of};

#[derive(Clone)]
pub(crate) struct Unused<'a> {
    pub(crate) relation: &'a Relation,
    /// With the lower vertex first.
    pub(crate) used: FxHashSet<Edge>,
}

impl Edges for Unused<'_> {
    fn vertex_count(&self) -> usize {
        self.relation.vertex_count()
    }

    fn has_edge(&self, one: usize, other: usize) -> bool {
        self.relation.has_edge(one, other) && !self.used.contains(&ordered((one, other)))
    }

    fn around(&self, vertex: usize) -> impl Iterator<Item = usize> {
        self.relation
            .around(vertex)
            .filter(move |&other| !self.used.contains(&ordered((vertex, other))))
    }
}

impl<'a> Unused<'a> {
    pub(crate) fn new(relation: &'a Relation) -> Self {
        Self { relation, used: FxHashSet::default() }
    }

    /// A random matching of the vertices that are not `absent`. It is perfect if any is.
    pub(crate) fn random_matching(
        &self,
        absent: &[usize],
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Vec<Edge>, LimitError> {
        /// With more neighbours than this, it is quicker to guess among the free than to list them.
        const FEW: usize = 64;
        const GUESSES: usize = 64;
        let count = self.vertex_count();
        let mut is_absent = vec![false; count];
        absent.iter().for_each(|&vertex| is_absent[vertex] = true);
        let mut matching = Matching::empty(self);
        let mut waiting = random.distinct(count, count);
        waiting.retain(|&vertex| !is_absent[vertex]);
        // A team with nearly half of all needs nearly all the others, so it chooses first.
        let largest = members_of(&self.relation.team).into_iter().find(|team| team.len() > FEW);
        let largest = largest.map(|members| self.relation.team[members[0]]);
        waiting.sort_by_key(|&vertex| Some(self.relation.team[vertex]) == largest);

        let mut meter = limits.meter();
        while let Some(vertex) = waiting.pop() {
            meter.tick()?;
            let is_free = |other: usize| matching.partner[other] == NONE && !is_absent[other];
            if !is_free(vertex) || waiting.is_empty() {
                continue;
            }
            let partner = if self.relation.degree(vertex) <= FEW {
                let free = self.around(vertex).filter(|&other| is_free(other)).collect_vec();
                (!free.is_empty()).then(|| free[random.below(free.len())])
            } else {
                let mut guesses = (0..GUESSES).map(|_| random.below(waiting.len()));
                let place = guesses.find(|&place| {
                    is_free(waiting[place]) && self.has_edge(vertex, waiting[place])
                });
                place.map(|place| waiting.swap_remove(place))
            };
            if let Some(partner) = partner {
                matching.join((vertex, partner));
            }
        }
        // Two who are left over can often share out a random pair, which spares a search.
        let left_over = (0..count).filter(|&it| !is_absent[it] && matching.partner[it] == NONE);
        for (one, other) in pair_ends(left_over.filter(|&it| self.relation.degree(it) > FEW)) {
            let mut guesses = (0..GUESSES).map(|_| random.below(count));
            let fits = |&guess: &usize| {
                let partner = matching.partner[guess];
                partner != NONE && self.has_edge(one, guess) && self.has_edge(other, partner)
            };
            if let Some(guess) = guesses.find(fits) {
                matching.join((other, matching.partner[guess]));
                matching.join((one, guess));
            }
        }
        // Match those who are still left over. If one has no augmenting path, no matching is perfect.
        for root in (0..count).filter(|&root| !is_absent[root]) {
            meter.tick()?;
            if matching.partner[root] == NONE && !matching.augment(root, &is_absent) {
                break;
            }
        }
        Ok(edges_of(&matching.partner))
    }
}

/// Pairs the first with the last, and so on inwards. On two sides, each pair is then across.
pub(super) fn pair_ends(vertices: impl Iterator<Item = usize>) -> Vec<Edge> {
    let line = vertices.collect_vec();
    line.iter().copied().zip(line.iter().copied().rev()).take(line.len() / 2).collect()
}
