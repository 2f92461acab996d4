//! Edmonds' search for a path that makes a matching one edge larger.
//!
//! Write `=` for a matched edge and `-` for any other, and call an unmatched vertex *free*. On a
//! path such as `a - b = c - d`, whose edges alternate between two free ends, swap the two kinds:
//! `a = b - c = d` has one matched edge more. To find such an *augmenting path*, grow a tree from a
//! free root, breadth first, two vertices at a time:
//!
//! - An *outer* vertex is the root, or was reached by `=`. Any `-` may follow it.
//! - An *inner* vertex was reached by `-`. Only its `=` may follow it.
//!
//! The catch is a cycle of odd length. Here 0 and 3 are free:
//!
//! ```text
//!     0
//!    / \
//!   2 = 1 - 3
//! ```
//!
//! 1. From the root 0, the edge `0 - 1` makes 1 inner, and its partner 2 outer. The path may not
//!    go on from 1 to 3, since `0 - 1 - 3` does not alternate.
//! 2. The edge `0 - 2` joins two outer vertices, which closes an odd cycle: a *blossom*. Its vertex
//!    nearest the root, 0, is its *base*.
//! 3. Going round the other way, `0 - 2 = 1`, reaches 1 by `=`. Every vertex of an odd cycle can be
//!    reached so, one way round or the other. So all become outer, and the blossom counts as a
//!    single vertex from here on, which may become part of a larger blossom.
//! 4. From 1, which is outer at last, `1 - 3` reaches a free vertex. Swapping along
//!    `0 - 2 = 1 - 3` matches 0 with 2, and 1 with 3.
//!
//! **Cost:** one search looks at each of the E edges at most twice, and asks for the bases of its
//! ends: O(E log V) for V vertices. A search whose tree stays small is quick in a graph of any size.

use crate::edges::Edges;
use crate::graph::Edge;

/// Stands for no vertex. An `Option<usize>` would take twice the room.
pub(crate) const NONE: usize = usize::MAX;

/// The edges of a matching that is given as the partner of each vertex. A number that is no vertex,
/// such as [`NONE`], means no partner.
pub(crate) fn edges_of(partners: &[usize]) -> Vec<Edge> {
    // Each edge is seen from both of its ends. Keep it at the lower one.
    let ends = partners.iter().copied().enumerate();
    ends.filter(|&(vertex, partner)| vertex < partner && partner < partners.len()).collect()
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Role {
    Unreached,
    Inner,
    Outer,
}

/// A matching, and the tree of the latest search, whose memory the next search uses again.
#[derive(Debug, Clone)]
pub(crate) struct Matching<'a, G> {
    pub(crate) graph: &'a G,
    /// The other end of each vertex's `=`, or `NONE` if it is free.
    pub(crate) partner: Vec<usize>,
    role: Vec<Role>,
    /// The other end of the `-` by which a path leaves each vertex for the root. So the way back
    /// from an outer vertex is its partner, that one's parent, that one's partner, and so on.
    parent: Vec<usize>,
    /// Leads, in one step or more, to the base of each vertex's blossom. A base leads to itself, so
    /// changing that one link merges its whole blossom into another. This is called union–find.
    base: Vec<usize>,
    /// The number of the latest call of `common_base` that passed each base.
    passed_by: Vec<u64>,
    /// How many calls of `common_base` there have been.
    walks: u64,
    /// Every vertex of the tree.
    pub(crate) reached: Vec<usize>,
    /// The outer vertices in order of arrival, which is the queue of the search.
    outer: Vec<usize>,
}

impl<'a, G: Edges> Matching<'a, G> {
    pub(crate) fn empty(graph: &'a G) -> Self {
        let vertices = graph.vertex_count();
        Self {
            graph,
            partner: vec![NONE; vertices],
            role: vec![Role::Unreached; vertices],
            parent: vec![NONE; vertices],
            base: (0..vertices).collect(),
            passed_by: vec![0; vertices],
            walks: 0,
            reached: Vec::new(),
            outer: Vec::new(),
        }
    }

    pub(crate) fn is_perfect(&self) -> bool {
        !self.partner.contains(&NONE)
    }

    pub(crate) fn join(&mut self, (one, other): Edge) {
        self.partner[one] = other;
        self.partner[other] = one;
    }

