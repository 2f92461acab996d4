//! A matching with blossoms that outlive a search, and so must be taken apart again.
//!
//! A *node* is a vertex, or a blossom: an odd cycle of nodes, its *children*. A *top* node is in no
//! blossom. The first child holds the *base*, the only vertex that is not matched inside. The edges
//! from each child to the next are *links*. They go `- = - = -`, so counting from 0, the matched
//! ones have the odd numbers.
//!
//! Each node has one vertex as its *anchor*, which is that of its largest child, and a vertex finds
//! its top node by that one's anchor. So when a blossom is made or taken apart, only the vertices of
//! its smaller children are touched. In a sparse graph, blossoms are nested thousands deep.

use crate::blossom::NONE;
use crate::graph::Edge;

pub(super) struct Blossoms {
    /// The other end of each vertex's matched edge, or `NONE`.
    pub(super) partner: Vec<usize>,
    /// For each vertex, the anchor of its top node.
    pub(super) anchors: Vec<usize>,
    /// For each of those anchors, its top node.
    tops: Vec<usize>,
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
    anchor: usize,
    /// The number of its vertices.
    size: usize,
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
            anchors: (0..vertices).collect(),
            tops: (0..vertices).collect(),
            nodes: (0..count)
                .map(|base| Node { parent: NONE, base, anchor: base, size: 1, cycle: Vec::new() })
                .collect(),
            unused: (vertices..count).collect(),
        }
    }

    pub(super) fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The largest node around a vertex.
    #[inline]
    pub(super) fn top(&self, vertex: usize) -> usize {
        self.tops[self.anchors[vertex]]
    }

    pub(super) fn anchor(&self, node: usize) -> usize {
        self.nodes[node].anchor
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

    /// Makes a blossom of a cycle that starts at its base, and returns its number. `moved` is told
    /// each vertex that gets another anchor, with the old one and the new.
    pub(super) fn shrink(
        &mut self,
        cycle: Vec<(usize, Edge)>,
        mut moved: impl FnMut(usize, usize, usize),
    ) -> usize {
        let blossom = self.unused.pop().expect("there is a number for every blossom");
        let children = || cycle.iter().map(|&(child, _)| &self.nodes[child]);
        let anchor = children().max_by_key(|child| child.size).expect("it has children").anchor;
        let (size, base) = (children().map(|child| child.size).sum(), self.nodes[cycle[0].0].base);
        for &(child, _) in &cycle {
            self.nodes[child].parent = blossom;
            if self.anchor(child) != anchor {
                for vertex in self.vertices(child) {
                    moved(vertex, std::mem::replace(&mut self.anchors[vertex], anchor), anchor);
                }
            }
        }
        self.nodes[blossom] = Node { parent: NONE, base, anchor, size, cycle };
        self.tops[anchor] = blossom;
        blossom
    }

    /// Takes a blossom apart, and returns its cycle.
    pub(super) fn expand(&mut self, blossom: usize) -> Vec<(usize, Edge)> {
        let cycle = std::mem::take(&mut self.nodes[blossom].cycle);
        for &(child, _) in &cycle {
            let anchor = self.anchor(child);
            (self.nodes[child].parent, self.tops[anchor]) = (NONE, child);
            if anchor != self.anchor(blossom) {
                self.vertices(child).into_iter().for_each(|vertex| self.anchors[vertex] = anchor);
            }
        }
        self.unused.push(blossom);
        cycle
    }

    /// Matches `vertex` with `partner`, which lies outside its top node or is `NONE`. The rest of
    /// that node is matched anew within itself.
    pub(super) fn match_outwards(&mut self, vertex: usize, partner: usize) {
        // Each of these nodes must make the given vertex its base.
        let mut waiting = vec![(self.top(vertex), vertex)];
        while let Some((outermost, new_base)) = waiting.pop() {
            // So must all the blossoms in it that hold that vertex. Go through them from the inside.
            let mut child = new_base;
            while child != outermost {
                let node = self.nodes[child].parent;
                // Turn the cycle to start at that child. Its links with odd numbers are to be matched.
                let cycle = &mut self.nodes[node].cycle;
                let place =
                    cycle.iter().position(|&(other, _)| other == child).expect("it is a child");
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
                (self.nodes[node].base, child) = (new_base, node);
            }
        }
        self.partner[vertex] = partner;
    }
}
