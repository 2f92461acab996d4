//! Why there is no solution.

use std::fmt::{self, Display};

use itertools::Itertools;

/// What a [`Certificate`](crate::Certificate) says, as data. Its `Display` says it in words.
///
/// # Examples
/// ```
/// use clock_sync::{Lights, Limits, Outcome, Reason};
///
/// let outcome = "O.".parse::<Lights>()?.solve(&Limits::default())?;
/// let Outcome::Impossible(certificate) = outcome else { panic!("it has no solution") };
/// assert!(matches!(certificate.reason(), Reason::OddLights { on: 1, .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// A clock is wrong, and no switch turns it.
    #[non_exhaustive]
    Unwired {
        /// The clock, from 0.
        clock: usize,
        /// The number that it shows.
        shows: u32,
    },
    /// Two clocks differ, and every switch turns both or neither.
    #[non_exhaustive]
    TurnTogether {
        /// The clocks, from 0.
        clocks: [usize; 2],
        /// The numbers that they show.
        show: [u32; 2],
    },
    /// No switch changes a weighted sum of some clocks, and that sum is wrong.
    #[non_exhaustive]
    WeightedSum {
        /// The clocks, from 0.
        clocks: Vec<usize>,
        /// The weight of each of those clocks.
        weights: Vec<u32>,
        /// The number of positions on the dial. The sum is taken modulo this.
        modulus: u32,
        /// The weighted sum of the turns that the clocks need, which is not 0.
        turns: u32,
    },
    /// Every press flips an even number of some lights, and an odd number of them are on.
    #[non_exhaustive]
    OddLights {
        /// The row and column of each light, from 0. The words count them from 1.
        cells: Vec<(usize, usize)>,
        /// How many of them are on.
        on: usize,
    },
}

impl Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unwired { clock, shows } => {
                write!(out, "no switch turns clock {clock}, which shows {shows}")
            }
            Self::TurnTogether { clocks, show } => write!(
                out,
                "clocks {} contradict each other: they always turn together, but show {}",
                listed(clocks.iter()),
                listed(show.iter())
            ),
            Self::WeightedSum { clocks, weights, modulus, turns } => write!(
                out,
                "clocks {} contradict each other: with the weights {}, every switch turns them by \
                 a multiple of {modulus} in all, but they need {turns} {} more than such a multiple",
                listed(clocks.iter()),
                listed(weights.iter()),
                if *turns == 1 { "turn" } else { "turns" }
            ),
            Self::OddLights { cells, on } => write!(
                out,
                "the lights at {} contradict each other: every press flips an even number of them, \
                 but the number that are on, {on}, is odd",
                listed(cells.iter().map(|(row, column)| format!("({},{})", row + 1, column + 1)))
            ),
        }
    }
}

/// "1, 2 and 3", cut short if it is long.
fn listed(items: impl ExactSizeIterator<Item: Display>) -> String {
    const SHOWN: usize = 16;
    let hidden = items.len().saturating_sub(SHOWN);
    let mut words = items.take(SHOWN).map(|item| item.to_string()).collect_vec();
    if hidden > 0 {
        words.push(format!("{hidden} more"));
    }
    match words.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => words.concat(),
    }
}
