//! The three events that reshape a tree: a blossom closes, one is taken apart, or a path is swapped.

use std::mem::take;

use super::{Forest, Price, Role};
use crate::blossom::NONE;
use crate::graph::Edge;

impl Forest<'_> {
    /// The nodes from that of `vertex` up to the root, each with its edge towards the root.
    fn path_up(&self, vertex: usize) -> Vec<(usize, Edge)> {
        let mut path = Vec::new();
        let mut above = vertex;
        while above != NONE {
            let node = self.blossoms.top(above);
            // An inner node goes up by the edge that entered it, and an outer one by its matched
            // edge.
            let edge = match self.roles[node] {
                Role::Inner((outer, own)) => (own, outer),
                _ => self.blossoms.stem(node),
            };
            path.push((node, edge));
            above = edge.1;
        }
        path
    }

    /// Makes a blossom of the cycle that a tight edge between two outer nodes closes.
    pub(super) fn close_blossom(&mut self, (one, other): Edge) {
        // The two paths to the root end alike. The first node that they share holds the base.
        let (mut down, mut up) = (self.path_up(one), self.path_up(other));
        let mut node = NONE;
        while let Some(&(shared, _)) = down.last().filter(|&last| Some(last) == up.last()) {
            node = shared;
            down.pop();
            up.pop();
        }
        // The cycle runs from the base down to `one`, across to `other`, and up again.
        let mut cycle = Vec::new();
        for &(below, (own, above)) in down.iter().rev() {
            cycle.push((node, (above, own)));
            node = below;
        }
        cycle.push((node, (one, other)));
        cycle.extend(up);

        // The whole blossom is outer, so its inner children change their role.
        let (root, mut newly_outer) = (self.root_at(one), Vec::new());
        for &(child, _) in &cycle {
            if self.roles[child] != Role::Outer {
                newly_outer.extend(self.blossoms.vertices(child));
            }
            self.set_role(child, Role::Outside, NONE);
        }
        let blossom = self.blossoms.shrink(cycle, |vertex, old, new| {
            self.extra[vertex] += self.prices[old].start - self.prices[new].start;
        });
        self.prices[blossom] = Price::default();
        self.set_role(blossom, Role::Outer, root);
        newly_outer.into_iter().for_each(|vertex| self.scan(vertex));
    }

    /// Replaces an inner blossom whose price is 0 by its children. Of the two ways round from where
    /// the tree enters it to the base, the one of even length alternates, and stays in the tree.
    pub(super) fn take_apart(&mut self, blossom: usize) {
        let Role::Inner(mut entry) = self.roles[blossom] else { return };
        let root = self.roots[blossom];
        self.set_role(blossom, Role::Outside, NONE);
        let (cycle, shared) =
            (self.blossoms.expand(blossom), self.prices[self.blossoms.anchor(blossom)]);
        cycle.iter().for_each(|&(child, _)| self.prices[self.blossoms.anchor(child)] = shared);

        let entered = self.blossoms.top(entry.1);
        let mut place =
            cycle.iter().position(|&(child, _)| child == entered).expect("it is a child");
        let mut outer = Vec::new();
        self.make_inner(entered, entry, root);
        while place != 0 {
            // A matched link leads to an outer node, and the link after it to the next inner one.
            // From an odd place the matched link runs forwards, and from an even place backwards.
            if place % 2 == 1 {
                outer.push(cycle[place + 1].0);
                entry = cycle[place + 1].1;
                place = (place + 2) % cycle.len();
            } else {
                outer.push(cycle[place - 1].0);
                entry = (cycle[place - 2].1.1, cycle[place - 2].1.0);
                place -= 2;
            }
            self.make_inner(cycle[place].0, entry, root);
        }
        outer.into_iter().for_each(|node| self.make_outer(node, root));
        // The other children leave the tree.
        for (child, _) in cycle {
            if self.roles[child] == Role::Outside {
                self.watch(child);
            }
        }
    }

    /// Gives each of these vertices a new partner, swaps the edges on its way to its root, and fells
    /// its tree.
    pub(super) fn swap_paths(&mut self, ends: &[Edge]) {
        let mut felled = Vec::new();
        for &(vertex, partner) in ends {
            let (path, root) = (self.path_up(vertex), self.root_at(vertex));
            self.blossoms.match_outwards(vertex, partner);
            // Every second edge of the path leads up from an inner node, and becomes matched.
            for &(_, (inner, outer)) in path.iter().skip(1).step_by(2) {
                self.blossoms.match_outwards(inner, outer);
                self.blossoms.match_outwards(outer, inner);
            }
            for node in self.members.get_mut(root).map(take).unwrap_or_default() {
                if self.roots[node] == root {
                    self.set_role(node, Role::Outside, NONE);
                    felled.push(node);
                }
            }
        }
        felled.into_iter().for_each(|node| self.watch(node));
    }
}
