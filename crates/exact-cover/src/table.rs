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

use crate::needs::Needs;
use crate::options::Options;
use crate::rivals;
use crate::sets::{Block, WORDS, blocks_for, set_of};

#[derive(Debug, Default)]
pub(crate) struct Table {
    /// The option in each slot, in increasing order.
    pub(crate) options: Vec<u32>,
    /// The length of a set.
    pub(crate) blocks: usize,
    /// One set for each item.
    holders: Vec<Block>,
    /// One set for each slot, or none in a large table.
    pub(crate) rivals: Vec<Block>,
}

impl Table {
    /// Refills the table, in the memory that it has, with a slot for each of the `chosen` options.
    pub(crate) fn fill(&mut self, chosen: impl Iterator<Item = u32>, all: &Options, needs: &Needs) {
        self.options.clear();
        // Over the words of a set, `for_each` is quicker than `extend`.
        chosen.for_each(|option| self.options.push(option));
        self.blocks = blocks_for(self.options.len());
        self.holders.clear();
        self.holders.resize(needs.len() * self.blocks, [0; WORDS]);
        let words = self.holders.as_flattened_mut();
        let words_in_a_set = self.blocks * WORDS;
        for (slot, &option) in self.options.iter().enumerate() {
            for &item in all.items_of(option) {
                words[item as usize * words_in_a_set + slot / 64] |= 1 << (slot % 64);
            }
        }
        self.rivals.clear();
        if self.blocks <= rivals::MOST_BLOCKS {
            rivals::find(self, all, needs);
        }
    }

    /// The set of all its slots.
    pub(crate) fn everything(&self) -> Vec<Block> {
        set_of(self.options.len(), |_| true)
    }

    /// The caller gives the table's `blocks`, since its own copy of that may be a constant.
    #[inline(always)]
    pub(crate) fn holders(&self, item: usize, blocks: usize) -> &[Block] {
        &self.holders[item * blocks..][..blocks]
    }
}
