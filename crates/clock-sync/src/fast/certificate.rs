//! A proof that no presses set the clocks.
//!
//! Give each clock a weight, so that the weights of every switch's clocks sum to 0, modulo the
//! number of positions. Then no press changes the weighted sum of the positions. That sum is 0 at
//! the goal, so a state with any other sum has no solution.
//!
//! Take two clocks with 4 positions, and one switch that turns both.
//!
//! 1. Such weightings are the ways to add up the *clocks'* rows to zero, so they are the kernel of
//!    an elimination with one row for each clock. Here it gives the weights (1, 3), as 1 + 3 = 4.
//! 2. Clocks at the positions (1, 2) need (3, 2) turns. Weighted, that is 1·3 + 3·2 = 9, which is 1
//!    modulo 4. It is not 0, so this weighting is a proof.
//! 3. Of the generators that are proofs, take the one on the fewest clocks: the easiest to check.
//!
//! After the elimination, it costs one pass over the clocks for each weighting.

use backtracking_core::{LimitError, Limits};
use itertools::Itertools;

use crate::outcome::Certificate;
use crate::reason::Reason;
use crate::wiring::Wiring;

/// The certificate for clocks at `positions`, which must have no solution.
pub(crate) fn find(
    wiring: &Wiring,
    positions: &[u32],
    limits: &Limits,
) -> Result<Certificate, LimitError> {
    let modulus = wiring.dial().positions();
    let weightings = wiring.by_clock(limits)?.kernel().map(|generator| generator.entries);
    let proofs = weightings.filter(|weights| turns_needed(weights, positions, modulus) != 0);
    let weights = proofs
        .min_by_key(|weights| weights.iter().filter(|&&weight| weight != 0).count())
        .expect("a state that keeps every weighting is solvable");
    Ok(Certificate::new(weights.to_vec(), reason(wiring, positions, weights)))
}

/// The weighted sum of the turns that bring each clock to 0.
fn turns_needed(weights: &[u32], positions: &[u32], modulus: u32) -> u32 {
    let mut sum = 0;
    for (&weight, &position) in weights.iter().zip(positions) {
        sum += u64::from(weight) * u64::from(modulus - position);
    }
    (sum % u64::from(modulus)) as u32
}

/// The simplest way to say what `weights` prove.
fn reason(wiring: &Wiring, positions: &[u32], weights: &[u32]) -> Reason {
    let modulus = wiring.dial().positions();
    let shown = |clock: usize| wiring.dial().shown(positions[clock]);
    let clocks = weights.iter().positions(|&weight| weight != 0).collect_vec();
    match clocks[..] {
        // A switch that turned this clock would change the sum, with nothing to make up for it.
        [clock] => Reason::Unwired { clock, shows: shown(clock) },
        // The weights 1 and −1 say that the difference between two clocks never changes.
        [one, other] if weights[one] == 1 && weights[other] == modulus - 1 => {
            Reason::TurnTogether { clocks: [one, other], show: [shown(one), shown(other)] }
        }
        _ => Reason::WeightedSum {
            weights: clocks.iter().map(|&clock| weights[clock]).collect(),
            clocks,
            modulus,
            turns: turns_needed(weights, positions, modulus),
        },
    }
}
