//! Grows a tree from each free vertex, changing prices until that vertex is matched or costs nothing.
//!
//! Prices change steadily with a *time*: in each unit, outer vertices get cheaper by 1 and inner
//! ones dearer by 1. So the time of every event can be worked out ahead, and the next thing to
//! happen is the earliest in a queue, as in Dijkstra's search:
//!
//! | When | Then |
//! | --- | --- |
//! | an edge to a matched node outside the trees gets tight | the tree grows |
//! | an edge between two outer nodes of one tree gets tight | they close a blossom |
//! | the price of an inner blossom reaches 0 | it is taken apart |
//! | an edge to another tree or a free node gets tight, or an outer vertex's price reaches 0 | the paths to the roots are swapped, and those trees are felled |
//!
//! All trees grow at once, so two of them meet while both are small. The queue holds a *reminder*
//! for each node, which is never later than its next event. It may be out of date, so the event is
//! worked out anew when it comes up.
//!
//! Equal weights make many events due at once. Those at outer vertices go first, so that no tree
//! grows only to be felled. The rest take turns, so that no hub reads its edges for each neighbour.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::{replace, take};

use backtracking_core::{LimitError, Limits};

use super::blossoms::Blossoms;
use crate::blossom::NONE;
use crate::graph::Edge;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Outside,
    Outer,
    /// With the edge by which the tree enters it.
    Inner(Edge),
}

/// A price at time 0, and its change in each unit of time.
#[derive(Clone, Copy, Default)]
struct Price {
    start: i128,
    rate: i128,
}

impl Price {
    #[inline]
    fn at(self, time: i128) -> i128 {
        self.start + self.rate * time
    }
}

pub(super) struct Forest<'a> {
    /// Each vertex's neighbours, with the weights of the edges.
    around: &'a [Vec<(usize, i128)>],
    blossoms: Blossoms,
    /// The price of each blossom. That of an anchor counts for all the vertices of its top node,
    /// which each add their `extra` to it.
    prices: Vec<Price>,
    extra: Vec<i128>,
    /// The role of each top node, and the root of its tree. Any other node is outside.
    roles: Vec<Role>,
    roots: Vec<usize>,
    /// For each root, the nodes that are or were in its tree.
    members: Vec<Vec<usize>>,
    now: i128,
    /// The time of each node's reminder.
    due: Vec<i128>,
    /// The reminders by time, whether they can wait, and ticket. A heap gives its greatest first, so
    /// `Reverse` makes that the earliest.
    queue: BinaryHeap<Reverse<(i128, bool, u64, u32)>>,
    tickets: u64,
}

const NEVER: i128 = i128::MAX;

impl<'a> Forest<'a> {
    /// The weights must be multiples of 4.
    pub(super) fn new(around: &'a [Vec<(usize, i128)>]) -> Self {
        let blossoms = Blossoms::new(around.len());
        let nodes = blossoms.node_count();
        // With half the heaviest edge at each vertex, the two prices of any edge cover its weight.
        let half = |edges: &Vec<(usize, i128)>| edges.iter().map(|&(_, weight)| weight / 2).max();
        Self {
            around,
            blossoms,
            prices: vec![Price::default(); nodes],
            extra: around.iter().map(|edges| half(edges).unwrap_or(0)).collect(),
            roles: vec![Role::Outside; nodes],
            roots: vec![NONE; nodes],
            members: vec![Vec::new(); around.len()],
            now: 0,
            due: vec![NEVER; nodes],
            queue: BinaryHeap::new(),
            tickets: 0,
        }
    }

    /// Each vertex's partner, once each is matched or has the price 0.
    pub(super) fn settle(mut self, limits: &Limits) -> Result<Vec<usize>, LimitError> {
        let mut meter = limits.meter();
        (0..self.around.len()).for_each(|root| self.set_role(root, Role::Outer, root));
        (0..self.around.len()).for_each(|root| self.remind(root, 0));
        while let Some(Reverse((time, _, _, node))) = self.queue.pop() {
            meter.tick()?;
            let node = node as usize;
            if self.due[node] == time {
                (self.now, self.due[node]) = (time, NEVER);
                self.attend_to(node);
            }
        }
        Ok(self.blossoms.partner)
    }

    fn attend_to(&mut self, node: usize) {
        let (time, other) = self.next_event(node);
        // If something happens now, more may follow at once.
        self.remind(node, time);
        if time > self.now {
            return;
        }
        if node >= self.around.len() {
            return self.take_apart(node);
        }
        let top = self.blossoms.top(node);
        match self.roles[top] {
            Role::Outer if other == NONE => self.swap_paths(&[(node, NONE)]),
            Role::Outer if self.roots[top] == self.root_at(other) => {
                self.close_blossom((node, other))
            }
            Role::Outside if self.blossoms.stem(top).1 != NONE => {
                // Add this node as inner, and its partner's node as outer.
                let root = self.root_at(other);
                self.make_inner(top, (other, node), root);
                self.make_outer(self.blossoms.top(self.blossoms.stem(top).1), root);
            }
            _ => self.swap_paths(&[(node, other), (other, node)]),
        }
    }

