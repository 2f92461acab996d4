//! A search that is counted without walking each of its paths.
//!
//! The vertices take turns. One that is already taken passes, and any other takes a later neighbour.
//! What can still happen depends only on whose turn it is and on which later vertices are taken. So
//! paths that agree on that *state* merge, and only their number is kept:
//!
//! ```text
//! 0 - 2 - 4        after the turn of   0      1       2        3        4        5
//! |   |   |        taken, × paths      {1}    {}      {3} ×2   {} ×2    {5} ×3   {} ×3
//! 1 - 3 - 5                            {2}    {2,3}   {4}      {4,5}
//! ```
//!
//! At the turn of 2, the state {} can take 3, and the state {2,3} passes. Both become {3}, and go on
//! as one. In the end there are 3 perfect matchings. The core's `count_by_level` and `Sampler` do
//! the merging; this file only describes the search.
//!
//! Only a vertex between its first neighbour's turn and its own can be taken. These *open* vertices
//! are the *frontier*, and each borrows one bit of the state while it is open.
//! An open vertex is also called *half decided*, and the number of its bit is its *slot*.
//!
//! **Cost:** with at most W vertices open at once, each turn has at most 2^W states: O(2^W · E) for
//! E edges. A count keeps the states of two turns in memory, and a sampler those of all.

use backtracking_core::{Keyed, LimitError, Restore, Search};

use crate::graph::{Edge, Graph};

/// The most vertices of a sparse graph that a count or a sample can keep half decided at once.
pub const MAX_FRONTIER: usize = 1024;

/// The `what` of the [`LimitError::Size`] past [`MAX_FRONTIER`]. Match on it to say the same in the
/// words of your own problem.
#[doc(hidden)]
pub const FRONTIER_VERTICES: &str = "vertices on the frontier of a count";

/// The 64-bit words of a state that is too wide for one.
pub(crate) const WIDE: usize = MAX_FRONTIER / 64;

/// Which bit of the state each vertex borrows.
pub(crate) struct Slots {
    pub(crate) of: Vec<usize>,
    /// How many different bits are borrowed, which is the most vertices that are open at once.
    used: usize,
}

impl Slots {
    pub(crate) fn new(graph: &Graph) -> Result<Self, LimitError> {
        let mut of = vec![None; graph.vertex_count()];
        let mut returned = Vec::new();
        let mut fresh = 0..;
        for vertex in 0..graph.vertex_count() {
            // All that this turn can touch need a bit: one that was given back, or else a new one.
            for &open in [vertex].iter().chain(graph.later_neighbours(vertex)) {
                of[open] = of[open].or_else(|| returned.pop()).or_else(|| fresh.next());
            }
            // After its turn a vertex's bit is always clear, so another vertex can have it.
            returned.extend(of[vertex]);
        }
        let used = fresh.start;
        LimitError::check_size(used, MAX_FRONTIER, FRONTIER_VERTICES)?;
        Ok(Self { of: of.into_iter().flatten().collect(), used })
    }

    pub(crate) fn fit_one_word(&self) -> bool {
        self.used <= 64
    }
}

/// The search. Its state is `WORDS` words of 64 bits, a number that is fixed when it is compiled,
/// so that a narrow graph pays for only one.
#[derive(Clone)]
pub(crate) struct Frontier<'a, const WORDS: usize> {
    graph: &'a Graph,
    slots: &'a [usize],
    /// The vertex whose turn it is. Passing is a step too, so every step goes down one level.
    turn: usize,
    /// A bit for each open vertex, which is set if an earlier vertex has taken it.
    taken: [u64; WORDS],
}

impl<'a, const WORDS: usize> Frontier<'a, WORDS> {
    pub(crate) fn new(graph: &'a Graph, slots: &'a Slots) -> Self {
        Self { graph, slots: &slots.of, turn: 0, taken: [0; WORDS] }
    }

    /// The word of `taken`, and the place in it, of a vertex's bit.
    fn bit_of(&self, vertex: usize) -> (usize, usize) {
        // The slots fit, so `% WORDS` changes nothing. It spares the compiler a bounds check.
        (self.slots[vertex] / 64 % WORDS, self.slots[vertex] % 64)
    }

