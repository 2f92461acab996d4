//! Searches to test with.

use std::ops::ControlFlow::{self, Continue};

use backtracking_core::*;
use proptest::prelude::*;

/// A pseudo-random tree in which many paths meet: its future depends on `level` and `place` only.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Tree {
    seed: u64,
    height: usize,
    /// One state in this many is a solution.
    rarity: u64,
    level: usize,
    place: u64,
    cost: u64,
    history: Vec<(usize, u64)>,
}

impl Tree {
    pub(crate) fn new(seed: u64, height: usize, rarity: u64) -> Self {
        Self { seed, height, rarity, level: 0, place: 0, cost: 0, history: Vec::new() }
    }

    fn noise(&self, salt: u64) -> u64 {
        let mix =
            |hash: u64, part: u64| (hash ^ hash >> 29 ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        [self.level as u64, self.place, salt, 0].into_iter().fold(self.seed, mix) >> 32
    }

    fn by_recursion(&mut self, path: &mut Vec<u64>, found: &mut Vec<Vec<u64>>) {
        if self.is_solution() {
            found.push(path.clone());
        }
        for choice in self.choices() {
            if self.allows(choice) {
                self.apply(choice);
                path.push(choice);
                self.by_recursion(path, found);
                path.pop();
                self.undo(choice);
            }
        }
    }

    pub(crate) fn expected(&self) -> Vec<Vec<u64>> {
        let mut found = Vec::new();
        self.clone().by_recursion(&mut Vec::new(), &mut found);
        found
    }
}

impl Search for Tree {
    type Choice = u64;
    fn choices(&self) -> impl Iterator<Item = u64> + use<> {
        0..if self.level < self.height { 1 + self.noise(100) % 6 } else { 0 }
    }
    fn allows(&self, choice: u64) -> bool {
        !self.noise(choice).is_multiple_of(5)
    }
    fn apply(&mut self, choice: u64) {
        self.history.push((self.level, self.place));
        let noise = self.noise(10 + choice);
        (self.level, self.place) = (self.level + 1 + (noise % 4 / 3) as usize, noise % 13);
        self.cost += choice;
    }
    fn undo(&mut self, choice: u64) {
        (self.level, self.place) = self.history.pop().unwrap();
        self.cost -= choice;
    }
    fn is_solution(&self) -> bool {
        self.noise(200).is_multiple_of(self.rarity)
    }
}

impl Keyed for Tree {
    type Key = u64;
    fn key(&self) -> u64 {
        self.place
    }
    fn level(&self) -> usize {
        self.level
    }
}

impl Restore for Tree {
    fn restore(&mut self, level: usize, place: &u64) {
        (self.level, self.place) = (level, *place);
    }
}

impl Bounded for Tree {
    fn cost(&self) -> u64 {
        self.cost
    }
    fn lower_bound(&self) -> u64 {
        self.cost
    }
}

impl Narrate for Tree {
    fn describe(&self, choice: u64) -> String {
        choice.to_string()
    }
    fn marks(&self, choice: u64) -> Vec<usize> {
        vec![choice as usize]
    }
    fn dead_end(&self) -> String {
        String::new()
    }
    fn solution(&self) -> String {
        String::new()
    }
}

/// A full tree with its solutions at the leaves.
#[derive(Clone)]
pub(crate) struct Full {
    pub(crate) width: u32,
    pub(crate) height: usize,
    pub(crate) depth: usize,
}

impl Search for Full {
    type Choice = u32;
    fn choices(&self) -> impl Iterator<Item = u32> + use<> {
        0..if self.is_solution() { 0 } else { self.width }
    }
    fn apply(&mut self, _: u32) {
        self.depth += 1;
    }
    fn undo(&mut self, _: u32) {
        self.depth -= 1;
    }
    fn is_solution(&self) -> bool {
        self.depth == self.height
    }
}

impl Keyed for Full {
    type Key = ();
    fn key(&self) {}
    fn level(&self) -> usize {
        self.depth
    }
}

impl Restore for Full {
    fn restore(&mut self, level: usize, (): &()) {
        self.depth = level;
    }
}

impl Bounded for Full {
    fn cost(&self) -> u64 {
        1
    }
    fn lower_bound(&self) -> u64 {
        0
    }
}

pub(crate) fn trees(most_height: usize) -> impl Strategy<Value = Tree> {
    (any::<u64>(), 0..=most_height, prop::sample::select(vec![1, 3, 40]))
        .prop_map(|(seed, height, rarity)| Tree::new(seed, height, rarity))
}

pub(crate) fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

pub(crate) fn keep_in<T>(found: &mut Vec<T>) -> impl FnMut(T) -> ControlFlow<()> {
    |item| {
        found.push(item);
        Continue(())
    }
}