    /// When something next happens at a node, and the outer vertex at the other end, if any.
    fn next_event(&self, node: usize) -> (i128, usize) {
        let Some(edges) = self.around.get(node) else {
            // An inner blossom's price falls by 2 in each unit of time.
            let is_inner = matches!(self.roles[node], Role::Inner(_));
            return (
                if is_inner { self.now + self.prices[node].at(self.now) / 2 } else { NEVER },
                NONE,
            );
        };
        let role = self.role_at(node);
        if matches!(role, Role::Inner(_)) {
            return (NEVER, NONE);
        }
        let anchors = &self.blossoms.anchors;
        let to_outer = edges.iter().filter(|&&(other, _)| {
            anchors[other] != anchors[node] && self.role_at(other) == Role::Outer
        });
        let tightest = to_outer.map(|&(other, weight)| (self.price(other) - weight, other)).min();
        let own = self.price(node);
        match (role, tightest) {
            // Both ends get cheaper, so it takes half the slack. The roots start at even prices and
            // tight edges have even weights, so all outer prices are odd or all even.
            (Role::Outer, Some((rest, other))) if rest <= own => {
                (self.now + (own + rest) / 2, other)
            }
            (Role::Outer, _) => (self.now + own, NONE),
            (_, Some((rest, other))) => (self.now + own + rest, other),
            (_, None) => (NEVER, NONE),
        }
    }

    #[inline]
    fn remind(&mut self, node: usize, time: i128) {
        if time < self.due[node] {
            (self.due[node], self.tickets) = (time, self.tickets + 1);
            let can_wait = node >= self.around.len() || self.role_at(node) != Role::Outer;
            self.queue.push(Reverse((time, can_wait, self.tickets, node as u32)));
            // Reminders that were brought forward must not pile up.
            if self.queue.len() > 3 * self.due.len() {
                let mut due = self.due.clone();
                self.queue.retain(|&Reverse((time, _, _, node))| {
                    due[node as usize] == time && replace(&mut due[node as usize], NEVER) == time
                });
            }
        }
    }

    #[inline]
    fn price(&self, vertex: usize) -> i128 {
        self.extra[vertex] + self.prices[self.blossoms.anchors[vertex]].at(self.now)
    }

    /// Changes how fast a price moves from now on. `start` is chosen so that the price does not
    /// jump.
    fn set_rate(&mut self, node: usize, rate: i128) {
        self.prices[node] = Price { start: self.prices[node].at(self.now) - rate * self.now, rate };
    }

    #[inline]
    fn role_at(&self, vertex: usize) -> Role {
        self.roles[self.blossoms.top(vertex)]
    }

    fn root_at(&self, vertex: usize) -> usize {
        self.roots[self.blossoms.top(vertex)]
    }

    /// Gives a top node a role in the tree of `root`. A blossom's own price changes twice as fast
    /// as those of its vertices, and the other way, which keeps the edges inside it tight.
    fn set_role(&mut self, node: usize, role: Role, root: usize) {
        let rate = match role {
            Role::Outside => 0,
            Role::Outer => -1,
            Role::Inner(_) => 1,
        };
        (self.roles[node], self.roots[node]) = (role, root);
        if let Some(members) = self.members.get_mut(root) {
            members.push(node);
        }
        self.set_rate(node, -2 * rate);
        // A single vertex is its own anchor, so there this overwrites the line above.
        self.set_rate(self.blossoms.anchor(node), rate);
    }

    fn make_outer(&mut self, node: usize, root: usize) {
        self.set_role(node, Role::Outer, root);
        self.blossoms.vertices(node).into_iter().for_each(|vertex| self.scan(vertex));
    }

    fn make_inner(&mut self, node: usize, entry: Edge, root: usize) {
        self.set_role(node, Role::Inner(entry), root);
        self.remind(node, self.next_event(node).0);
    }

    /// Notes all that can happen at a vertex that has just become outer.
    fn scan(&mut self, vertex: usize) {
        let own = self.price(vertex);
        for &(other, weight) in &self.around[vertex] {
            // Only the outer end gets cheaper, so the slack shrinks by 1 in each unit of time.
            if self.role_at(other) == Role::Outside {
                self.remind(other, self.now + own + self.price(other) - weight);
            }
        }
        self.remind(vertex, self.next_event(vertex).0);
    }

    /// Notes when a tree will reach a node that has just left one.
    fn watch(&mut self, node: usize) {
        for vertex in self.blossoms.vertices(node) {
            self.remind(vertex, self.next_event(vertex).0);
        }
    }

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
    fn close_blossom(&mut self, (one, other): Edge) {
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
    fn take_apart(&mut self, blossom: usize) {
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
    fn swap_paths(&mut self, ends: &[Edge]) {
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
