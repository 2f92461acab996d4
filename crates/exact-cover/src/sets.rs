//! Sets of numbered *slots* as bits, so that 64 of them are counted or struck out by one instruction.

use std::array::from_fn;

use multiversion::multiversion;

pub(crate) const WORDS: usize = 4;
const SLOTS: usize = 64 * WORDS;

/// A set of slots is some blocks. A loop over a fixed number of words needs no branches.
pub(crate) type Block = [u64; WORDS];

/// The length of a set with so many slots.
#[inline]
pub(crate) fn blocks_for(slots: usize) -> usize {
    slots.div_ceil(SLOTS)
}

/// Calls `visit` with each slot that is in both sets, in order.
#[inline(always)]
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

/// Takes one slot out of `set`. Slot `n` is bit `n % 64` of word `n / 64`.
#[inline]
pub(crate) fn strike_slot(set: &mut [Block], slot: usize) {
    set.as_flattened_mut()[slot / 64] &= !(1 << (slot % 64));
}

/// The number of slots that are in both sets.
#[inline(always)]
pub(crate) fn count_common(one: &[Block], other: &[Block]) -> u32 {
    let in_block = |(a, b): (&Block, &Block)| -> u32 {
        (0..WORDS).map(|word| (a[word] & b[word]).count_ones()).sum()
    };
    one.iter().zip(other).map(in_block).sum()
}

/// The number of slots in `set`. `multiversion` compiles a second copy for processors that count
/// bits in one instruction, and picks between the copies when the program runs.
#[multiversion(targets("x86_64+popcnt"))]
pub(crate) fn size_of_set(set: &[Block]) -> usize {
    count_common(set, set) as usize
}
