//! A matching with blossoms that outlive a search, and so must be taken apart again.
//!
//! A *node* is a vertex, or a blossom: an odd cycle of nodes, its *children*. A *top* node is in no
//! blossom. The first child holds the *base*, the only vertex that is not matched inside. The edges
//! from each child to the next are *links*. They go `- = - = -`, so counting from 0, the matched
//! ones have the odd numbers.

use crate::blossom::NONE;
use crate::graph::Edge;

pub(super) struct Blossoms {
    /// The other end of each vertex's matched edge, or `NONE`.
    pub(super) partner: Vec<usize>,
    /// The largest node around each vertex.
    pub(super) top: Vec<usize>,
    /// The vertices are the first nodes.
    nodes: Vec<Node>,
    /// The numbers of nodes that a new blossom can have.
    unused: Vec<usize>,
}

#[derive(Clone)]
struct Node {
    /// The blossom that this is a child of, or `NONE`.
    parent: usize,
    base: usize,
    /// Each node of the cycle, and the edge that leads from it to the next.
    cycle: Vec<(usize, Edge)>,
}

impl Blossoms {
    pub(super) fn new(vertices: usize) -> Self {
        // Each blossom turns three or more top nodes into one, so there are at most half as many
        // blossoms as vertices.
        let count = vertices + vertices / 2;
        Self {
            partner: vec![NONE; vertices],
            top: (0..vertices).collect(),
            nodes: (0..count).map(|base| Node { parent: NONE, base, cycle: Vec::new() }).collect(),
            unused: (vertices..count).collect(),
        }
    }

    pub(super) fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn is_blossom(&self, node: usize) -> bool {
        !self.nodes[node].cycle.is_empty()
    }

    /// The base of a node, and the base's partner outside it.
    pub(super) fn stem(&self, node: usize) -> Edge {
        let base = self.nodes[node].base;
        (base, self.partner[base])
    }

    /// All the vertices in a node, however deep.
    pub(super) fn vertices(&self, node: usize) -> Vec<usize> {
        let (mut vertices, mut waiting) = (Vec::new(), vec![node]);
        while let Some(node) = waiting.pop() {
            if !self.is_blossom(node) {
                vertices.push(node);
            }
            waiting.extend(self.nodes[node].cycle.iter().map(|&(child, _)| child));
        }
        vertices
    }

    /// Makes a blossom of a cycle that starts at its base, and returns its number.
    pub(super) fn shrink(&mut self, cycle: Vec<(usize, Edge)>) -> usize {
        let blossom = self.unused.pop().expect("there is a number for every blossom");
        for &(child, _) in &cycle {
            self.nodes[child].parent = blossom;
        }
        self.nodes[blossom] = Node { parent: NONE, base: self.nodes[cycle[0].0].base, cycle };
        self.make_top(blossom);
        blossom
    }

    /// Takes a blossom apart, and returns its cycle.
    pub(super) fn expand(&mut self, blossom: usize) -> Vec<(usize, Edge)> {
        let cycle = std::mem::take(&mut self.nodes[blossom].cycle);
        for &(child, _) in &cycle {
            self.nodes[child].parent = NONE;
            self.make_top(child);
        }
        self.unused.push(blossom);
        cycle
    }

    fn make_top(&mut self, node: usize) {
        for vertex in self.vertices(node) {
            self.top[vertex] = node;
        }
    }

    /// Matches `vertex` with `partner`, which lies outside its top node or is `NONE`. The rest of
    /// that node is matched anew within itself.
    pub(super) fn match_outwards(&mut self, vertex: usize, partner: usize) {
        // Each of these nodes must make the given vertex its base.
        let mut waiting = vec![(self.top[vertex], vertex)];
        while let Some((node, new_base)) = waiting.pop() {
            if !self.is_blossom(node) {
                continue;
            }
            // Find the child that holds the new base. It has to do the same within itself.
            let mut child = new_base;
            while self.nodes[child].parent != node {
                child = self.nodes[child].parent;
            }
            waiting.push((child, new_base));
            // Turn the cycle to start at that child. Its links with odd numbers are to be matched.
            let cycle = &mut self.nodes[node].cycle;
            let place = cycle.iter().position(|&(other, _)| other == child).expect("it is a child");
            cycle.rotate_left(place);
            for link in (1..cycle.len()).step_by(2) {
                let (from, (one, other)) = cycle[link];
                // The ends of a newly matched link become the bases of their own two children.
                if self.partner[one] != other {
                    self.partner[one] = other;
                    self.partner[other] = one;
                    waiting.extend([(from, one), (cycle[link + 1].0, other)]);
                }
            }
            self.nodes[node].base = new_base;
        }
        self.partner[vertex] = partner;
    }
}
