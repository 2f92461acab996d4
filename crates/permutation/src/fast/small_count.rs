//! Counts in 128 bits and gives up at the first overflow, which is all that `size_hint` needs.
//!
//! With copies, it builds the table of `words.rs`. For 3 of `a a b c`, the words of lengths 0, 1, 2
//! and 3 number 1 1 1 0 from `a a`, then 1 2 3 3 with `b`, and 1 3 7 12 with `c`.
//!
//! No entry exceeds the final count, since more values or more places never spell fewer words. No
//! factor exceeds 2³², so an overflow proves a count above 2⁹⁰. It also bounds the work: a table of
//! any length overflows within a few dozen values, unless it is so short that each value is cheap.

use selections::{Shape, Supply};

use super::rank::radices;

/// The number of results, or `None` if there are far too many to list.
pub(crate) fn count(pool: &Shape) -> Option<u128> {
    match pool.supply() {
        Supply::Counted => words(pool.copies(), pool.length()),
        Supply::Once | Supply::Unlimited => radices(pool)
            .into_iter()
            .try_fold(1u128, |count, radix| count.checked_mul(radix as u128)),
    }
}

fn words(copies: &[usize], k: usize) -> Option<u128> {
    let mut of_length = vec![1u128];
    for &copies in copies {
        let longest_before = of_length.len() - 1;
        of_length.resize(k.min(longest_before + copies) + 1, 0);
        // Start from the longest words, so that none that holds the new value gets it again.
        for length in (0..=longest_before).rev() {
            let mut ways = of_length[length];
            for inserted in 1..=copies.min(k - length) {
                // The new letters take `inserted` of the `length + inserted` places.
                ways = ways.checked_mul((length + inserted) as u128)? / inserted as u128;
                of_length[length + inserted] = of_length[length + inserted].checked_add(ways)?;
            }
        }
    }
    Some(of_length[k])
}
