//! Counts and ranks when values have several copies, so that subtrees differ in size.
//!
//! With all items used, the count is a multinomial. Otherwise a table holds the number of words of
//! each length. A value with `m` copies is mixed into it by choosing the up to `m` places that the
//! value takes, and since that step can be reversed, ranking never builds the table twice.

use std::iter::repeat_n;

use backtracking_core::selection::{number_bytes, product};
use backtracking_core::{BigUint, LimitError, Limits, Reservation};
use itertools::Itertools;
use rustc_hash::FxHashMap;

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
    indices.iter().for_each(|&index| left[index] -= 1);
    let mut remainder = Remainder::new(left, length - indices.len(), limits)?;
    if *rank >= remainder.total {
        return Ok(None);
    }
    let mut rank = rank.clone();
    while indices.len() < length {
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
    let (mut orders, mut run, mut previous) = (BigUint::ONE, 0usize, None);
    while orders <= *rank
        && let Some(index) = prefix.pop()
    {
        run = if previous.replace(index) == Some(index) { run + 1 } else { 1 };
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
            let swaps = product(left.iter().flat_map(|&copies| 2..=copies), limits)?;
            (product(2..=places, limits)? / swaps, None)
        } else {
            let words = Words::new(&left, places, limits)?;
            (words.of_length[places].clone(), Some(words))
        };
        Ok(Self { left, places, total, words, by_copies: FxHashMap::default(), limits })
    }

    /// The results that start with one particular value that has `copies` left.
    fn starting_with(&mut self, copies: usize) -> Result<&BigUint, LimitError> {
        if !self.by_copies.contains_key(&copies) {
            self.limits.check()?;
            let count = match &self.words {
                Some(words) if copies > 0 => {
                    words.after(copies)?.of_length.swap_remove(self.places - 1)
                }
                _ => &self.total * copies / self.places,
            };
            self.by_copies.insert(copies, count);
        }
        Ok(&self.by_copies[&copies])
    }

    fn take(&mut self, index: usize) -> Result<(), LimitError> {
        self.total = self.starting_with(self.left[index])?.clone();
        self.words = self.words.take().map(|words| words.after(self.left[index])).transpose()?;
        self.by_copies.clear();
        self.left[index] -= 1;
        self.places -= 1;
        Ok(())
    }
}

/// The number of words of each length that some values can spell.
struct Words<'a> {
    of_length: Vec<BigUint>,
    memory: Reservation,
    limits: &'a Limits,
}

impl<'a> Words<'a> {
    fn new(copies: &[usize], longest: usize, limits: &'a Limits) -> Result<Self, LimitError> {
        let mut words = Self { of_length: vec![BigUint::ONE], memory: limits.reserve(0)?, limits };
        let singles = copies.iter().filter(|&&copies| copies == 1).count();
        for length in 0..longest {
            let longer = &words.of_length[length] * singles.saturating_sub(length);
            words.memory.grow(number_bytes(&longer))?;
            words.of_length.push(longer);
        }
        // Mixing skips zeros, and the table has the most of those before the large values come.
        for &copies in copies.iter().filter(|&&copies| copies > 1).sorted() {
            words.mix_in(copies)?;
        }
        Ok(words)
    }

    /// The table, one shorter, once a value with `copies` has lost one.
    fn after(&self, copies: usize) -> Result<Self, LimitError> {
        let of_length = self.of_length[..self.of_length.len() - 1].to_vec();
        let memory = self.limits.reserve(of_length.iter().map(number_bytes).sum())?;
        let mut words = Self { of_length, memory, limits: self.limits };
        for length in 0..words.of_length.len() {
            words.lengthen(length, copies, |count, ways| *count -= ways)?;
        }
        words.mix_in(copies - 1)?;
        Ok(words)
    }

    fn mix_in(&mut self, copies: usize) -> Result<(), LimitError> {
        let mut lengths = (0..self.of_length.len()).rev();
        lengths.try_for_each(|length| self.lengthen(length, copies, |count, ways| *count += ways))
    }

    /// Enters the ways to insert 1 to `copies` equal letters into the words of this length.
    fn lengthen(
        &mut self,
        length: usize,
        copies: usize,
        enter: impl Fn(&mut BigUint, &BigUint),
    ) -> Result<(), LimitError> {
        let mut ways = self.of_length[length].clone();
        if ways == BigUint::ZERO {
            return Ok(());
        }
        self.limits.check()?;
        for (count, inserted) in self.of_length[length + 1..].iter_mut().zip(1..=copies) {
            ways = ways * (length + inserted) / inserted;
            let before = number_bytes(count);
            enter(count, &ways);
            self.memory.grow(number_bytes(count).saturating_sub(before))?;
        }
        Ok(())
    }
}
