//! The cells of a small board as the bits of one number.

use std::ops::BitOrAssign;

use num_traits::{PrimInt, WrappingSub};

/// A set of cells: `u32` where that is enough, since it is quicker, and otherwise `u64`.
pub(crate) trait CellBits: PrimInt + WrappingSub + BitOrAssign + Default {
    const MOST: usize = 8 * size_of::<Self>();

    #[inline(always)]
    fn only(cell: usize) -> Self {
        Self::one() << cell
    }

    #[inline(always)]
    fn lowest(self) -> usize {
        self.trailing_zeros() as usize % Self::MOST
    }

    /// Subtracting 1 changes the bits up to the lowest one that is set, so the `&` clears it:
    /// 0110 & 0101 = 0100.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.wrapping_sub(&Self::one())
    }
}

impl CellBits for u32 {}
impl CellBits for u64 {}
