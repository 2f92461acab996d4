//! Exact integers as residues modulo four primes at once, one in each lane of a vector.
//!
//! The lanes are `f64`, whose multiplication is the widest that common vector units have. Nothing is
//! ever rounded: residues stay within about ±2²³, so a sum of 80 products is an integer below 2⁵³.

use backtracking_core::BigUint;

pub type Lanes = [f64; 4];

/// The twelve largest primes below 2²⁴.
const PRIMES: [[u32; 4]; 3] = [
    [16_777_213, 16_777_199, 16_777_183, 16_777_153],
    [16_777_141, 16_777_139, 16_777_127, 16_777_121],
    [16_777_099, 16_777_049, 16_777_027, 16_776_989],
];

/// A little under what four of those primes can tell apart.
const BITS_PER_ROUND: f64 = 95.9;

pub struct Moduli {
    primes: Lanes,
    reciprocals: Lanes,
}

impl Moduli {
    #[inline(always)]
    pub fn reduce<const FUSED: bool>(&self, value: Lanes) -> Lanes {
        /// Adding this and taking it away again rounds to the nearest integer.
        const ROUNDER: f64 = 1.5 * (1u64 << 52) as f64;
        let shifted = add_product::<FUSED>([ROUNDER; 4], value, self.reciprocals);
        add_product::<FUSED>(
            value,
            std::array::from_fn(|lane| ROUNDER - shifted[lane]),
            self.primes,
        )
    }
}

#[inline(always)]
pub fn add(one: Lanes, other: Lanes) -> Lanes {
    std::array::from_fn(|lane| one[lane] + other[lane])
}

/// Exact either way. `FUSED` is one instruction where the processor has it, and very slow where not.
#[inline(always)]
pub fn add_product<const FUSED: bool>(mut sum: Lanes, one: Lanes, other: Lanes) -> Lanes {
    for lane in 0..4 {
        sum[lane] = if FUSED {
            one[lane].mul_add(other[lane], sum[lane])
        } else {
            one[lane] * other[lane] + sum[lane]
        };
    }
    sum
}

/// The number below 2 to the power `bits` whose residues `compute` gives, by the Chinese remainder theorem.
pub fn reconstruct<E>(
    bits: f64,
    mut compute: impl FnMut(&Moduli) -> Result<Lanes, E>,
) -> Result<BigUint, E> {
    let (mut number, mut modulus) = (BigUint::ZERO, BigUint::ONE);
    for primes in &PRIMES[..(bits / BITS_PER_ROUND) as usize + 1] {
        let moduli = Moduli {
            primes: primes.map(f64::from),
            reciprocals: primes.map(|prime| f64::from(prime).recip()),
        };
        for (&prime, residue) in primes.iter().zip(compute(&moduli)?) {
            let residue = (residue as i64).rem_euclid(prime.into()) as u32;
            let inverse = modulus.modinv(&prime.into()).expect("the primes differ");
            number += &modulus * ((residue + prime - &number % prime) * inverse % prime);
            modulus *= prime;
        }
    }
    Ok(number)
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
