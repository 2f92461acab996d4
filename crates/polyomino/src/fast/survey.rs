//! Estimates the size of a search tree from a small random sample of each depth.
//!
//! Say that the samples have 2 nodes, and the root has 6 children.
//!
//! 1. Keep 2 of the 6. Each stands for 3 nodes.
//! 2. One is a dead end, and the other has 4 children. So the next depth has about 3 · 4 = 12 nodes.
//! 3. Keep 2 of the 4. Each stands for 6 nodes, and so on.
//!
//! The core's `estimate_nodes` follows single paths, which in a tiling nearly all end early, so it
//! can take a huge tree for a small one. Here the survivors take the dead ends' places. The cost
//! is the sample's size times the depth, and the same search always gets the same estimate.

use backtracking_core::{LimitError, Limits, Random, Search};

/// The nodes that are kept of each depth of a sweep.
pub(crate) const SWEEP_SAMPLE: usize = 48;

/// An exact cover's nodes take far longer to make, and fewer of them are dead ends.
pub(crate) const EXACT_SAMPLE: usize = 16;

/// More nodes than this take weeks, so it does not matter how many more.
const HOPELESS: f64 = 1e14;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Survey {
    /// Infinite if the search is hopeless, and then so are the tilings.
    pub(crate) nodes: f64,
    pub(crate) tilings: f64,
}

impl Survey {
    pub(crate) const HOPELESS: Self = Self { nodes: f64::INFINITY, tilings: f64::INFINITY };

    pub(crate) fn of(
        root: impl Search + Clone,
        size: usize,
        limits: &Limits,
    ) -> Result<Self, LimitError> {
        let mut random = Random::new(0);
        let mut survey = Self { nodes: 0.0, tilings: 0.0 };
        let mut sample = vec![root];
        let mut stands_for = 1.0;
        while !sample.is_empty() {
            let mut children = Vec::new();
            for node in &sample {
                limits.check()?;
                survey.nodes += stands_for;
                if node.is_solution() {
                    survey.tilings += stands_for;
                }
                let allowed = node.choices().filter(|&choice| node.allows(choice));
                children.extend(allowed.map(|choice| (node, choice)));
            }
            if survey.nodes > HOPELESS {
                return Ok(Self::HOPELESS);
            }
            let mut kept = Vec::new();
            for index in random.distinct(size, children.len()) {
                let (parent, choice) = children[index];
                let mut child = parent.clone();
                child.apply(choice);
                kept.push(child);
            }
            stands_for *= children.len() as f64 / kept.len().max(1) as f64;
            sample = kept;
        }
        Ok(survey)
    }
}
