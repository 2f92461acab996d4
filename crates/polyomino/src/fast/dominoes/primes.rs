//! Works out a huge integer from its remainders modulo many primes, each of which fits in a word.
//!
//! The remainders 2, 3 and 4 by 3, 5 and 7 belong to 53, as [`from_remainders`] finds, and to any
//! number that differs from it by a multiple of 105. Between −52 and 52, that leaves only −52.
//!
//! Dividing is slow, so a *residue* stands for x by holding x · 2⁶⁴ modulo the prime, which is
//! Montgomery's form. Sums are as usual, and a product needs a division by 2⁶⁴ only.
//!
//! **Cost:** for k primes, O(k²) besides finding the remainders.

use backtracking_core::{BigUint, LimitError, Limits};
use matchings::from_remainders;

/// Each prime lies between 2 to this power and twice that.
pub(super) const BITS_PER_PRIME: u64 = 61;

/// The absolute value, at most 2 to the power `bits`, of the integer that has these residues.
pub(super) fn absolute_value(
    bits: u64,
    mut residue_of: impl FnMut(Prime) -> Result<u64, LimitError>,
    limits: &Limits,
) -> Result<BigUint, LimitError> {
    // The product must exceed twice the bound, to tell a negative number from a positive one.
    let needed = (bits + 1).div_ceil(BITS_PER_PRIME);
    let mut remainders = Vec::new();
    for (done, prime) in (0..needed).zip(primes()) {
        limits.report(done, needed);
        remainders.push((prime.plain(residue_of(prime)?), prime.modulus));
    }
    let (number, product) = from_remainders(&remainders);
    let negated = product - &number;
    Ok(number.min(negated))
}

/// Millions of primes. By Proth's theorem, n = k · 2³² + 1 with k < 2³² is prime if some number,
/// here 3, to the power (n − 1) / 2 is −1 modulo n. About half of such primes pass that test.
fn primes() -> impl Iterator<Item = Prime> {
    let candidates = (1 << 29..1 << 30).map(|k: u64| Prime::new((k << 32) + 1));
    candidates.filter(|candidate| {
        let one = candidate.one();
        let three = candidate.add(one, candidate.add(one, one));
        candidate.plain(candidate.power(three, candidate.modulus / 2)) == candidate.modulus - 1
    })
}

/// Arithmetic on residues. Only `inverse` needs more of the modulus than to be odd and below 2⁶².
#[derive(Clone, Copy)]
pub(super) struct Prime {
    modulus: u64,
    /// Times the modulus, this is 1 modulo 2⁶⁴.
    reciprocal: u64,
}

impl Prime {
    pub(super) fn new(modulus: u64) -> Self {
        // Newton's method: 1 is right in the lowest bit, and each round doubles the right bits.
        let mut reciprocal = 1u64;
        for _ in 0..6 {
            let correction = 2u64.wrapping_sub(modulus.wrapping_mul(reciprocal));
            reciprocal = reciprocal.wrapping_mul(correction);
        }
        Self { modulus, reciprocal }
    }

    /// The residue that stands for 1.
    pub(super) fn one(self) -> u64 {
        ((1u128 << 64) % u128::from(self.modulus)) as u64
    }

    /// The remainder that a residue stands for.
    pub(super) fn plain(self, residue: u64) -> u64 {
        self.multiply(residue, 1)
    }

    #[inline]
    pub(super) fn add(self, one: u64, other: u64) -> u64 {
        // Take the modulus off the sum. If that goes below 0, `subtract` puts it back.
        self.subtract(one.wrapping_add(other), self.modulus)
    }

    #[inline]
    pub(super) fn subtract(self, one: u64, other: u64) -> u64 {
        // The signed shift copies the sign bit, so `is_negative` is all ones or all zeros. The AND
        // then adds the modulus only where it is needed. Without a branch, loops become vector
        // code.
        let difference = one.wrapping_sub(other);
        let is_negative = (difference.cast_signed() >> 63).cast_unsigned();
        difference.wrapping_add(self.modulus & is_negative)
    }

    #[inline]
    pub(super) fn multiply(self, one: u64, other: u64) -> u64 {
        // The product has the factor 2⁶⁴ twice, so divide by it once. First take away the multiple
        // of the modulus that has the same low word. That keeps the remainder and makes the low
        // word 0, so the quotient is the difference of the high words.
        let product = u128::from(one) * u128::from(other);
        let times = (product as u64).wrapping_mul(self.reciprocal);
        let multiple = u128::from(times) * u128::from(self.modulus);
        self.subtract((product >> 64) as u64, (multiple >> 64) as u64)
    }

    /// By Fermat's little theorem. The residue must not be 0.
    pub(super) fn inverse(self, residue: u64) -> u64 {
        self.power(residue, self.modulus - 2)
    }

    fn power(self, mut base: u64, mut exponent: u64) -> u64 {
        // Square the base for each bit of the exponent, and multiply in the squares whose bit is 1.
        let mut power = self.one();
        while exponent > 0 {
            if exponent % 2 == 1 {
                power = self.multiply(power, base);
            }
            base = self.multiply(base, base);
            exponent /= 2;
        }
        power
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn residue(prime: Prime, number: &BigUint) -> u64 {
        u64::try_from((number << 64u32) % prime.modulus).unwrap()
    }

    #[test]
    fn a_number_at_the_bound_comes_back_whatever_its_sign() {
        for bits in 0..200 {
            let number = BigUint::ONE << bits;
            let positive = |prime: Prime| Ok(residue(prime, &number));
            let negative = |prime: Prime| Ok(prime.subtract(0, residue(prime, &number)));
            assert_eq!(absolute_value(bits, positive, &Limits::none()).as_ref(), Ok(&number));
            assert_eq!(absolute_value(bits, negative, &Limits::none()).as_ref(), Ok(&number));
        }
    }
}
