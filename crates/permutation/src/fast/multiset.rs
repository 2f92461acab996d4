//! Counts and ranks when values have several copies, so that subtrees differ in size.
//!
//! All of `a a b c` have 4!/2! = 12 orders, since swapping the two `a`s changes nothing. A value starts
//! its share of them: 12·2/4 = 6 start with `a`, and 3 each with `b` and `c`. So `b a c a` comes after
//! the 6 with `a`. Of those with `b`, only `b a a c` comes before it. So its rank is 6 + 1 = 7.
//!
//! Each place costs one big product and quotient for each different number of copies. When some items
//! are left out, the shares are not in proportion, and come from the table in `words.rs`.

use std::iter::repeat_n;

use backtracking_core::arithmetic::product;
use backtracking_core::{BigUint, LimitError, Limits};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::words::Words;

pub(crate) fn count(
    copies: &[usize],
    length: usize,
    limits: &Limits,
) -> Result<BigUint, LimitError> {
    Ok(Remainder::new(copies.to_vec(), length, limits)?.total)
}

pub(crate) fn rank(
    copies: &[usize],
    indices: &[usize],
    limits: &Limits,
) -> Result<BigUint, LimitError> {
    let mut remainder = Remainder::new(copies.to_vec(), indices.len(), limits)?;
    let mut rank = BigUint::ZERO;
    for &index in indices {
        // Every result that has a smaller value in this place comes earlier.
        for (left, values) in remainder.left[..index].iter().copied().counts() {
            rank += remainder.starting_with(left)? * values;
        }
        remainder.take(index)?;
    }
    Ok(rank)
}

pub(crate) fn unrank(
    copies: &[usize],
    length: usize,
    rank: &BigUint,
    limits: &Limits,
) -> Result<Option<Vec<usize>>, LimitError> {
    let mut indices = settled_prefix(copies, length, rank);
    let mut left = copies.to_vec();
    for &index in &indices {
        left[index] -= 1;
    }
    let mut remainder = Remainder::new(left, length - indices.len(), limits)?;
    if *rank >= remainder.total {
        return Ok(None);
    }
    let mut rank = rank.clone();
    while indices.len() < length {
        // Pass over whole subtrees, up to the one that holds the rank.
        for index in 0..copies.len() {
            let below = remainder.starting_with(remainder.left[index])?;
            if rank < *below {
                remainder.take(index)?;
                indices.push(index);
                break;
            }
            rank -= below;
        }
    }
    Ok(Some(indices))
}

/// The places that a small rank leaves as in the first result: those before a tail whose own
/// orders already outnumber the rank.
fn settled_prefix(copies: &[usize], length: usize, rank: &BigUint) -> Vec<usize> {
    let first = copies.iter().enumerate().flat_map(|(index, &copies)| repeat_n(index, copies));
    let mut prefix = first.take(length).collect_vec();
    let mut orders = BigUint::ONE;
    let mut run = 0usize;
    let mut previous = None;
    while orders <= *rank
        && let Some(index) = prefix.pop()
    {
        // The tail gains an item. Swaps within its `run` of equal items give no new order.
        run = if previous == Some(index) { run + 1 } else { 1 };
        previous = Some(index);
        orders = orders * (length - prefix.len()) / run;
    }
    prefix
}

/// The items that are still unused, and the ways to fill the remaining places with them.
struct Remainder<'a> {
    left: Vec<usize>,
    places: usize,
    total: BigUint,
    /// `None` when the items exactly fill the places.
    words: Option<Words<'a>>,
    /// Values with equally many copies start equally many results.
    by_copies: FxHashMap<usize, BigUint>,
    limits: &'a Limits,
}

impl<'a> Remainder<'a> {
    fn new(left: Vec<usize>, places: usize, limits: &'a Limits) -> Result<Self, LimitError> {
        let (total, words) = if left.iter().sum::<usize>() == places {
            // All orders, divided by those that only swap equal items.
            let swaps = product(left.iter().flat_map(|&copies| 2..=copies), limits)?;
            (product(2..=places, limits)? / swaps, None)
        } else {
            let words = Words::new(&left, places, limits)?;
            (words.longest().clone(), Some(words))
        };
        Ok(Self { left, places, total, words, by_copies: FxHashMap::default(), limits })
    }

    /// The results that start with one particular value that has `copies` left.
    fn starting_with(&mut self, copies: usize) -> Result<&BigUint, LimitError> {
        if !self.by_copies.contains_key(&copies) {
            self.limits.check()?;
            let count = match &self.words {
                Some(words) if copies > 0 => words.after(copies)?.longest().clone(),
                _ => &self.total * copies / self.places,
            };
            self.by_copies.insert(copies, count);
        }
        Ok(&self.by_copies[&copies])
    }

    /// Fills the next place with the value at `index`.
    fn take(&mut self, index: usize) -> Result<(), LimitError> {
        self.total = self.starting_with(self.left[index])?.clone();
        self.words = self.words.take().map(|words| words.after(self.left[index])).transpose()?;
        self.by_copies.clear();
        self.left[index] -= 1;
        self.places -= 1;
        Ok(())
    }
}
