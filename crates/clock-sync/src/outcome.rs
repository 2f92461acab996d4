//! The two kinds of answer.

use std::fmt::{self, Display};

use crate::reason::Reason;

/// A proved answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    /// No solution has fewer presses than this one.
    Solved(Presses),
    /// There is no solution.
    Impossible(Certificate),
}

impl Outcome {
    /// The fewest presses, if there is a solution.
    pub fn total(&self) -> Option<u64> {
        match self {
            Self::Solved(presses) => Some(presses.total()),
            Self::Impossible(_) => None,
        }
    }
}

/// A solution.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Presses(Vec<u32>);

impl Presses {
    pub(crate) fn new(per_switch: Vec<u32>) -> Self {
        Self(per_switch)
    }

    /// The presses in all.
    pub fn total(&self) -> u64 {
        self.0.iter().map(|&presses| u64::from(presses)).sum()
    }

    /// How often to press each switch or, for lights, each cell row by row.
    pub fn per_switch(&self) -> &[u32] {
        &self.0
    }
}

/// A proof that there is no solution. Displaying it says so in words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Certificate {
    weights: Vec<u32>,
    reason: Reason,
}

impl Certificate {
    pub(crate) fn new(weights: Vec<u32>, reason: Reason) -> Self {
        Self { weights, reason }
    }

    /// One weight for each clock or light. Modulo the number of positions, the weights of every
    /// switch's clocks sum to 0, while the weighted sum of the turns needed does not.
    pub fn weights(&self) -> &[u32] {
        &self.weights
    }

    /// What the weights prove, in the terms of the puzzle.
    pub fn reason(&self) -> &Reason {
        &self.reason
    }
}

impl Display for Certificate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.reason.fmt(out)
    }
}
