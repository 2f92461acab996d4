//! What is asked of some rounds, and what comes of it.
//!
//! A *round* puts every vertex in one *group*, as one week of a tournament does, and all in a group
//! meet each other. Groups of two are a perfect matching. An odd number of vertices has none, so
//! one vertex or three are set apart as the *odd group*, and the rest are matched.

use itertools::Itertools;

use crate::graph::{Edge, ordered};

/// What to do when the number of vertices is odd. With an even number it changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Odd {
    /// One vertex stays alone. Of two sides, it is on the larger.
    Bye,
    /// Three vertices meet each other. Of two sides, two are on the larger.
    Trio,
}

/// The vertices of each group of one round.
pub type Groups = Vec<Vec<usize>>;

/// The rounds that are wanted.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wish {
    /// How many.
    pub amount: usize,
    /// The vertices in a group. Above 2, those that are left over join the groups in turn.
    pub(crate) size: usize,
    /// For groups of two: what becomes of a vertex that is left over. With `None` there may be none.
    pub odd: Option<Odd>,
    /// How often each vertex has been in an odd group. It may be empty.
    pub turns: Vec<usize>,
}

impl Wish {
    /// `amount` rounds, each with as many groups of `size` as there can be.
    ///
    /// # Panics
    /// If `size` is below 2.
    pub fn new(amount: usize, size: usize) -> Self {
        assert!(size >= 2, "a group has at least two vertices");
        Self { amount, size, odd: None, turns: Vec::new() }
    }

    /// The same wish, with a number of turns for each of `count` vertices, and `odd` only if it
    /// applies.
    pub(super) fn among(&self, count: usize) -> Self {
        let turns = self.turns.iter().copied().pad_using(count, |_| 0).collect();
        Self { odd: self.odd.filter(|_| self.size == 2 && count % 2 == 1), turns, ..*self }
    }

    /// The size of each group in a round of `count` vertices.
    pub(super) fn sizes(&self, count: usize) -> Vec<usize> {
        let bye = usize::from(self.odd == Some(Odd::Bye));
        let (seated, groups) = (count - bye, count / self.size);
        (0..groups).map(|group| (seated + group) / groups).chain((bye > 0).then_some(1)).collect()
    }

    /// About how much memory a search takes: for each vertex in each round, and for each meeting.
    pub(super) fn bytes(&self, count: usize) -> usize {
        let of_a_round = (count + 1).saturating_mul(64 + 48 * self.size.min(count));
        self.amount.saturating_mul(of_a_round)
    }

    /// Sorts each group, and then the groups. Those of another size come last.
    pub(super) fn in_order(&self, mut groups: Groups) -> Groups {
        groups.iter_mut().for_each(|group| group.sort_unstable());
        groups.sort_unstable_by_key(|group| (group.len() != self.size, group[0]));
        groups
    }
}

/// Every vertex in one edge, or in the odd group.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// The edges, in order.
    pub edges: Vec<Edge>,
    /// No vertex, one, or three, ascending.
    pub odd: Vec<usize>,
}

impl Round {
    pub(crate) fn new(edges: impl IntoIterator<Item = Edge>, mut odd: Vec<usize>) -> Self {
        let mut edges: Vec<Edge> = edges.into_iter().map(ordered).collect();
        edges.sort_unstable();
        odd.sort_unstable();
        Self { edges, odd }
    }

    pub(super) fn of(groups: Groups) -> Self {
        let (pairs, odd): (Groups, Groups) = groups.into_iter().partition(|it| it.len() == 2);
        Self::new(pairs.iter().map(|pair| (pair[0], pair[1])), odd.concat())
    }

    /// The odd group comes last.
    pub(super) fn into_groups(self) -> Groups {
        let pairs = self.edges.into_iter().map(|(one, other)| vec![one, other]);
        pairs.chain(Some(self.odd).filter(|odd| !odd.is_empty())).collect()
    }
}

/// Why there are not as many rounds as were asked for, if no two vertices may meet twice.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoRounds {
    /// There is not even one.
    NotOne,
    /// A vertex has fewer neighbours than it would meet.
    #[non_exhaustive]
    FewNeighbours {
        /// That vertex.
        vertex: usize,
        /// How many it has.
        neighbours: usize,
    },
    /// The rounds would take more edges than there are.
    #[non_exhaustive]
    FewEdges {
        /// How many there are.
        edges: u64,
        /// How many one round takes.
        per_round: u64,
    },
    /// More vertices than there are groups would each need a group of their own.
    #[non_exhaustive]
    FewGroups {
        /// How many groups a round has.
        groups: usize,
        /// Vertices with no edge between them. It is empty if they are a group of the first round.
        apart: Vec<usize>,
    },
    /// A complete search found no way.
    Exhausted,
}
