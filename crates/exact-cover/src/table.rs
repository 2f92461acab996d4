//! Sets of options as bits, so that 64 of them are counted or struck out by one instruction.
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

const WORDS: usize = 4;
const SLOTS: usize = 64 * WORDS;

/// A set of slots is some blocks. A loop over a fixed number of words needs no branches.
pub(crate) type Block = [u64; WORDS];

#[derive(Debug, Default)]
pub(crate) struct Table {
    /// The option in each slot, in increasing order.
    options: Vec<u32>,
    /// The length of a set.
    blocks: usize,
    /// One set for each item.
    holders: Vec<Block>,
}

/// The length of a set with so many slots.
#[inline]
pub(crate) fn blocks_for(slots: usize) -> usize {
    slots.div_ceil(SLOTS)
}

impl Table {
    /// Becomes the table of the `chosen` options, which that function adds to a list.
    pub(crate) fn fill(
        &mut self,
        chosen: impl FnOnce(&mut Vec<u32>),
        options: &Options,
        items: usize,
    ) {
        self.options.clear();
        chosen(&mut self.options);
        self.blocks = blocks_for(self.options.len());
        self.holders.clear();
        self.holders.resize(items * self.blocks, [0; WORDS]);
        let words = self.holders.as_flattened_mut();
        let words_in_a_set = self.blocks * WORDS;
        for (slot, &option) in self.options.iter().enumerate() {
            for &item in options.items_of(option) {
                words[item as usize * words_in_a_set + slot / 64] |= 1 << (slot % 64);
            }
        }
    }

    /// The set of all its slots.
    pub(crate) fn everything(&self) -> impl Iterator<Item = Block> {
        let word = |index: usize| {
            let slots = self.options.len().saturating_sub(64 * index).min(64);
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

/// Calls `visit` with each slot that is in both sets, in order.
#[inline]
pub(crate) fn for_each_common(one: &[Block], other: &[Block], mut visit: impl FnMut(usize)) {
    for (index, (a, b)) in one.as_flattened().iter().zip(other.as_flattened()).enumerate() {
        let mut common = a & b;
        while common != 0 {
            visit(64 * index + common.trailing_zeros() as usize);
            // Subtracting 1 changes the lowest set bit and no higher one, so this clears just it.
            common &= common - 1;
        }
    }
}

/// Takes the slots of `struck` out of `set`.
#[inline]
pub(crate) fn strike(set: &mut [Block], struck: &[Block]) {
    for (block, struck) in set.iter_mut().zip(struck) {
        *block = from_fn(|word| block[word] & !struck[word]);
    }
}

/// Takes one slot out of `set`.
#[inline]
pub(crate) fn strike_slot(set: &mut [Block], slot: usize) {
    set.as_flattened_mut()[slot / 64] &= !(1 << (slot % 64));
}

#[inline(always)]
fn count_common(one: &[Block], other: &[Block]) -> u32 {
    let in_block = |(a, b): (&Block, &Block)| -> u32 {
        (0..WORDS).map(|word| (a[word] & b[word]).count_ones()).sum()
    };
    one.iter().zip(other).map(in_block).sum()
}

#[multiversion(targets("x86_64+popcnt"))]
pub(crate) fn size_of_set(set: &[Block]) -> usize {
    count_common(set, set) as usize
}

/// Of the needy items, the first with the fewest live holders to spare, and how many those are.
/// `None` if one has too few. There must be a needy item.
#[multiversion(targets("x86_64+popcnt"))]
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
