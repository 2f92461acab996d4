//! Weighs all solutions at once with the Walsh–Hadamard transform.
//!
//! A solution is the first one plus a subset `y` of the kernel's basis. Give each cell a *signature*,
//! the basis members that press it, and a sign, −1 if the first solution does. Then unpressed cells
//! minus pressed ones is Σ sign·(−1)^|signature ∩ y|, which is the transform of the signs at `y`.
//! It is taken in blocks that fit the cache: the low bits of `y` are vector lanes, the middle bits
//! are transformed, and the high bits number the blocks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use backtracking_core::threads;
use backtracking_core::{LimitError, Limits};
use itertools::Itertools;
use multiversion::multiversion;

const LANE_BITS: usize = 3;
type Lanes = [i32; 1 << LANE_BITS];

/// The solution with the fewest presses, and whether a limit cut the search for it short.
pub(crate) fn lightest(
    any: &[bool],
    basis: impl ExactSizeIterator<Item = Vec<bool>>,
    limits: &Limits,
) -> (Vec<bool>, Result<(), LimitError>) {
    let bits = basis.len().saturating_sub(LANE_BITS);
    let mut signatures = vec![0u64; any.len()];
    for (bit, member) in basis.enumerate() {
        signatures
            .iter_mut()
            .zip(member)
            .for_each(|(signature, pressed)| *signature |= u64::from(pressed) << bit);
    }
    let signs = signatures
        .iter()
        .zip(any)
        .map(|(&signature, &pressed)| (signature, if pressed { -1 } else { 1 }));
    let in_lanes = |(signature, sum): (u64, i32)| {
        (signature >> LANE_BITS, std::array::from_fn(|lane| sum * sign(signature & lane as u64)))
    };
    let terms: Vec<(u64, Lanes)> =
        signs.into_grouping_map().sum().into_iter().map(in_lanes).collect();

    let block_bits = bits.min(terms.len().ilog2().max(12) as usize);
    let (blocks, done) = (1u64 << (bits - block_bits), AtomicU64::new(0));
    let best = std::sync::Mutex::new((i32::MIN, std::cmp::Reverse(0)));
    let outcome = threads::run(
        blocks,
        || vec![Lanes::default(); 1 << block_bits],
        |block, high| {
            limits.check()?;
            let score = transform(&terms, high << block_bits, block);
            let mut best = best.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
            if score >= best.0 {
                let low =
                    block.as_flattened().iter().position(|&other| other == score).unwrap_or(0);
                *best = (*best)
                    .max((score, std::cmp::Reverse(high << (block_bits + LANE_BITS) | low as u64)));
            }
            limits.report(done.fetch_add(1, Relaxed), blocks);
            Ok(())
        },
        |(), ()| (),
    )
    .map(drop);
    let (_, std::cmp::Reverse(subset)) =
        best.into_inner().unwrap_or_else(std::sync::PoisonError::into_inner);
    let pressed = any
        .iter()
        .zip(signatures)
        .map(|(&pressed, signature)| pressed ^ (sign(signature & subset) < 0));
    (pressed.collect(), outcome)
}

#[inline(always)]
fn sign(bits: u64) -> i32 {
    1 - 2 * (bits.count_ones() % 2) as i32
}

/// Fills `block` with the scores of the subsets whose high bits are `high`, and returns the best.
#[multiversion(targets("x86_64+avx2+popcnt"))]
fn transform(terms: &[(u64, Lanes)], high: u64, block: &mut [Lanes]) -> i32 {
    block.fill(Lanes::default());
    for (signature, term) in terms {
        let (sum, sign) =
            (&mut block[*signature as usize & (block.len() - 1)], sign(signature & high));
        *sum = std::array::from_fn(|lane| sum[lane] + sign * term[lane]);
    }
    for stage in 0..block.len().ilog2() {
        for pair in block.chunks_exact_mut(2 << stage) {
            let (without, with) = pair.split_at_mut(1 << stage);
            for (a, b) in without.iter_mut().zip(with) {
                (*a, *b) = (
                    std::array::from_fn(|lane| a[lane] + b[lane]),
                    std::array::from_fn(|lane| a[lane] - b[lane]),
                );
            }
        }
    }
    block.as_flattened().iter().copied().fold(i32::MIN, i32::max)
}
