//! The options of a problem, checked once and kept in one list.

use crate::error::{MAX_SIZE, ProblemError};

/// Numbers are kept in 32 bits, which [`MAX_SIZE`] allows, so that more of them fit the cache.
#[derive(Debug)]
pub(crate) struct Options {
    /// The items of all options, one option after another.
    items: Vec<u32>,
    /// Where each option starts in that list, and where the last one ends.
    starts: Vec<u32>,
    /// The most options that hold any one item.
    pub(crate) most_holders: usize,
}

impl Options {
    pub(crate) fn new(
        item_count: usize,
        options: impl IntoIterator<Item: IntoIterator<Item = usize>>,
    ) -> Result<Self, ProblemError> {
        let mut all = Self { items: Vec::new(), starts: vec![0], most_holders: 0 };
        let mut latest_holder = vec![None; item_count];
        let mut holders = vec![0; item_count];
        for (option, items) in options.into_iter().enumerate() {
            for item in items {
                if item >= item_count {
                    return Err(ProblemError::UnknownItem { option, item });
                }
                if latest_holder[item].replace(option) == Some(option) {
                    return Err(ProblemError::RepeatedItem { option, item });
                }
                holders[item] += 1;
                all.items.push(item as u32);
            }
            all.starts.push(all.items.len() as u32);
            if item_count + all.len() + all.items.len() > MAX_SIZE {
                return Err(ProblemError::TooLarge);
            }
        }
        all.most_holders = holders.into_iter().max().unwrap_or(0);
        Ok(all)
    }

    pub(crate) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub(crate) fn items_of(&self, option: u32) -> &[u32] {
        let option = option as usize;
        &self.items[self.starts[option] as usize..self.starts[option + 1] as usize]
    }

    /// The items of each option.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &[u32]> {
        (0..self.len() as u32).map(|option| self.items_of(option))
    }
}
