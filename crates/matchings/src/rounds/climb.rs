//! Fills the rounds one by one and, if the last ones get stuck, trades edges until they are whole.
//!
//! Say that `a` has no partner in round 2. It takes a random neighbour `b` there:
//!
//! - If `b` had a partner in round 2, that one loses it.
//! - If `a` and `b` met in another round, they both lose their partner there.
//!
//! If neither happens, there is one edge more. If one does, there are as many as before, but the
//! gaps have moved, and they wander until they meet. Both at once is allowed only now and then, to
//! get out of a corner. This is the hill climbing of Dinitz and Stinson. It proves nothing if it fails.

use backtracking_core::{LimitError, Limits, Random};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::round::Round;
use super::unused::Unused;
use crate::blossom::{NONE, edges_of};
use crate::edges::Edges;
use crate::graph::{Edge, ordered};

/// Stands in the place of a partner for a vertex of the round's odd group.
const IN_ODD_GROUP: usize = NONE - 1;

/// One round for each odd group, or `None` if `most_steps` trades did not finish them. The groups
/// may be empty. `open` has the edges that the rounds may use.
pub(super) fn fill(
    open: &Unused<'_>,
    groups: Vec<Vec<usize>>,
    most_steps: u64,
    random: &mut Random,
    limits: &Limits,
) -> Result<Option<Vec<Round>>, LimitError> {
    let mut unused = open.clone();
    let mut table =
        Table { partners: Vec::new(), round_of: FxHashMap::default(), gaps: Vec::new() };
    // Fill each round from the edges that the earlier ones left, and note who got no partner.
    for (round, group) in groups.iter().enumerate() {
        limits.report(round as u64, groups.len() as u64);
        let mut partners = vec![NONE; open.vertex_count()];
        group.iter().for_each(|&vertex| partners[vertex] = IN_ODD_GROUP);
        table.partners.push(partners);
        for edge in unused.random_matching(group, random, limits)? {
            unused.used.insert(edge);
            table.join(round, edge);
        }
        table.gaps.extend(
            table.partners[round]
                .iter()
                .positions(|&partner| partner == NONE)
                .map(|vertex| (round, vertex)),
        );
    }
    if !table.climb(open, most_steps, random, limits)? {
        return Ok(None);
    }
    let round = |(partners, group): (Vec<usize>, _)| Round::new(edges_of(&partners), group);
    Ok(Some(table.partners.into_iter().zip(groups).map(round).collect()))
}

struct Table {
    /// For each round, the partner of each vertex.
    partners: Vec<Vec<usize>>,
    /// The round in which each edge is used.
    round_of: FxHashMap<Edge, usize>,
    /// Each round and vertex without a partner, and some that have found one since.
    gaps: Vec<(usize, usize)>,
}

impl Table {
    fn join(&mut self, round: usize, (one, other): Edge) {
        self.partners[round][one] = other;
        self.partners[round][other] = one;
        self.round_of.insert(ordered((one, other)), round);
    }

    fn part(&mut self, round: usize, (one, other): Edge) {
        for vertex in [one, other] {
            self.partners[round][vertex] = NONE;
            if !self.gaps.contains(&(round, vertex)) {
                self.gaps.push((round, vertex));
            }
        }
        self.round_of.remove(&ordered((one, other)));
    }

    /// Trades edges, and returns whether every gap was closed.
    fn climb(
        &mut self,
        open: &Unused<'_>,
        most_steps: u64,
        random: &mut Random,
        limits: &Limits,
    ) -> Result<bool, LimitError> {
        let relation = open.relation;
        let mut meter = limits.meter();
        for _ in 0..most_steps {
            meter.tick()?;
            if self.gaps.is_empty() {
                break;
            }
            // Pick a gap, and drop it if it has been closed since it was noted.
            let gap = random.below(self.gaps.len());
            let (round, vertex) = self.gaps[gap];
            if self.partners[round][vertex] != NONE {
                self.gaps.swap_remove(gap);
                continue;
            }
            // Pick a neighbour for it. The rival is that neighbour's partner in this round.
            let other = relation.random_candidate(vertex, random);
            let rival = self.partners[round][other];
            if rival == IN_ODD_GROUP || !open.has_edge(vertex, other) {
                continue;
            }
            let met_in = self.round_of.get(&ordered((vertex, other))).copied();
            // Parting two edges to make one is a step back. It must be rarer than the steps
            // forward, which get rarer as the table grows.
            if rival != NONE
                && met_in.is_some()
                && random.below(4 * self.round_of.len() * self.partners.len()) > 0
            {
                continue;
            }
            if rival != NONE {
                self.part(round, (other, rival));
            }
            if let Some(earlier) = met_in {
                self.part(earlier, (vertex, other));
            }
            self.join(round, (vertex, other));
        }
        Ok(self.gaps.iter().all(|&(round, vertex)| self.partners[round][vertex] != NONE))
    }
}
