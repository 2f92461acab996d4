//! The two kinds of answer.

use std::fmt::{self, Display};

use itertools::Itertools;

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
    reason: String,
}

impl Certificate {
    pub(crate) fn new(weights: Vec<u32>, reason: String) -> Self {
        Self { weights, reason }
    }

    /// One weight for each clock or light. Modulo the number of positions, the weights of every
    /// switch's clocks sum to 0, while the weighted sum of the turns needed does not.
    pub fn weights(&self) -> &[u32] {
        &self.weights
    }
}

impl Display for Certificate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.reason)
    }
}

/// "1, 2 and 3", cut short if it is long.
pub(crate) fn listed(items: impl ExactSizeIterator<Item: Display>) -> String {
    const SHOWN: usize = 16;
    let hidden = items.len().saturating_sub(SHOWN);
    let mut words = items.take(SHOWN).map(|item| item.to_string()).collect_vec();
    words.extend((hidden > 0).then(|| format!("{hidden} more")));
    match words.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => words.concat(),
    }
}

pub(crate) fn counted(amount: u64, noun: &str) -> String {
    format!("{amount} {noun}{}", if amount == 1 { "" } else { "s" })
}
