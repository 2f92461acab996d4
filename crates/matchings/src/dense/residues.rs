//! Exact integers as *residues*, or remainders, modulo four primes at once. A processor can work on
//! a *vector* of four numbers in one instruction, and each prime has one of its four *lanes*.
//!
//! A count outgrows a machine word, and big numbers are slow. But sums and products can be taken
//! modulo a prime, and enough residues tell the number (see `remainders.rs`).
//!
//! The lanes are `f64`, whose multiplication is the widest that common vector units have. Nothing is
//! ever rounded: residues stay within about ±2²³, so a sum of 80 products is an integer below 2⁵³.
//!
//! **Cost:** the whole computation runs once for every 96 bits that its result may have.

use backtracking_core::BigUint;

use crate::remainders::from_remainders;

/// One number, modulo each of four primes.
pub(super) type Lanes = [f64; 4];

/// The twelve largest primes below 2²⁴.
const PRIMES: [[u32; 4]; 3] = [
    [16_777_213, 16_777_199, 16_777_183, 16_777_153],
    [16_777_141, 16_777_139, 16_777_127, 16_777_121],
    [16_777_099, 16_777_049, 16_777_027, 16_776_989],
];

/// A little under what four of those primes can tell apart.
const BITS_PER_ROUND: f64 = 95.9;

/// The four primes of one round.
pub(super) struct Moduli {
    primes: Lanes,
    reciprocals: Lanes,
}

impl Moduli {
    /// The same residues, near 0: `value` less the nearest multiple of the prime.
    #[inline(always)]
    pub(super) fn reduce<const FUSED: bool>(&self, value: Lanes) -> Lanes {
        /// An `f64` from 2⁵² to 2⁵³ has no bits for a fraction, so adding this rounds to an
        /// integer. It lies in the middle of that range, so that negative numbers round too.
        const ROUNDER: f64 = 1.5 * (1u64 << 52) as f64;
        // Divide by the prime and round. Then take that many primes away from the value.
        let shifted = add_product::<FUSED>([ROUNDER; 4], value, self.reciprocals);
        let minus_quotient = std::array::from_fn(|lane| ROUNDER - shifted[lane]);
        add_product::<FUSED>(value, minus_quotient, self.primes)
    }
}

#[inline(always)]
pub(super) fn add(one: Lanes, other: Lanes) -> Lanes {
    std::array::from_fn(|lane| one[lane] + other[lane])
}

/// `sum` + `one` · `other`.
///
/// Exact either way. `FUSED` is one instruction where the processor has it, and very slow where not.
#[inline(always)]
pub(super) fn add_product<const FUSED: bool>(mut sum: Lanes, one: Lanes, other: Lanes) -> Lanes {
    for lane in 0..4 {
        sum[lane] = if FUSED {
            one[lane].mul_add(other[lane], sum[lane])
        } else {
            one[lane] * other[lane] + sum[lane]
        };
    }
    sum
}

/// The number below 2 to the power `bits` whose residues `compute` gives.
pub(super) fn reconstruct<E>(
    bits: f64,
    mut compute: impl FnMut(&Moduli) -> Result<Lanes, E>,
) -> Result<BigUint, E> {
    let mut remainders = Vec::new();
    let rounds = (bits / BITS_PER_ROUND) as usize + 1;
    for primes in &PRIMES[..rounds] {
        let moduli = Moduli {
            primes: primes.map(f64::from),
            reciprocals: primes.map(|prime| f64::from(prime).recip()),
        };
        for (&prime, residue) in primes.iter().zip(compute(&moduli)?) {
            remainders.push(((residue as i64).rem_euclid(prime.into()) as u64, prime.into()));
        }
    }
    Ok(from_remainders(&remainders).0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_of_three_rounds_comes_back() {
        let power = |moduli: &Moduli| {
            Ok::<_, ()>((0..100).fold([1.0; 4], |power, _| {
                moduli.reduce::<false>(add_product::<false>([0.0; 4], power, [7.0; 4]))
            }))
        };
        assert_eq!(reconstruct(281.0, power), Ok(BigUint::from(7u32).pow(100)));
    }
}
