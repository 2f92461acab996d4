//! Grows one tree from a free vertex, changing prices until that vertex is matched or costs nothing.
//!
//! Prices change steadily with a *time*: in each unit, outer vertices get cheaper by 1 and inner
//! ones dearer by 1. So the time of every event can be worked out ahead, and the next thing to
//! happen is the earliest in a queue, as in Dijkstra's search:
//!
//! | When | Then |
//! | --- | --- |
//! | an edge to a matched node outside the tree gets tight | the tree grows |
//! | an edge between two outer nodes gets tight | they close a blossom |
//! | the price of an inner blossom reaches 0 | it is taken apart |
//! | an edge to a free node gets tight, or an outer vertex's price reaches 0 | the path to the root is swapped, and the tree is done |
//!
//! Only a vertex's soonest edge of each kind is queued, so the queue stays short in a dense graph.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use backtracking_core::{LimitError, Meter};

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

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    /// An edge from an outer vertex to one outside the tree gets tight. The number is its weight.
    Growing(Edge, i128),
    /// An edge between two outer vertices gets tight.
    Closing(Edge),
    /// The price of this inner blossom reaches 0.
    Spent(usize),
}

pub(super) struct Tree<'a> {
    /// Each vertex's neighbours, with the weights of the edges.
    around: &'a [Vec<(usize, i128)>],
    blossoms: Blossoms,
    /// The price of each node.
    prices: Vec<Price>,
    /// The role of each top node.
    roles: Vec<Role>,
    /// The nodes whose price, role or time of reach this tree has changed.
    touched: Vec<usize>,
    /// For each vertex outside the tree, when the first edge to it gets tight.
    reached_at: Vec<i128>,
    now: i128,
    /// The events by time. A heap gives its greatest first, so `Reverse` makes that the earliest.
    events: BinaryHeap<Reverse<(i128, Event)>>,
    /// The earliest known end: its time, an outer vertex, and that one's new partner or `NONE`.
    end: (i128, Edge),
}

impl<'a> Tree<'a> {
    pub(super) fn new(around: &'a [Vec<(usize, i128)>]) -> Self {
        let blossoms = Blossoms::new(around.len());
        let mut prices = vec![Price::default(); blossoms.node_count()];
        // With half the heaviest edge at each vertex, the two prices of any edge cover its weight.
        for (price, edges) in prices.iter_mut().zip(around) {
            price.start = edges.iter().map(|&(_, weight)| weight / 2).max().unwrap_or(0);
        }
        let roles = vec![Role::Outside; prices.len()];
        let (touched, events) = Default::default();
        let (reached_at, end) = (vec![i128::MAX; prices.len()], (0, (NONE, NONE)));
        Self { around, blossoms, prices, roles, touched, reached_at, now: 0, events, end }
    }

    pub(super) fn into_partners(self) -> Vec<usize> {
        self.blossoms.partner
    }

    /// Makes sure that `root` is matched or has the price 0.
    pub(super) fn settle(&mut self, root: usize, meter: &mut Meter<'_>) -> Result<(), LimitError> {
        if self.blossoms.partner[root] != NONE || self.price(root) == 0 {
            return Ok(());
        }
        // Plant the tree, and handle the events in order for as long as they come before its end.
        self.end.0 = i128::MAX;
        self.make_outer(root);
        while let Some(Reverse((time, event))) = self.events.pop()
            && time < self.end.0
        {
            meter.tick()?;
            self.now = time;
            // An event may be out of date, so each is checked again.
            match event {
                Event::Growing(edge, weight) if self.slack(edge, weight) == 0 => self.grow(edge),
                Event::Closing(edge @ (vertex, other)) => {
                    if self.blossoms.top[vertex] != self.blossoms.top[other] {
                        self.close_blossom(edge);
                    }
                    // Only this vertex's soonest edge was queued, so queue its next one.
                    self.watch_for_blossom(vertex);
                }
                Event::Spent(node) if self.is_spent(node) => self.take_apart(node),
                _ => {}
            }
        }
        let (time, edge) = self.end;
        self.swap_path(edge);
        // The prices stay where they are at the end, and the clock starts again.
        self.now = time;
        for node in std::mem::take(&mut self.touched) {
            self.set_rate(node, 0);
            self.roles[node] = Role::Outside;
            self.reached_at[node] = i128::MAX;
        }
        self.touched.clear();
        self.events.clear();
        self.now = 0;
        Ok(())
    }

    fn price(&self, node: usize) -> i128 {
        self.prices[node].start + self.prices[node].rate * self.now
    }

    /// Changes how fast a price moves from now on. `start` is chosen so that the price does not
    /// jump.
    fn set_rate(&mut self, node: usize, rate: i128) {
        self.prices[node] = Price { start: self.price(node) - rate * self.now, rate };
        self.touched.push(node);
    }

    /// How far an edge between two top nodes is from being tight.
    fn slack(&self, (one, other): Edge, weight: i128) -> i128 {
        self.price(one) + self.price(other) - weight
    }

    fn role_at(&self, vertex: usize) -> Role {
        self.roles[self.blossoms.top[vertex]]
    }

    fn is_spent(&self, node: usize) -> bool {
        matches!(self.roles[node], Role::Inner(_))
            && self.blossoms.is_blossom(node)
            && self.price(node) == 0
    }

    /// Gives a top node a role, and returns its vertices. Their prices change at `rate`, and a
    /// blossom's own twice as fast the other way, which keeps the edges inside it tight.
    fn set_role(&mut self, node: usize, role: Role, rate: i128) -> Vec<usize> {
        self.roles[node] = role;
        // If the node is a single vertex, the loop below overwrites this.
        self.set_rate(node, -2 * rate);
        let vertices = self.blossoms.vertices(node);
        vertices.iter().for_each(|&vertex| self.set_rate(vertex, rate));
        vertices
    }

