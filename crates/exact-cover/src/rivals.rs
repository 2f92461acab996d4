//! Weeds out the options that would leave some item with no holder, before any of them is tried.
//!
//! Two options are *rivals* if they share an item that has room for only one. Say that a corner
//! cell has the live holders A and B, and that C lies next to the corner, across both:
//!
//! ```text
//!                A B C D
//! rivals of A    1 1 1 0
//! rivals of B    1 1 1 1
//! of both        1 1 1 0      Leave out the corner's own holders, and C remains.
//! ```
//!
//! Every solution below this node has A or B, so none has C. The search would find that out by
//! taking C, but again in each branch that offers it. Weeding takes a word for each 64 slots and
//! each holder, and leaves a fifth of the nodes when pentominoes fill a box.

use std::array::from_fn;

use multiversion::multiversion;

use crate::needs::Needs;
use crate::sets::{Block, blocks_for, count_common};

/// Rivals take a bit for each pair of slots, so a table with more slots than this keeps none.
const MOST_SLOTS: usize = 4096;

/// An item with more live holders seldom has an option that is a rival of them all.
const MOST_HOLDERS: usize = 30;

/// Holders are gone through so many at a time. A processor guesses where a loop ends, and a wrong
/// guess costs more than a few spare rounds.
const BATCH: usize = 8;

/// The set of rivals of each slot of a table, one after another.
#[derive(Debug, Default)]
pub(crate) struct Rivals(Vec<Block>);

impl Rivals {
    /// A bound on their memory in all the tables of one search, each half the one before.
    pub(crate) fn most_bytes(options: usize) -> usize {
        let slots = options.min(MOST_SLOTS);
        2 * slots * blocks_for(slots) * size_of::<Block>()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Becomes the rivals of a table, given the items in each slot and the holders of each item.
    /// Room only shrinks on the way down, so they stay rivals wherever that table is used.
    pub(crate) fn fill<'a>(
        &mut self,
        slots: impl ExactSizeIterator<Item = &'a [u32]>,
        holders: &[Block],
        needs: &Needs,
    ) {
        self.0.clear();
        if slots.len() > MOST_SLOTS {
            return;
        }
        let blocks = blocks_for(slots.len());
        for items in slots {
            for block in 0..blocks {
                // Unite the holders of those of its items that only one option may cover.
                let mut rivals = Block::default();
                for &item in items.iter().filter(|&&item| needs.room(item) == 1) {
                    let holders = holders[item as usize * blocks + block];
                    rivals = from_fn(|word| rivals[word] | holders[word]);
                }
                self.0.push(rivals);
            }
        }
    }
}

/// Takes out of `live` each option that is a rival of all the live holders of some needy item.
#[multiversion(targets(
    "x86_64+avx512vl+avx512bw+avx512vpopcntdq+bmi1+popcnt",
    "x86_64+avx2+bmi1+popcnt"
))]
pub(crate) fn weed(live: &mut [Block], rivals: &Rivals, holders: &[Block], needs: &Needs) {
    // Most sets are short. Where it knows the length, the compiler drops the loops over blocks.
    match live.len() {
        1 => weed_blocks(&mut live[..1], &rivals.0, holders, needs),
        2 => weed_blocks(&mut live[..2], &rivals.0, holders, needs),
        _ => weed_blocks(live, &rivals.0, holders, needs),
    }
}

#[inline(always)]
fn weed_blocks(live: &mut [Block], rivals: &[Block], all_holders: &[Block], needs: &Needs) {
    let blocks = live.len();
    let mut slots = [0; MOST_HOLDERS + BATCH];
    // Each item builds on what the earlier ones weeded. So go by number, and not by the list of
    // needy items, whose order differs between threads.
    for (item, holders) in (0..).zip(all_holders.chunks_exact(blocks)) {
        if needs.lacking(item) <= 0 || count_common(live, holders) as usize > MOST_HOLDERS {
            continue;
        }
        // List its live holders. One of them must be taken, and with none this is a dead end.
        let listed = list_common(live, holders, &mut slots);
        if listed == 0 {
            return;
        }
        // Fill up the last batch. To ask about a holder twice changes nothing.
        let first = slots[0];
        slots[listed..listed + BATCH].fill(first);
        let (batches, _) = slots[..listed.next_multiple_of(BATCH)].as_chunks::<BATCH>();
        for block in 0..blocks {
            // Start with all other options, and keep those that are rivals of each holder.
            let mut doomed = holders[block].map(|word| !word);
            for batch in batches {
                for &slot in batch {
                    let rivals = rivals[slot * blocks + block];
                    doomed = from_fn(|word| doomed[word] & rivals[word]);
                }
            }
            live[block] = from_fn(|word| live[block][word] & !doomed[word]);
        }
    }
}

/// Writes the slots that are in both sets to the front of `slots`, and returns how many they are.
#[inline(always)]
fn list_common(one: &[Block], other: &[Block], slots: &mut [usize]) -> usize {
    const AT_ONCE: usize = 4;
    let mut listed = 0;
    for (index, (a, b)) in one.as_flattened().iter().zip(other.as_flattened()).enumerate() {
        let mut common = a & b;
        let end = listed + common.count_ones() as usize;
        // Write four even if there are fewer. The next word's slots overwrite the extra ones.
        loop {
            for slot in &mut slots[listed..listed + AT_ONCE] {
                *slot = 64 * index + common.trailing_zeros() as usize;
                common &= common.wrapping_sub(1);
            }
            listed += AT_ONCE;
            if listed >= end {
                break;
            }
        }
        listed = end;
    }
    listed
}
