//! Edmonds' algorithm for a largest matching, which can also repair one after a change.
//!
//! A matching grows along a path from one unpaired person to another whose links are in turn
//! unpaired and paired: flipping them adds a pair. The search for such a path grows a tree. An odd
//! cycle in it, a *blossom*, can be walked either way round, so it is treated as a single person.

use backtracking_core::{LimitError, Limits};

use crate::graph::{Graph, Pair};

const NOBODY: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Unreached,
    /// Reached by an unpaired link. The tree goes on through this person's partner.
    Inner,
    /// The tree goes on through any of this person's friends.
    Outer,
}

#[derive(Clone)]
pub struct Matching<'a> {
    graph: &'a Graph,
    partner: Vec<usize>,
    role: Vec<Role>,
    /// The person before this one on a path from the root.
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
        let people = graph.people();
        let mut matching = Self {
            graph,
            partner: vec![NOBODY; people],
            role: vec![Role::Unreached; people],
            parent: vec![NOBODY; people],
            base: (0..people).collect(),
            passed_by: vec![0; people],
            walks: 0,
            reached: Vec::new(),
            outer: Vec::new(),
        };
        // No later path can use a tree that has failed, so each is searched only once.
        let (mut hopeless, mut meter) = (vec![false; people], limits.meter());
        for person in 0..people {
            meter.tick()?;
            if matching.partner[person] == NOBODY && !matching.augment(person, &hopeless) {
                matching.reached.iter().for_each(|&person| hopeless[person] = true);
            }
        }
        Ok(matching)
    }

    pub fn is_complete(&self) -> bool {
        !self.partner.contains(&NOBODY)
    }

    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        self.partner
            .iter()
            .copied()
            .enumerate()
            .filter(|&(person, partner)| person < partner && partner != NOBODY)
    }

    /// Changes a complete matching to hold `pair`, without touching others who are `settled`.
    /// If that cannot be done, it changes nothing and returns false.
    pub fn force(&mut self, (one, other): Pair, settled: &[bool]) -> bool {
        let jilted = (self.partner[one], self.partner[other]);
        if jilted.0 == other {
            return true;
        }
        (self.partner[jilted.0], self.partner[jilted.1]) = (NOBODY, NOBODY);
        if self.graph.are_friends(jilted.0, jilted.1) {
            self.join(jilted);
        } else if !self.augment(jilted.0, settled) {
            (self.partner[jilted.0], self.partner[jilted.1]) = (one, other);
            return false;
        }
        self.join((one, other));
        true
    }

    fn join(&mut self, (one, other): Pair) {
        (self.partner[one], self.partner[other]) = (other, one);
    }

    /// Finds a partner for `root` by flipping a path that avoids `absent`, if there is one.
    fn augment(&mut self, root: usize, absent: &[bool]) -> bool {
        for person in self.reached.drain(..) {
            (self.role[person], self.base[person]) = (Role::Unreached, person);
        }
        self.outer.clear();
        self.reach(root, Role::Outer);
        let mut next = 0;
        while let Some(&person) = self.outer.get(next) {
            next += 1;
            for &friend in self.graph.friends(person).iter().filter(|&&friend| !absent[friend]) {
                if self.role[friend] == Role::Unreached {
                    self.parent[friend] = person;
                    if self.partner[friend] == NOBODY {
                        self.flip_path_to(friend);
                        return true;
                    }
                    self.reach(friend, Role::Inner);
                    self.reach(self.partner[friend], Role::Outer);
                } else if self.role[friend] == Role::Outer
                    && self.base_of(friend) != self.base_of(person)
                {
                    let base = self.common_base(person, friend);
                    self.shrink(person, friend, base);
                    self.shrink(friend, person, base);
                }
            }
        }
        false
    }

    fn reach(&mut self, person: usize, role: Role) {
        self.role[person] = role;
        self.reached.push(person);
        if role == Role::Outer {
            self.outer.push(person);
        }
    }

    fn flip_path_to(&mut self, mut end: usize) {
        while end != NOBODY {
            let earlier = self.partner[self.parent[end]];
            self.join((end, self.parent[end]));
            end = earlier;
        }
    }

    fn base_of(&mut self, mut person: usize) -> usize {
        while self.base[person] != person {
            self.base[person] = self.base[self.base[person]];
            person = self.base[person];
        }
        person
    }

    /// Walks from both people towards the root, in turns, until the walks meet.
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
    fn shrink(&mut self, mut person: usize, mut across: usize, base: usize) {
        while self.base_of(person) != base {
            self.parent[person] = across;
            across = self.partner[person];
            if self.role[across] == Role::Inner {
                self.reach(across, Role::Outer);
            }
            for member in [person, across] {
                if self.base[member] == member {
                    self.base[member] = base;
                }
            }
            person = self.parent[across];
        }
    }
}
