//! Counts and ranks when values have several copies.
//!
//! A value with `m` copies contributes the factor 1 + x + … + xᵐ, and the count is the coefficient
//! of xᴷ in the product. For 2 of `a a b c`, (1 + x + x²)(1 + x)(1 + x) = 1 + 3x + 4x² + …, and the four
//! are `a a`, `a b`, `a c` and `b c`. That works because multiplying out picks one power of x from each
//! factor, which is how many copies of that value to take, and the powers add up to the size.
//!
//! Ranking goes through the values in order and divides each one out again. Without `a` the product is
//! 1 + 2x + x², so 1 result has two `a`s, the next 2 have one, and the last 1 has none. One row of
//! coefficients is all that is ever stored, and each value costs about 2K big additions.

use std::iter::repeat_n;

use backtracking_core::arithmetic::number_bytes;
use backtracking_core::{BigUint, LimitError, Limits, Reservation};
use itertools::Itertools;

pub(crate) fn count(
    copies: &[usize],
    length: usize,
    limits: &Limits,
) -> Result<BigUint, LimitError> {
    // Choosing what to take is choosing what to leave.
    let length = length.min(copies.iter().sum::<usize>() - length);
    Ok(Sizes::new(copies, length, limits)?.ways.swap_remove(length))
}

pub(crate) fn rank(
    copies: &[usize],
    indices: &[usize],
    limits: &Limits,
) -> Result<BigUint, LimitError> {
    let taken = indices.iter().copied().counts();
    let mut rank = BigUint::ZERO;
    decide_values(copies, Sizes::new(copies, indices.len(), limits)?, |index, amount, results| {
        // The results with more copies of this value come earlier.
        let take = taken.get(&index).copied().unwrap_or(0) == amount;
        if !take {
            rank += results;
        }
        take
    })?;
    Ok(rank)
}

pub(crate) fn unrank(
    copies: &[usize],
    length: usize,
    rank: &BigUint,
    limits: &Limits,
) -> Result<Option<Vec<usize>>, LimitError> {
    let sizes = Sizes::new(copies, length, limits)?;
    if *rank >= sizes.ways[length] {
        return Ok(None);
    }
    let mut rank = rank.clone();
    let mut indices = Vec::new();
    decide_values(copies, sizes, |index, amount, results| {
        // Pass over whole groups of results, up to the one that holds the rank.
        let take = rank < *results;
        if take {
            indices.extend(repeat_n(index, amount))
        } else {
            rank -= results
        }
        take
    })?;
    Ok(Some(indices))
}

/// For each value, offers `take` ever fewer copies, with the number of results that have that many.
fn decide_values(
    copies: &[usize],
    mut sizes: Sizes<'_>,
    mut take: impl FnMut(usize, usize, &BigUint) -> bool,
) -> Result<(), LimitError> {
    for (index, &copies) in copies.iter().enumerate() {
        // Then the row counts the ways in which the later values can fill the other places.
        sizes.divide_out(copies)?;
        let places = sizes.ways.len() - 1;
        let amount = (0..=copies.min(places))
            .rfind(|&amount| take(index, amount, &sizes.ways[places - amount]));
        // The row is always one longer than the number of free places.
        sizes.ways.truncate(places + 1 - amount.unwrap_or(0));
    }
    Ok(())
}

/// The number of ways to choose each number of items.
struct Sizes<'a> {
    ways: Vec<BigUint>,
    memory: Reservation,
    limits: &'a Limits,
}

impl<'a> Sizes<'a> {
    fn new(copies: &[usize], largest: usize, limits: &'a Limits) -> Result<Self, LimitError> {
        let mut sizes = Self { ways: vec![BigUint::ONE], memory: limits.reserve(0)?, limits };
        // The values with one copy, often nearly all, give a row of Pascal's triangle at once.
        let singles = copies.iter().filter(|&&copies| copies == 1).count();
        for size in 0..largest {
            let next = &sizes.ways[size] * singles.saturating_sub(size) / (size + 1);
            sizes.memory.grow(number_bytes(&next))?;
            sizes.ways.push(next);
        }
        for &copies in copies.iter().filter(|&&copies| copies > 1) {
            sizes.multiply_in(copies)?;
        }
        Ok(sizes)
    }

    /// 1 + x + … + xᵐ is (1 − xᵐ⁺¹) / (1 − x): a running sum, then a difference.
    fn multiply_in(&mut self, copies: usize) -> Result<(), LimitError> {
        self.add_earlier(1);
        self.subtract_earlier(copies + 1);
        self.memory.resize(self.ways.iter().map(number_bytes).sum())?;
        self.limits.check()
    }

    /// Undoes [`multiply_in`](Self::multiply_in).
    fn divide_out(&mut self, copies: usize) -> Result<(), LimitError> {
        self.add_earlier(copies + 1);
        self.subtract_earlier(1);
        self.limits.check()
    }

    /// Divides by 1 − xᵍᵃᵖ.
    fn add_earlier(&mut self, gap: usize) {
        for size in gap..self.ways.len() {
            let (earlier, rest) = self.ways.split_at_mut(size);
            rest[0] += &earlier[size - gap];
        }
    }

    /// Multiplies by 1 − xᵍᵃᵖ.
    fn subtract_earlier(&mut self, gap: usize) {
        for size in (gap..self.ways.len()).rev() {
            let (earlier, rest) = self.ways.split_at_mut(size);
            rest[0] -= &earlier[size - gap];
        }
    }
}
