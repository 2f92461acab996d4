//! Which vertices may be matched, given by the pairs that may or by the few that may not.
//!
//! Among 10,000 vertices there are 50 million pairs. If all but a few thousand are edges, it is those
//! few thousand that are stored, and the edges are worked out when they are asked for. A *team*,
//! in which no two vertices share an edge, is stored as one label for each of its members.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::hash::Hash;
use std::ops::Range;

use backtracking_core::{LimitError, Random};
use itertools::Itertools;

use crate::edges::Edges;
use crate::graph::{Edge, Graph, pairs_within};

/// The most edges of a [`Relation`] that are ever written out one by one.
const MOST_EXPANDED: usize = 10_000_000;

/// A graph that is stored either as its edges, or as its *complement*: the pairs that are no edge.
/// It may have two sides, and then only pairs across them can be edges.
///
/// # Examples
/// ```
/// use matchings::{Limits, Relation};
///
/// let all_but_one = Relation::complete(4)?.without([(0, 1)]);
/// assert_eq!(all_but_one.count_perfect(&Limits::default())?, 2u32.into());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Relation {
    /// The edges or, in the other forms, the pairs that are ruled out and are not of one team.
    pub(crate) listed: Graph,
    pub(crate) form: Form,
    /// The team of each vertex, as a number below that of the vertices. Most are alone in theirs.
    pub(crate) team: Vec<usize>,
    /// How many of each vertex's candidates are in its team.
    teammates: Vec<usize>,
}

/// What the pairs in `listed` mean.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// Only they are edges.
    Only,
    /// Every pair but those is an edge.
    AllBut,
    /// Every pair but those is an edge, if it joins a vertex below this number with one that is
    /// not.
    AcrossBut(usize),
}

impl From<Graph> for Relation {
    fn from(listed: Graph) -> Self {
        Self::without_teams(listed, Form::Only)
    }
}

impl Relation {
    /// Every two vertices share an edge.
    ///
    /// # Errors
    /// Past [`MAX_VERTICES`](crate::MAX_VERTICES).
    pub fn complete(vertices: usize) -> Result<Self, LimitError> {
        Ok(Self::without_teams(Graph::checked(vertices, [])?, Form::AllBut))
    }

    /// Each of the `first` vertices shares an edge with each of the `second` that follow them.
    ///
    /// # Errors
    /// Past [`MAX_VERTICES`](crate::MAX_VERTICES).
    pub fn across(first: usize, second: usize) -> Result<Self, LimitError> {
        let listed = Graph::checked(first.saturating_add(second), [])?;
        Ok(Self::without_teams(listed, Form::AcrossBut(first)))
    }

    fn without_teams(listed: Graph, form: Form) -> Self {
        let alone = (0..listed.vertex_count()).collect();
        Self::of(listed, form, alone)
    }

    pub(crate) fn of(listed: Graph, form: Form, team: Vec<usize>) -> Self {
        let mut relation = Self { listed, form, team, teammates: Vec::new() };
        // The vertices of one side have the same candidates, so each side's teams are sized once.
        let (first, count) = (relation.sides().map_or(0, |sides| sides.0), relation.team.len());
        for side in [0..first, first..count] {
            let mut sizes = vec![0; count];
            relation.candidates(side.start).for_each(|other| sizes[relation.team[other]] += 1);
            relation.teammates.extend(side.map(|vertex| sizes[relation.team[vertex]]));
        }
        relation
    }

    /// Rules these pairs out.
    ///
    /// # Panics
    /// If a pair names no vertex.
    #[must_use]
    pub fn without(self, pairs: impl IntoIterator<Item = Edge>) -> Self {
        let graph = |edges: &mut dyn Iterator<Item = Edge>| {
            Graph::new(self.vertex_count(), edges).expect("each pair names two vertices")
        };
        let listed = if self.form == Form::Only {
            let ruled_out = graph(&mut pairs.into_iter());
            graph(&mut self.listed.edges().filter(|&(one, other)| !ruled_out.has_edge(one, other)))
        } else {
            let all = self.listed.edges().chain(pairs);
            graph(&mut all.filter(|&(one, other)| self.team[one] != self.team[other]))
        };
        Self { listed, ..self }
    }

