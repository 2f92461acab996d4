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

use multiversion::multiversion;

use crate::needs::Needs;
use crate::options::Options;
use crate::sets::{Block, SLOTS, blocks_for, combine, count_common, in_word, strike, with_length};
use crate::table::Table;

/// Rivals take a bit for each pair of slots, so a table with more blocks than this keeps none.
pub(crate) const MOST_BLOCKS: usize = 16;

/// An item with more live holders seldom has an option that is a rival of them all.
const MOST_HOLDERS: usize = 30;

/// Holders are gone through so many at a time. A processor guesses where a loop ends, and a wrong
/// guess costs more than a few spare rounds.
const BATCH: usize = 8;

/// A bound on the memory of the rivals in all the tables of one search, each half the one before.
pub(crate) fn most_bytes(options: usize) -> usize {
    let blocks = blocks_for(options).min(MOST_BLOCKS);
    2 * options.min(SLOTS * blocks) * blocks * size_of::<Block>()
}

/// Finds the rivals of each slot. Room only shrinks on the way down, so they stay rivals wherever
/// the table is used.
#[multiversion(targets(
    "x86_64+avx512vl+avx512bw+avx512vpopcntdq+bmi1+popcnt",
    "x86_64+avx2+bmi1+popcnt"
))]
pub(crate) fn find(table: &mut Table, options: &Options, needs: &Needs) {
    with_length!(table.blocks, |blocks| {
        let mut room = [Block::default(); MOST_BLOCKS];
        for &option in &table.options {
            // Unite the holders of those of its items that only one option may cover.
            let rivals = &mut room[..blocks];
            rivals.fill(Block::default());
            for &item in options.items_of(option) {
                if needs.room(item as usize) == 1 {
                    let holders = table.holders(item as usize, blocks);
                    combine(rivals, holders, |word, more| word | more);
                }
            }
            table.rivals.extend_from_slice(rivals);
        }
    });
}

/// Takes out of `live` each option that is a rival of all the live holders of some needy item.
#[multiversion(targets(
    "x86_64+avx512vl+avx512bw+avx512vpopcntdq+bmi1+popcnt",
    "x86_64+avx2+bmi1+popcnt"
))]
pub(crate) fn weed(live: &mut [Block], table: &Table, needy: &[u64]) {
    with_length!(live.len(), |blocks| weed_blocks(&mut live[..blocks], table, needy));
}

#[inline(always)]
fn weed_blocks(live: &mut [Block], table: &Table, needy: &[u64]) {
    let blocks = live.len();
    let (mut slots, mut room) = ([0; MOST_HOLDERS + BATCH], [Block::default(); MOST_BLOCKS]);
    for (index, &word) in needy.iter().enumerate() {
        for item in in_word(index, word) {
            let holders = table.holders(item, blocks);
            if count_common(live, holders) as usize > MOST_HOLDERS {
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
            // Start with all other options, and keep those that are rivals of each holder.
            let doomed = &mut room[..blocks];
            combine(doomed, holders, |_, holders| !holders);
            for batch in slots[..listed.next_multiple_of(BATCH)].as_chunks::<BATCH>().0 {
                for &slot in batch {
                    let rivals = &table.rivals[slot * blocks..][..blocks];
                    combine(doomed, rivals, |word, rivals| word & rivals);
                }
            }
            strike(live, doomed);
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