    fn make_outer(&mut self, node: usize) {
        for vertex in self.set_role(node, Role::Outer, -1) {
            self.scan(vertex);
        }
    }

    fn make_inner(&mut self, node: usize, entry: Edge) {
        self.set_role(node, Role::Inner(entry), 1);
        if self.blossoms.is_blossom(node) {
            // An inner blossom's price falls by 2 in each unit of time.
            self.events.push(Reverse((self.now + self.price(node) / 2, Event::Spent(node))));
        }
    }

    /// Notes all that can happen at a vertex that has just become outer.
    fn scan(&mut self, vertex: usize) {
        // At the latest, the tree ends when this vertex's price has fallen to 0.
        self.end = self.end.min((self.now + self.price(vertex), (vertex, NONE)));
        for &(other, weight) in &self.around[vertex] {
            self.watch((vertex, other), weight);
        }
        self.watch_for_blossom(vertex);
    }

    /// Notes when an edge from an outer vertex will get tight, if it leads out of the tree.
    #[inline]
    fn watch(&mut self, edge @ (_, other): Edge, weight: i128) {
        let node = self.blossoms.top[other];
        if self.roles[node] != Role::Outside {
            return;
        }
        // Only the outer end gets cheaper, so the slack shrinks by 1 in each unit of time.
        let time = self.now + self.slack(edge, weight);
        if time >= self.end.0.min(self.reached_at[other]) {
            return;
        }
        // A free node ends an augmenting path. A matched one will grow the tree.
        if self.blossoms.stem(node).1 == NONE {
            self.end = (time, edge);
        } else {
            self.reached_at[other] = time;
            self.touched.push(other);
            self.events.push(Reverse((time, Event::Growing(edge, weight))));
        }
    }

    /// Notes the next edge from an outer vertex to another outer node that will get tight.
    fn watch_for_blossom(&mut self, vertex: usize) {
        let top = &self.blossoms.top;
        let soonest = self.around[vertex]
            .iter()
            .filter(|&&(other, _)| top[other] != top[vertex] && self.role_at(other) == Role::Outer)
            .map(|&(other, weight)| (self.slack((vertex, other), weight), other))
            .min();
        if let Some((slack, other)) = soonest {
            // Both ends get cheaper, so it takes half the slack. Tight edges have even weights, so
            // the vertices of one tree have all even or all odd prices, and the slack is even.
            self.events.push(Reverse((self.now + slack / 2, Event::Closing((vertex, other)))));
        }
    }

    /// Adds the node at the far end of a tight edge as inner, and its partner's node as outer.
    fn grow(&mut self, edge @ (_, other): Edge) {
        let node = self.blossoms.top[other];
        if self.roles[node] == Role::Outside {
            self.make_inner(node, edge);
            self.make_outer(self.blossoms.top[self.blossoms.stem(node).1]);
        }
    }

    /// The nodes from that of `vertex` up to the root, each with its edge towards the root.
    fn path_up(&self, vertex: usize) -> Vec<(usize, Edge)> {
        let mut path = Vec::new();
        let mut above = vertex;
        while above != NONE {
            let node = self.blossoms.top[above];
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
        let mut newly_outer = Vec::new();
        for &(child, _) in &cycle {
            if self.roles[child] != Role::Outer {
                newly_outer.extend(self.set_role(child, Role::Outer, -1));
            }
            // Only a top blossom's own price changes.
            if self.blossoms.is_blossom(child) {
                self.set_rate(child, 0);
            }
        }
        let blossom = self.blossoms.shrink(cycle);
        self.prices[blossom] = Price::default();
        self.set_rate(blossom, 2);
        self.roles[blossom] = Role::Outer;
        newly_outer.into_iter().for_each(|vertex| self.scan(vertex));
    }

    /// Replaces an inner blossom whose price is 0 by its children. Of the two ways round from where
    /// the tree enters it to the base, the one of even length alternates, and stays in the tree.
    fn take_apart(&mut self, blossom: usize) {
        let Role::Inner(mut entry) = self.roles[blossom] else { return };
        let vertices = self.set_role(blossom, Role::Outside, 0);
        vertices.iter().for_each(|&vertex| self.reached_at[vertex] = i128::MAX);
        let cycle = self.blossoms.expand(blossom);
        cycle.iter().for_each(|&(child, _)| self.roles[child] = Role::Outside);

        let entered = self.blossoms.top[entry.1];
        let mut place =
            cycle.iter().position(|&(child, _)| child == entered).expect("it is a child");
        let mut outer = Vec::new();
        self.make_inner(entered, entry);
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
            self.make_inner(cycle[place].0, entry);
        }
        outer.into_iter().for_each(|node| self.make_outer(node));
        // The other children leave the tree, which may reach them again later.
        for vertex in vertices {
            if self.role_at(vertex) != Role::Outside {
                continue;
            }
            for &(other, weight) in &self.around[vertex] {
                if self.role_at(other) == Role::Outer {
                    self.watch((other, vertex), weight);
                }
            }
        }
    }

    /// Gives an outer vertex a new partner, and swaps the edges on its way to the root.
    fn swap_path(&mut self, (vertex, partner): Edge) {
        let path = self.path_up(vertex);
        self.blossoms.match_outwards(vertex, partner);
        if partner != NONE {
            self.blossoms.match_outwards(partner, vertex);
        }
        // Every second edge of the path leads up from an inner node, and becomes matched.
        for &(_, (inner, outer)) in path.iter().skip(1).step_by(2) {
            self.blossoms.match_outwards(inner, outer);
            self.blossoms.match_outwards(outer, inner);
        }
    }
}