    /// Rules out every two vertices with the same label. `None` is the same as no other.
    ///
    /// # Errors
    /// The labels that rule out the most pairs take no room. Any others, from another call, may
    /// rule out ten million pairs.
    ///
    /// # Examples
    /// ```
    /// let teams = matchings::Relation::complete(4)?.apart([Some('a'), Some('a'), None, Some('a')])?;
    /// assert!(teams.edges().eq([(0, 2), (1, 2), (2, 3)]));
    /// # Ok::<(), matchings::LimitError>(())
    /// ```
    pub fn apart<T: Hash + Eq>(
        self,
        labels: impl IntoIterator<Item = Option<T>>,
    ) -> Result<Self, LimitError> {
        let mut team = (0..self.vertex_count()).collect_vec();
        let labelled = labels.into_iter().zip(0..team.len());
        let labelled = labelled.filter_map(|(label, vertex)| Some((label?, vertex)));
        for members in labelled.into_group_map().into_values() {
            members.iter().for_each(|&vertex| team[vertex] = members[0]);
        }
        if self.is_listed() {
            let within =
                self.edges().filter(|&(one, other)| team[one] == team[other]).collect_vec();
            return Ok(self.without(within));
        }
        // Only one labelling is kept as such. Write out the pairs of the one that has fewer.
        let mut both = [(team_pairs(&team), team), (team_pairs(&self.team), self.team)];
        both.sort();
        let [(fewer, written), (_, kept)] = both;
        check_expanded(fewer)?;
        let teams = members_of(&written);
        let pairs = teams.iter().flat_map(|members| pairs_within(members));
        Ok(Self::of(self.listed, self.form, kept).without(pairs))
    }

    /// The neighbours of `vertex` that are `first` or higher, ascending.
    ///
    /// # Panics
    /// If there is no such vertex.
    #[inline]
    pub fn neighbours_from(
        &self,
        vertex: usize,
        first: usize,
    ) -> impl Iterator<Item = usize> + use<'_> {
        let listed = self.listed.neighbours(vertex);
        let mut listed = &listed[listed.partition_point(|&other| other < first)..];
        let is_complement = self.form != Form::Only;
        let mut candidates = self.candidates(vertex);
        candidates.start = candidates.start.max(first);
        std::iter::from_fn(move || {
            if !is_complement {
                return listed.split_off_first().copied();
            }
            // Find the next candidate that is not ruled out. The candidates and the list both
            // ascend, so what is dropped from the front of the list is never needed again.
            candidates.find(|&other| {
                while listed.first().is_some_and(|&ruled_out| ruled_out < other) {
                    listed = &listed[1..];
                }
                self.team[other] != self.team[vertex] && listed.first() != Some(&other)
            })
        })
    }

    /// The number of edges at `vertex`.
    ///
    /// # Panics
    /// If there is no such vertex.
    pub fn degree(&self, vertex: usize) -> usize {
        let (listed, candidates) = (self.listed.neighbours(vertex), self.candidates(vertex));
        if self.form == Form::Only {
            return listed.len();
        }
        let ruled_out = listed.iter().filter(|other| candidates.contains(other)).count();
        candidates.len() - self.teammates[vertex] - ruled_out
    }

    /// The number of edges.
    pub fn edge_count(&self) -> u64 {
        (0..self.vertex_count()).map(|vertex| self.degree(vertex) as u64).sum::<u64>() / 2
    }

    /// Each edge once, in order.
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        let later =
            |vertex| self.neighbours_from(vertex, vertex + 1).map(move |other| (vertex, other));
        (0..self.vertex_count()).flat_map(later)
    }

    /// The sizes of the two sides, if it was made with [`across`](Self::across).
    pub fn sides(&self) -> Option<(usize, usize)> {
        let Form::AcrossBut(first) = self.form else { return None };
        Some((first, self.vertex_count() - first))
    }

    /// Whether the edges themselves are stored, and not the pairs that are ruled out.
    pub(crate) fn is_listed(&self) -> bool {
        self.form == Form::Only
    }

    /// The vertices that `vertex` could share an edge with, if no pair were ruled out.
    #[inline]
    pub(crate) fn candidates(&self, vertex: usize) -> Range<usize> {
        match self.form {
            Form::AcrossBut(first) if vertex < first => first..self.vertex_count(),
            Form::AcrossBut(first) => 0..first,
            Form::Only | Form::AllBut => 0..self.vertex_count(),
        }
    }

    /// A random vertex that is likely to be a neighbour. Each neighbour is as likely as any other.
    pub(crate) fn random_candidate(&self, vertex: usize, random: &mut Random) -> usize {
        let (listed, candidates) = (self.listed.neighbours(vertex), self.candidates(vertex));
        match self.form {
            Form::Only if !listed.is_empty() => listed[random.below(listed.len())],
            _ if candidates.is_empty() => vertex,
            _ => candidates.start + random.below(candidates.len()),
        }
    }

    /// Every edge written out, for the methods that need that.
    pub(crate) fn expanded(&self) -> Result<Graph, LimitError> {
        check_expanded(self.edge_count())?;
        Graph::checked(self.vertex_count(), self.edges())
    }

    /// The pairs of candidates that are no edge, written out. The form must not be `Only`.
    pub(crate) fn missing(&self) -> Result<Graph, LimitError> {
        check_expanded(team_pairs(&self.team))?;
        let teams = members_of(&self.team);
        let all = self.listed.edges().chain(teams.iter().flat_map(|members| pairs_within(members)));
        let is_across = |&(one, other): &Edge| self.candidates(one).contains(&other);
        Graph::checked(self.vertex_count(), all.filter(is_across))
    }
}

