//! Sets of items or of *slots* as bits, so that 64 of them are counted or struck out by one instruction.

use std::array::from_fn;

pub(crate) const WORDS: usize = 4;
pub(crate) const SLOTS: usize = 64 * WORDS;

/// A set of slots is some blocks. A loop over a fixed number of words needs no branches.
pub(crate) type Block = [u64; WORDS];

/// Runs `$body` with the length of a set as `$blocks`. Most sets are short, and in a copy of the
/// body that knows the length, the compiler drops the loops over blocks.
macro_rules! with_length {
    ($length:expr, |$blocks:ident| $body:expr) => {
        with_length!($length, |$blocks| $body, 1 2 3)
    };
    ($length:expr, |$blocks:ident| $body:expr, $($short:literal)+) => {
        match $length {
            $($short => {
                let $blocks = $short;
                $body
            })+
            $blocks => $body,
        }
    };
}
pub(crate) use with_length;

/// The length of a set with so many slots.
#[inline]
pub(crate) fn blocks_for(slots: usize) -> usize {
    slots.div_ceil(SLOTS)
}

/// The numbers of the set bits in word `index` of a set. Number `n` is bit `n % 64` of word `n / 64`.
#[inline(always)]
pub(crate) fn in_word(index: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| 64 * index + bits.trailing_zeros() as usize);
        // Subtracting 1 changes the lowest set bit and no higher one, so this clears just it.
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The numbers that are in both sets, in order.
pub(crate) fn common(one: &[Block], other: &[Block]) -> impl Iterator<Item = usize> {
    let words = one.as_flattened().iter().zip(other.as_flattened());
    words.enumerate().flat_map(|(index, (a, b))| in_word(index, a & b))
}

/// A set of `size` numbers, with those that `has` picks.
pub(crate) fn set_of(size: usize, has: impl Fn(usize) -> bool) -> Vec<Block> {
    let mut set = vec![Block::default(); blocks_for(size)];
    (0..size).for_each(|it| set.as_flattened_mut()[it / 64] |= u64::from(has(it)) << (it % 64));
    set
}

/// Changes each word of `set` by the same word of `other`.
#[inline(always)]
pub(crate) fn combine(set: &mut [Block], other: &[Block], by: impl Fn(u64, u64) -> u64) {
    for (block, other) in set.iter_mut().zip(other) {
        *block = from_fn(|word| by(block[word], other[word]));
    }
}

/// Takes the numbers of `struck` out of `set`.
#[inline(always)]
pub(crate) fn strike(set: &mut [Block], struck: &[Block]) {
    combine(set, struck, |word, struck| word & !struck);
}

/// Takes one number out of `set`.
#[inline(always)]
pub(crate) fn strike_one(set: &mut [u64], number: usize) {
    set[number / 64] &= !(1 << (number % 64));
}

/// The number of slots that are in both sets.
#[inline(always)]
pub(crate) fn count_common(one: &[Block], other: &[Block]) -> u32 {
    // A plain loop is sure to be compiled into its caller, for that one's kind of processor.
    let mut count = 0;
    for (a, b) in one.as_flattened().iter().zip(other.as_flattened()) {
        count += u64::from((a & b).count_ones());
    }
    count as u32
}