    fn is_taken(&self, vertex: usize) -> bool {
        let (word, place) = self.bit_of(vertex);
        // Shift the bit down to the lowest place, and mask off all the others.
        self.taken[word] >> place & 1 == 1
    }

    fn toggle(&mut self, vertex: usize) {
        let (word, place) = self.bit_of(vertex);
        // Exclusive or flips this one bit, so doing it again undoes it.
        self.taken[word] ^= 1 << place;
    }
}

impl<'a, const WORDS: usize> Search for Frontier<'a, WORDS> {
    /// A pass is written as a vertex with itself.
    type Choice = Edge;

    fn choices(&self) -> impl Iterator<Item = Edge> + use<'a, WORDS> {
        let vertex = self.turn;
        let mut neighbours: &[usize] = &[];
        let mut pass = None;
        if !self.is_solution() {
            if self.is_taken(vertex) {
                pass = Some(vertex);
            } else {
                neighbours = self.graph.later_neighbours(vertex);
            }
        }
        neighbours.iter().copied().chain(pass).map(move |partner| (vertex, partner))
    }

    fn allows(&self, (vertex, partner): Edge) -> bool {
        vertex == partner || !self.is_taken(partner)
    }

    /// Taking a partner sets the partner's bit, and passing clears one's own.
    fn apply(&mut self, (_, partner): Edge) {
        self.toggle(partner);
        self.turn += 1;
    }

    fn undo(&mut self, (_, partner): Edge) {
        self.toggle(partner);
        self.turn -= 1;
    }

    fn is_solution(&self) -> bool {
        self.turn == self.graph.vertex_count()
    }
}

/// Tells the core which paths may merge: those with the same key on the same level.
impl<const WORDS: usize> Keyed for Frontier<'_, WORDS> {
    type Key = [u64; WORDS];

    fn key(&self) -> [u64; WORDS] {
        self.taken
    }

    fn level(&self) -> usize {
        self.turn
    }
}

/// Lets the core jump to a merged state, without walking any of the paths that led to it.
impl<const WORDS: usize> Restore for Frontier<'_, WORDS> {
    fn restore(&mut self, turn: usize, taken: &[u64; WORDS]) {
        self.turn = turn;
        self.taken = *taken;
    }

    fn last_level(&self) -> Option<usize> {
        Some(self.graph.vertex_count())
    }
}

#[cfg(test)]
mod tests {
    use backtracking_core::{Limits, count_by_level};
    use proptest::prelude::*;

    use super::*;
    use crate::plain;

    proptest! {
        #[test]
        fn agrees_with_trying_everything(graph in plain::graphs(0..13usize, &[20, 40, 70])) {
            let slots = Slots::new(&graph)?;
            let count = count_by_level(&Frontier::<1>::new(&graph, &slots), &Limits::default())?;
            prop_assert_eq!(count, plain::perfect_matchings(&graph).len().into());
        }
    }

    #[test]
    fn a_frontier_past_the_limit_is_refused() {
        // The first turn of a star opens every vertex.
        let star = |vertices| Graph::new(vertices, (1..vertices).map(|tip| (0, tip))).unwrap();
        assert!(Slots::new(&star(MAX_FRONTIER)).is_ok());
        let too_wide = LimitError::size(FRONTIER_VERTICES, MAX_FRONTIER);
        assert_eq!(Slots::new(&star(MAX_FRONTIER + 1)).err(), Some(too_wide));
    }

    #[test]
    fn a_wide_frontier_keeps_its_vertices_apart() {
        // A wheel. The hub takes one of 199 spokes, and the rest of the rim has one matching.
        let is_rim = |one, other| other == one + 1 || (one, other) == (1, 199);
        let wheel = plain::graph(200, |one, other| one == 0 || is_rim(one, other));
        let slots = Slots::new(&wheel).unwrap();
        assert!(!slots.fit_one_word());
        let count = count_by_level(&Frontier::<WIDE>::new(&wheel, &slots), &Limits::default());
        assert_eq!(count, Ok(199u32.into()));
    }
}