/// The vertices with each of these labels, the largest team first.
pub(crate) fn members_of(team: &[usize]) -> Vec<Vec<usize>> {
    let teams = team.iter().zip(0..).into_group_map().into_values();
    teams.sorted_by_key(|members| (Reverse(members.len()), members[0])).collect()
}

fn team_pairs(team: &[usize]) -> u64 {
    team.iter().counts().into_values().map(|size| size as u64 * (size as u64 - 1) / 2).sum()
}

fn check_expanded(pairs: u64) -> Result<(), LimitError> {
    let pairs = usize::try_from(pairs).unwrap_or(usize::MAX);
    LimitError::check_size(pairs, MOST_EXPANDED, "possible pairs, where so many are ruled out")
}

impl Edges for Relation {
    #[inline]
    fn vertex_count(&self) -> usize {
        self.listed.vertex_count()
    }

    #[inline]
    fn has_edge(&self, one: usize, other: usize) -> bool {
        let is_listed = self.listed.has_edge(one, other);
        match self.form {
            Form::Only => is_listed,
            _ => {
                !is_listed
                    && self.team[one] != self.team[other]
                    && self.candidates(one).contains(&other)
            }
        }
    }

    #[inline]
    fn around(&self, vertex: usize) -> impl Iterator<Item = usize> {
        self.neighbours_from(vertex, 0)
    }

    /// Each vertex takes the first of those still free that it can. A search from each vertex
    /// would pass all that are matched already, which takes quadratic time.
    fn head_start(&self) -> Vec<Edge> {
        if self.is_listed() {
            return Vec::new();
        }
        // Line the vertices up by team. Those half the line apart are then in different teams,
        // unless one team has more than half of all.
        let teams = members_of(&self.team);
        let mut line = teams.concat();
        let (mut choosers, mut free): (VecDeque<usize>, VecDeque<usize>) = match self.sides() {
            Some((first, _)) => line.iter().partition(|&&vertex| vertex < first),
            None if teams.len() == line.len() => (VecDeque::new(), line.into()),
            None => (line.drain(..line.len() / 2).collect(), line.into()),
        };
        // On two sides, starting past the largest team does the same.
        let largest = teams.first().filter(|team| team.len() > 1 && self.sides().is_some());
        free.rotate_left(largest.map_or(0, |team| team.len() / 2).min(free.len()));

        // When no chooser is left, whoever is first among the free chooses.
        let mut edges = Vec::new();
        while let Some(vertex) =
            choosers.pop_front().or_else(|| free.pop_front().filter(|_| self.sides().is_none()))
        {
            if let Some(place) = free.iter().position(|&other| self.has_edge(vertex, other)) {
                edges.extend(free.remove(place).map(|other| (vertex, other)));
            }
        }
        edges
    }
}
