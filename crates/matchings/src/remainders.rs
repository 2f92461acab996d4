//! Works out a large number from its remainders, by the Chinese remainder theorem.
//!
//! Say that a number below 3 · 5 · 7 leaves 1, 2 and 3 when divided by those primes:
//!
//! 1. The number 1 is right modulo 3.
//! 2. Adding threes keeps that so. Two of them make 7, which is also right modulo 5.
//! 3. Adding fifteens keeps both. Three of them make 52, which is also right modulo 7.
//!
//! **Cost:** O(k²) for k primes.

use backtracking_core::BigUint;

/// The one number below the product of some different primes that leaves these remainders, and
/// that product. Each pair is a remainder and its prime. `polyomino` counts dominoes with it too.
pub fn from_remainders(remainders: &[(u64, u64)]) -> (BigUint, BigUint) {
    // `number` is right modulo each prime so far, and `product` is the product of those primes.
    let mut number = BigUint::ZERO;
    let mut product = BigUint::ONE;
    for &(remainder, prime) in remainders {
        // Add `product` as often as it takes to make up what is missing modulo this prime.
        let missing = prime - &number % prime + remainder;
        // Multiplying by the inverse divides by `product`, modulo this prime.
        let inverse = product.modinv(&prime.into()).expect("the primes differ");
        number += &product * (missing * inverse % prime);
        product *= prime;
    }
    (number, product)
}
