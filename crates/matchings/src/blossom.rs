//! Edmonds' algorithm for a largest matching, which can also repair one after a change.
//!
//! A matching grows along a path from one unpaired vertex to another whose links are in turn
//! unpaired and paired: flipping them adds a edge. The search for such a path grows a tree. An odd
//! cycle in it, a *blossom*, can be walked either way round, so it is treated as a single vertex.

use backtracking_core::{LimitError, Limits};

use crate::graph::{Edge, Graph};

const NOBODY: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Unreached,
    /// Reached by an unpaired link. The tree goes on through this vertex's partner.
    Inner,
    /// The tree goes on through any of this vertex's neighbours.
    Outer,
}

#[derive(Clone)]
pub struct Matching<'a> {
    graph: &'a Graph,
    partner: Vec<usize>,
    role: Vec<Role>,
    /// The vertex before this one on a path from the root.
    parent: Vec<usize>,
    /// A union–find forest whose roots are the bases of the blossoms.
    base: Vec<usize>,
    /// The latest walk towards the root that passed each base.
    passed_by: Vec<u64>,
    walks: u64,
    /// Everyone in the latest tree, and the outer ones in order of arrival.
    reached: Vec<usize>,
    outer: Vec<usize>,
}

impl<'a> Matching<'a> {
    pub fn largest(graph: &'a Graph, limits: &Limits) -> Result<Self, LimitError> {
        let vertices = graph.vertex_count();
        let mut matching = Self {
            graph,
            partner: vec![NOBODY; vertices],
            role: vec![Role::Unreached; vertices],
            parent: vec![NOBODY; vertices],
            base: (0..vertices).collect(),
            passed_by: vec![0; vertices],
            walks: 0,
            reached: Vec::new(),
            outer: Vec::new(),
        };
        // No later path can use a tree that has failed, so each is searched only once.
        let (mut hopeless, mut meter) = (vec![false; vertices], limits.meter());
        for vertex in 0..vertices {
            meter.tick()?;
            if matching.partner[vertex] == NOBODY && !matching.augment(vertex, &hopeless) {
                matching.reached.iter().for_each(|&vertex| hopeless[vertex] = true);
            }
        }
        Ok(matching)
    }

    pub fn is_complete(&self) -> bool {
        !self.partner.contains(&NOBODY)
    }

    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        self.partner
            .iter()
            .copied()
            .enumerate()
            .filter(|&(vertex, partner)| vertex < partner && partner != NOBODY)
    }

    /// Changes a complete matching to hold `edge`, without touching others who are `settled`.
    /// If that cannot be done, it changes nothing and returns false.
    pub fn force(&mut self, (one, other): Edge, settled: &[bool]) -> bool {
        let jilted = (self.partner[one], self.partner[other]);
        if jilted.0 == other {
            return true;
        }
        (self.partner[jilted.0], self.partner[jilted.1]) = (NOBODY, NOBODY);
        if self.graph.has_edge(jilted.0, jilted.1) {
            self.join(jilted);
        } else if !self.augment(jilted.0, settled) {
            (self.partner[jilted.0], self.partner[jilted.1]) = (one, other);
            return false;
        }
        self.join((one, other));
        true
    }

    fn join(&mut self, (one, other): Edge) {
        (self.partner[one], self.partner[other]) = (other, one);
    }

    /// Finds a partner for `root` by flipping a path that avoids `absent`, if there is one.
    fn augment(&mut self, root: usize, absent: &[bool]) -> bool {
        for vertex in self.reached.drain(..) {
            (self.role[vertex], self.base[vertex]) = (Role::Unreached, vertex);
        }
        self.outer.clear();
        self.reach(root, Role::Outer);
        let mut next = 0;
        while let Some(&vertex) = self.outer.get(next) {
            next += 1;
            for &neighbour in
                self.graph.neighbours(vertex).iter().filter(|&&neighbour| !absent[neighbour])
            {
                if self.role[neighbour] == Role::Unreached {
                    self.parent[neighbour] = vertex;
                    if self.partner[neighbour] == NOBODY {
                        self.flip_path_to(neighbour);
                        return true;
                    }
                    self.reach(neighbour, Role::Inner);
                    self.reach(self.partner[neighbour], Role::Outer);
                } else if self.role[neighbour] == Role::Outer
                    && self.base_of(neighbour) != self.base_of(vertex)
                {
                    let base = self.common_base(vertex, neighbour);
                    self.shrink(vertex, neighbour, base);
                    self.shrink(neighbour, vertex, base);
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

    fn flip_path_to(&mut self, mut end: usize) {
        while end != NOBODY {
            let earlier = self.partner[self.parent[end]];
            self.join((end, self.parent[end]));
            end = earlier;
        }
    }

    fn base_of(&mut self, mut vertex: usize) -> usize {
        while self.base[vertex] != vertex {
            self.base[vertex] = self.base[self.base[vertex]];
            vertex = self.base[vertex];
        }
        vertex
    }

    /// Walks from both vertices towards the root, in turns, until the walks meet.
    fn common_base(&mut self, mut one: usize, mut other: usize) -> usize {
        self.walks += 1;
        loop {
            if one != NOBODY {
                let base = self.base_of(one);
                if std::mem::replace(&mut self.passed_by[base], self.walks) == self.walks {
                    return base;
                }
                one = self.parent.get(self.partner[base]).copied().unwrap_or(NOBODY);
            }
            std::mem::swap(&mut one, &mut other);
        }
    }

    /// Takes one side of a new blossom into `base`, and records the way round by the other side.
    fn shrink(&mut self, mut vertex: usize, mut across: usize, base: usize) {
        while self.base_of(vertex) != base {
            self.parent[vertex] = across;
            across = self.partner[vertex];
            if self.role[across] == Role::Inner {
                self.reach(across, Role::Outer);
            }
            for member in [vertex, across] {
                if self.base[member] == member {
                    self.base[member] = base;
                }
            }
            vertex = self.parent[across];
        }
    }
}
