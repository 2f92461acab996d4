//! Weighs all solutions at once with the Walsh–Hadamard transform.
//!
//! A solution is the first one plus a subset `y` of the kernel's basis. Give each cell a *signature*,
//! the basis members that press it, and a sign: −1 if the first solution presses it, and +1 if not.
//! Each member of `y` in its signature flips that sign. So the *score* of `y`, unpressed cells minus
//! pressed ones, is Σ sign·(−1)^|signature ∩ y|, and the highest score has the fewest presses. The
//! *transform* works out that sum for every `y` together, one member at a time.
//!
//! Take the solution `101`, and the basis a = `110` and b = `011`.
//!
//! 1. The cells have the signatures a, ab and b, and the signs −1, +1 and −1.
//! 2. Sum the signs by signature, in the order none, a, b, ab: (0, −1, −1, 1).
//! 3. Replace each pair that differs only in a by its sum and its difference: (−1, 1, 0, −2).
//! 4. Do the same for b: (−1, −1, −1, 3). The best score is at ab, and `101` + a + b is `000`.
//!
//! With `k` members that takes about k · 2ᵏ steps, where weighing each solution would take cells · 2ᵏ.
//!
//! The scores are made in blocks that fit the cache, with `y` written as a bit for each member. The
//! low three bits choose one of eight *lanes*: numbers side by side, which the processor adds in one
//! instruction. The middle bits are transformed, and the high bits number the blocks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use backtracking_core::{LimitError, Limits, threads};
use itertools::Itertools;
use multiversion::multiversion;

const LANE_BITS: usize = 3;
type Lanes = [i32; 1 << LANE_BITS];

/// A signature without its low bits, and what its cells add to the score in each lane.
type Term = (u64, Lanes);

/// The subset of the basis with the highest score so far. Of equal ones it is the lowest.
struct Best {
    score: i32,
    subset: u64,
}

/// The solution with the fewest presses, and whether a limit cut the search for it short.
pub(crate) fn lightest(
    any: &[bool],
    basis: impl ExactSizeIterator<Item = Vec<bool>>,
    limits: &Limits,
) -> (Vec<bool>, Result<(), LimitError>) {
    let bits = basis.len().saturating_sub(LANE_BITS);
    // A cell's signature has one bit for each member of the basis that presses it.
    let mut signatures = vec![0u64; any.len()];
    for (bit, member) in basis.enumerate() {
        for (signature, pressed) in signatures.iter_mut().zip(member) {
            *signature |= u64::from(pressed) << bit;
        }
    }
    let (subset, outcome) = best_subset(&terms(any, &signatures), bits, limits);
    // A cell changes if an odd number of the chosen members press it.
    let changed = signatures.iter().map(|signature| sign(signature & subset) < 0);
    let pressed = any.iter().zip(changed).map(|(&pressed, changed)| pressed ^ changed);
    (pressed.collect(), outcome)
}

/// Sums the cells' signs by signature, since cells of one signature always change together.
fn terms(any: &[bool], signatures: &[u64]) -> Vec<Term> {
    let signs = any.iter().map(|&pressed| if pressed { -1 } else { 1 });
    let sums = signatures.iter().copied().zip(signs).into_grouping_map().sum();
    // A lane's number is the low three bits of a subset, so their flips can be applied now.
    let in_lanes = |(signature, sum): (u64, i32)| {
        let lanes = std::array::from_fn(|lane| sum * sign(signature & lane as u64));
        (signature >> LANE_BITS, lanes)
    };
    sums.into_iter().map(in_lanes).collect()
}

/// Scores every subset, a block at a time on all threads. Beside its lanes, a subset has `bits` bits.
fn best_subset(terms: &[Term], bits: usize, limits: &Limits) -> (u64, Result<(), LimitError>) {
    // Every block reads all the terms, so it should not be much smaller than they are.
    let block_bits = bits.min(terms.len().ilog2().max(12) as usize);
    let blocks = 1u64 << (bits - block_bits);
    let done = AtomicU64::new(0);
    // The best is shared, not returned, so that it outlives a limit.
    let best = Mutex::new(Best { score: i32::MIN, subset: 0 });

    let new_block = || vec![Lanes::default(); 1 << block_bits];
    let score_block = |block: &mut Vec<Lanes>, high: u64| {
        limits.check()?;
        let score = transform(terms, high << block_bits, block);
        let mut best = best.lock().unwrap_or_else(PoisonError::into_inner);
        if score >= best.score {
            // A score's index in the block is its middle and lane bits. The high bits go above.
            let low = block.as_flattened().iter().position(|&other| other == score).unwrap_or(0);
            let subset = (high << (block_bits + LANE_BITS)) | low as u64;
            // Blocks finish in any order, so a tie is broken by the subset.
            if score > best.score || subset < best.subset {
                *best = Best { score, subset };
            }
        }
        limits.report(done.fetch_add(1, Relaxed), blocks);
        Ok(())
    };
    let outcome = threads::run(blocks, new_block, score_block, |(), ()| ());
    let best = best.into_inner().unwrap_or_else(PoisonError::into_inner);
    (best.subset, outcome.map(drop))
}

/// 1 for an even number of bits, and −1 for an odd one.
#[inline(always)]
fn sign(bits: u64) -> i32 {
    1 - 2 * (bits.count_ones() % 2) as i32
}

/// Fills `block` with the scores of the subsets whose high bits are `high`, and returns the best.
#[multiversion(targets("x86_64+avx2+popcnt"))]
fn transform(terms: &[Term], high: u64, block: &mut [Lanes]) -> i32 {
    // Within a block the high bits are fixed, so they only decide the sign of each term.
    block.fill(Lanes::default());
    for (signature, term) in terms {
        // The length is a power of two, so one less is a mask of the middle bits.
        let middle_bits = *signature as usize & (block.len() - 1);
        let sum = &mut block[middle_bits];
        let sign = sign(signature & high);
        *sum = std::array::from_fn(|lane| sum[lane] + sign * term[lane]);
    }
    // Each stage takes one middle bit, and turns the pairs that differ in it into sum and difference.
    for stage in 0..block.len().ilog2() {
        // In each chunk the first half lacks this bit, and the second half has it.
        for pair in block.chunks_exact_mut(2 << stage) {
            let (without, with) = pair.split_at_mut(1 << stage);
            for (a, b) in without.iter_mut().zip(with) {
                let sum = std::array::from_fn(|lane| a[lane] + b[lane]);
                let difference = std::array::from_fn(|lane| a[lane] - b[lane]);
                *a = sum;
                *b = difference;
            }
        }
    }
    block.as_flattened().iter().copied().fold(i32::MIN, i32::max)
}
