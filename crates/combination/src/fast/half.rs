//! Every way to choose among half of the values, by size and sum.
//!
//! Start with the empty choice. Then take the values from last to first, and put each in front of
//! every choice so far. For `a b c` the choices get these numbers:
//!
//! ```text
//! 0 nothing    1 c    2 b    3 b c    4 a    5 a c    6 a b    7 a b c
//! ```
//!
//! Of two results of one size, the one whose choice has the *higher* number comes first in the list.
//! A choice is kept as its first value and the number of the rest, so each takes a few bytes.

use std::ops::Range;

use backtracking_core::{LimitError, Limits};

use super::small_count::add_value;
use crate::amounts::Amounts;

pub(super) struct Half {
    /// For each choice, its first value index and the number of the choice that remains without it.
    links: Vec<(u32, u32)>,
    /// For each size, the sums and the numbers of its choices, by sum.
    pub(super) by_size: Vec<Vec<(i64, u32)>>,
}

impl Half {
    /// How many choices there are among `values`, unless they are more than `most`.
    pub(super) fn count(amounts: &Amounts, values: Range<usize>, most: usize) -> Option<usize> {
        let mut ways = vec![1];
        let mut total = 1;
        for &copies in &amounts.copies[values] {
            add_value(&mut ways, copies, *amounts.sizes.end())?;
            total =
                usize::try_from(ways.iter().sum::<u128>()).ok().filter(|&total| total <= most)?;
        }
        Some(total)
    }

    /// No sum may overflow, and the choices must be fewer than 2³².
    pub(super) fn new(
        amounts: &Amounts,
        values: Range<usize>,
        limits: &Limits,
    ) -> Result<Self, LimitError> {
        let longest = *amounts.sizes.end();
        let mut half = Self { links: vec![(0, 0)], by_size: vec![vec![(0, 0)]] };
        // The number, size and sum of each choice that has room for another item.
        let mut open = if longest > 0 { vec![(0u32, 0u32, 0i64)] } else { Vec::new() };
        for index in values.rev() {
            limits.check()?;
            // The first copy extends all earlier choices, and each later copy those just made.
            let mut extended = 0..open.len();
            for _ in 0..amounts.copies[index] {
                let first_new = open.len();
                for at in extended {
                    let (rest, size, sum) = open[at];
                    let (number, size, sum) =
                        (half.links.len() as u32, size + 1, sum + amounts.of_value[index]);
                    half.links.push((index as u32, rest));
                    half.by_size.resize_with(half.by_size.len().max(size as usize + 1), Vec::new);
                    half.by_size[size as usize].push((sum, number));
                    if (size as usize) < longest {
                        open.push((number, size, sum));
                    }
                }
                extended = first_new..open.len();
            }
        }
        for choices in &mut half.by_size {
            limits.check()?;
            choices.sort_unstable();
        }
        Ok(half)
    }

    /// Adds the value indices of a choice to `indices`, in ascending order.
    pub(super) fn spell(&self, mut number: u32, indices: &mut Vec<usize>) {
        while number != 0 {
            let (index, rest) = self.links[number as usize];
            indices.push(index as usize);
            number = rest;
        }
    }
}
