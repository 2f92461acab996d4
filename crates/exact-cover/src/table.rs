//! The options of each item as a set of bits.
//!
//! A table gives each of some options a *slot*, and keeps for each item the set of its *holders*.
//! Here are the options {0, 1}, {0, 3}, {1}, {1, 3} and {2}, with slot 0 on the left:
//!
//! ```text
//! item 0   11000      item 2   00001
//! item 1   10110      item 3   01010
//! ```
//!
//! 1. All five are *live*, which means that they could still be taken: `11111`.
//! 2. Taking {0, 3} fills the items 0 and 3. Strike out their holders, and `00101` is left.
//! 3. The live holders of item 1 are `00101` AND `10110`, which is `00100`. So it has one.
//!
//! A step costs a word for each 64 slots and each needy item. Most steps lie deep in the tree,
//! where few options are live. So once most slots are dead, the live options move to a smaller
//! table, which serves the whole subtree.

use std::array::from_fn;

use multiversion::multiversion;

use crate::needs::Needs;
use crate::options::Options;
use crate::rivals::{self, Rivals};
use crate::sets::{Block, WORDS, blocks_for, count_common};

#[derive(Debug, Default)]
pub(crate) struct Table {
    /// The option in each slot, in increasing order.
    options: Vec<u32>,
    /// The length of a set.
    blocks: usize,
    /// One set for each item.
    holders: Vec<Block>,
    rivals: Rivals,
}

impl Table {
    /// Refills the table, in the memory that it has. `chosen` is given an empty list, and adds the
    /// options that are to have slots.
    pub(crate) fn fill(
        &mut self,
        chosen: impl FnOnce(&mut Vec<u32>),
        options: &Options,
        needs: &Needs,
    ) {
        self.options.clear();
        chosen(&mut self.options);
        self.blocks = blocks_for(self.options.len());
        self.holders.clear();
        self.holders.resize(needs.len() * self.blocks, [0; WORDS]);
        let words = self.holders.as_flattened_mut();
        let words_in_a_set = self.blocks * WORDS;
        for (slot, &option) in self.options.iter().enumerate() {
            for &item in options.items_of(option) {
                words[item as usize * words_in_a_set + slot / 64] |= 1 << (slot % 64);
            }
        }
        let slots = self.options.iter().map(|&option| options.items_of(option));
        self.rivals.fill(slots, &self.holders, needs);
    }

    /// Takes options that no solution can have out of `live`, and says whether it looked for any.
    #[inline]
    pub(crate) fn weed(&self, live: &mut [Block], needs: &Needs) -> bool {
        let has_rivals = !self.rivals.is_empty();
        if has_rivals {
            rivals::weed(live, &self.rivals, &self.holders, needs);
        }
        has_rivals
    }

    /// The set of all its slots.
    pub(crate) fn everything(&self) -> impl Iterator<Item = Block> {
        let word = |index: usize| {
            let slots = self.options.len().saturating_sub(64 * index).min(64);
            // Shifting all ones to the left makes the lowest `slots` bits 0, and `!` makes just
            // those 1.
            !u64::MAX.unbounded_shl(slots as u32)
        };
        (0..self.blocks).map(move |block| from_fn(|index| word(block * WORDS + index)))
    }

    #[inline]
    pub(crate) fn option_in(&self, slot: usize) -> u32 {
        self.options[slot]
    }

    #[inline]
    pub(crate) fn holders(&self, item: u32) -> &[Block] {
        &self.holders[item as usize * self.blocks..][..self.blocks]
    }
}

/// Of the needy items, the first with the fewest live holders to spare, and how many those are.
/// `None` if one has too few. There must be a needy item.
#[multiversion(targets("x86_64+avx512vl+avx512bw+avx512vpopcntdq+bmi1+popcnt", "x86_64+popcnt"))]
pub(crate) fn most_constrained(table: &Table, live: &[Block], needs: &Needs) -> Option<(u32, u32)> {
    // Most steps have short sets. Where it knows the length, the compiler drops the inner loop.
    match live.len() {
        1 => scan(&table.holders, &live[..1], needs),
        2 => scan(&table.holders, &live[..2], needs),
        _ => scan(&table.holders, live, needs),
    }
}

#[inline(always)]
fn scan(sets: &[Block], live: &[Block], needs: &Needs) -> Option<(u32, u32)> {
    // With the spare holders in the high half and the item in the low, one `min` compares both.
    let mut least = u64::MAX;
    for &item in needs.needy() {
        let holders = count_common(live, &sets[item as usize * live.len()..][..live.len()]);
        let spare = holders.checked_sub(needs.lacking(item) as u32)?;
        least = least.min(u64::from(spare) << 32 | u64::from(item));
    }
    Some((least as u32, (least >> 32) as u32))
}
