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
//! This file says when each happens, and `reshaping.rs` carries out the last three.
//!
//! All trees grow at once, so two of them meet while both are small. The queue holds a *reminder*
//! for each node, which is never later than its next event. It may be out of date, so the event is
//! worked out anew when it comes up.
//!
//! Equal weights make many events due at once. Those at outer vertices go first, so that no tree
//! grows only to be felled. The rest take turns, so that no hub reads its edges for each neighbour.

mod reshaping;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::replace;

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
}
