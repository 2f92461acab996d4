//! Sets of the numbers below 64, as the bits of one word: {0, 1, 3} is 1 + 2 + 8 = 11.
//!
//! Then `a | b` is a union and `a & b` an intersection, and each takes one instruction.

/// The set of `numbers`, which must be below 64.
pub(crate) fn set_of(numbers: impl IntoIterator<Item = usize>) -> u64 {
    numbers.into_iter().fold(0, |set, number| set | 1 << number)
}

/// The numbers in `set`, smallest first.
#[inline]
pub(crate) fn members(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let smallest = set.trailing_zeros();
        // Subtracting 1 changes the lowest set bit and no higher one, so this clears just that bit.
        set &= set - 1;
        Some(smallest)
    })
}
