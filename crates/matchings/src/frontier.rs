//! The search for sparse graphs, keyed on the later vertices who are already taken.
//!
//! Only open vertices (see `order`) can be taken, so each borrows one bit of the key while open.

use backtracking_core::{Keyed, LimitError, Restore, Search};

use crate::graph::{Edge, Graph};

/// The words of the wide key.
pub const WIDE: usize = 16;

/// The bit of each vertex, for a graph that is numbered in a narrow order.
pub struct Slots {
    of: Vec<usize>,
    pub used: usize,
}

impl Slots {
    pub fn new(graph: &Graph) -> Result<Self, LimitError> {
        let (mut of, mut free, mut used) = (vec![None; graph.vertex_count()], Vec::new(), 0);
        for vertex in 0..graph.vertex_count() {
            for &open in [vertex].iter().chain(graph.later_neighbours(vertex)) {
                of[open].get_or_insert_with(|| {
                    free.pop().unwrap_or_else(|| {
                        used += 1;
                        used - 1
                    })
                });
            }
            free.extend(of[vertex]);
        }
        LimitError::check_size(used, 64 * WIDE, "people on the frontier of a count")?;
        Ok(Self { of: of.into_iter().flatten().collect(), used })
    }
}

#[derive(Clone)]
pub struct Frontier<'a, const WORDS: usize> {
    graph: &'a Graph,
    slots: &'a [usize],
    /// Whose turn it is. Someone who is taken passes, which keeps every step to one level.
    turn: usize,
    taken: [u64; WORDS],
}

impl<'a, const WORDS: usize> Frontier<'a, WORDS> {
    pub fn new(graph: &'a Graph, slots: &'a Slots) -> Self {
        Self { graph, slots: &slots.of, turn: 0, taken: [0; WORDS] }
    }

    fn is_taken(&self, vertex: usize) -> bool {
        self.taken[self.slots[vertex] / 64 % WORDS] >> (self.slots[vertex] % 64) & 1 == 1
    }

    fn toggle(&mut self, vertex: usize) {
        self.taken[self.slots[vertex] / 64 % WORDS] ^= 1 << (self.slots[vertex] % 64);
    }
}

impl<'a, const WORDS: usize> Search for Frontier<'a, WORDS> {
    /// A pass is a vertex paired with themselves.
    type Choice = Edge;

    fn choices(&self) -> impl Iterator<Item = Edge> + use<'a, WORDS> {
        let vertex = self.turn;
        let (pass, neighbours) = match self.is_solution() {
            true => (None, &[][..]),
            false if self.is_taken(vertex) => (Some(vertex), &[][..]),
            false => (None, self.graph.later_neighbours(vertex)),
        };
        neighbours.iter().copied().chain(pass).map(move |partner| (vertex, partner))
    }

    fn allows(&self, (vertex, partner): Edge) -> bool {
        vertex == partner || !self.is_taken(partner)
    }

    /// Pairing takes the partner's bit, and passing gives one's own back.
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

impl<const WORDS: usize> Keyed for Frontier<'_, WORDS> {
    type Key = [u64; WORDS];

    fn key(&self) -> [u64; WORDS] {
        self.taken
    }

    fn level(&self) -> usize {
        self.turn
    }
}

impl<const WORDS: usize> Restore for Frontier<'_, WORDS> {
    fn restore(&mut self, turn: usize, taken: &[u64; WORDS]) {
        (self.turn, self.taken) = (turn, *taken);
    }

    fn last_level(&self) -> Option<usize> {
        Some(self.graph.vertex_count())
    }
}