    /// Matches the free vertex `root` by an augmenting path that avoids the `absent` vertices.
    /// If there is none, it returns false and the matching is as it was.
    pub(crate) fn augment(&mut self, root: usize, absent: &[bool]) -> bool {
        // Clear away the last tree, and plant the new one.
        for vertex in self.reached.drain(..) {
            self.role[vertex] = Role::Unreached;
            self.base[vertex] = vertex;
        }
        self.outer.clear();
        self.reach(root, Role::Outer);

        // Try every edge of every outer vertex. The queue grows on the way.
        let graph = self.graph;
        let mut next = 0;
        while let Some(&vertex) = self.outer.get(next) {
            next += 1;
            for neighbour in graph.around(vertex).filter(|&end| !absent[end]) {
                match self.role[neighbour] {
                    // A free vertex ends an augmenting path.
                    Role::Unreached if self.partner[neighbour] == NONE => {
                        self.parent[neighbour] = vertex;
                        self.swap_path_from(neighbour);
                        return true;
                    }
                    // A matched one grows the tree by `vertex - neighbour = partner`.
                    Role::Unreached => {
                        self.parent[neighbour] = vertex;
                        self.reach(neighbour, Role::Inner);
                        self.reach(self.partner[neighbour], Role::Outer);
                    }
                    // Two outer vertices close a blossom, unless they are in the same one already.
                    Role::Outer => {
                        if self.base_of(neighbour) != self.base_of(vertex) {
                            let base = self.common_base(vertex, neighbour);
                            self.shrink(vertex, neighbour, base);
                            self.shrink(neighbour, vertex, base);
                        }
                    }
                    // A second `-` into an inner vertex leads nowhere that the first did not.
                    Role::Inner => {}
                }
            }
        }
        false
    }

    fn reach(&mut self, vertex: usize, role: Role) {
        self.role[vertex] = role;
        self.reached.push(vertex);
        if role == Role::Outer {
            self.outer.push(vertex);
        }
    }

    /// Swaps `-` and `=` on the path from the free vertex `end` back to the root.
    fn swap_path_from(&mut self, mut end: usize) {
        while end != NONE {
            // `end` takes its parent, whose old partner is then the loose end. The root had none.
            let parent = self.parent[end];
            let old_partner = self.partner[parent];
            self.join((end, parent));
            end = old_partner;
        }
    }

    /// The base of the largest blossom around `vertex`, or the vertex itself if it is in none.
    fn base_of(&mut self, mut vertex: usize) -> usize {
        while self.base[vertex] != vertex {
            // Skipping every second link halves the way for the next call.
            self.base[vertex] = self.base[self.base[vertex]];
            vertex = self.base[vertex];
        }
        vertex
    }

    /// Where the ways from two outer vertices to the root meet: the base of their new blossom.
    ///
    /// The two walk in turns, so that neither goes much further than the blossom is long.
    fn common_base(&mut self, mut walking: usize, mut waiting: usize) -> usize {
        // A new number for each call spares wiping the marks of earlier calls.
        self.walks += 1;
        loop {
            if walking != NONE {
                // Jump over a whole blossom. If the other walk has been here, they have met.
                let base = self.base_of(walking);
                if self.passed_by[base] == self.walks {
                    return base;
                }
                self.passed_by[base] = self.walks;
                // Go up by `=` and then `-` to the next outer vertex, or stop at the root.
                let inner = self.partner[base];
                walking = if inner == NONE { NONE } else { self.parent[inner] };
            }
            std::mem::swap(&mut walking, &mut waiting);
        }
    }

    /// Takes in one side of a new blossom, from the outer `vertex` up to `base`. The edge from
    /// `vertex` to `across` is the one that closed the cycle.
    fn shrink(&mut self, mut vertex: usize, mut across: usize, base: usize) {
        while self.base_of(vertex) != base {
            // Record the other way round: a path that comes down to `vertex` by `=` goes on across.
            self.parent[vertex] = across;
            // That gives the partner a way back which starts with `=`, so it is outer too.
            let partner = self.partner[vertex];
            if self.role[partner] == Role::Inner {
                self.reach(partner, Role::Outer);
            }
            // Both join the blossom. A smaller blossom on the way joins when its own base does.
            for member in [vertex, partner] {
                if self.base[member] == member {
                    self.base[member] = base;
                }
            }
            // Go up to the next outer vertex, whose other way round leads through this partner.
            across = partner;
            vertex = self.parent[partner];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Graph;

    #[test]
    fn the_worked_example_goes_round_its_blossom() {
        let graph = Graph::new(4, [(0, 1), (0, 2), (1, 2), (1, 3)]).unwrap();
        let mut matching = Matching::empty(&graph);
        matching.join((1, 2));
        assert!(matching.augment(0, &[false; 4]));
        assert_eq!(matching.partner, [2, 3, 0, 1]);
    }
}
