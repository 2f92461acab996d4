//! The cells of a small board as the bits of one number.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

/// A set of cells: `u32` where that is enough, since it is quicker, and otherwise `u64`.
pub(crate) trait CellBits:
    Copy
    + Default
    + PartialEq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitOrAssign
    + Not<Output = Self>
{
    const MOST: usize;
    fn only(cell: usize) -> Self;
    fn lowest(self) -> usize;
    fn without_lowest(self) -> Self;

    #[inline(always)]
    fn has_any(self) -> bool {
        self != Self::default()
    }
}

macro_rules! cell_bits {
    ($($word:ty),*) => {$(
        impl CellBits for $word {
            const MOST: usize = Self::BITS as usize;

            #[inline(always)]
            fn only(cell: usize) -> Self {
                1 << cell
            }

            #[inline(always)]
            fn lowest(self) -> usize {
                self.trailing_zeros() as usize % Self::MOST
            }

            /// Subtracting 1 changes the bits up to the lowest one that is set, so the `&` clears
            /// it: 0110 & 0101 = 0100.
            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    )*};
}
cell_bits!(u32, u64);
