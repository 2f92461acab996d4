//! Polynomials in x, and the one operation that the dense count needs: base + x · (some products).
//!
//! It is long multiplication, arranged so that the numbers stay in registers. Coefficients are made
//! in *blocks* of four: those of x¹ to x⁴, then those of x⁵ to x⁸, and so on. For x · p · q:
//!
//! ```text
//!        x⁵      x⁶      x⁷      x⁸
//! p₀ ·   q₄      q₅      q₆      q₇        The first block of p meets q₁ to q₇,
//! p₁ ·   q₃      q₄      q₅      q₆        a window that slides by one in each row.
//! p₂ ·   q₂      q₃      q₄      q₅
//! p₃ ·   q₁      q₂      q₃      q₄
//!
//! p₄ ·   q₀      q₁      q₂      q₃        The second block meets q₋₃ to q₃. Zeros
//! p₅ ·   0       q₀      q₁      q₂        are stored before q₀, so this square
//! p₆ ·   0       0       q₀      q₁        needs no code of its own.
//! p₇ ·   0       0       0       q₀
//! ```
//!
//! Each square loads 11 numbers for 16 products, and each column adds up to one coefficient.
//!
//! **Cost:** about d²/2 multiplications of four lanes for a product up to degree d.

use super::residues::{Lanes, Moduli, add, add_product};

/// The highest power of x that is kept.
pub(super) const MOST_DEGREE: usize = 36;

/// Coefficients are made this many at a time.
const BLOCK: usize = 4;

/// The coefficient of xᵈ is at `BLOCK + d`, with a block of zeros before and after them all.
/// It is aligned, or half of all vector loads would straddle two cache lines.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Polynomial([Lanes; BLOCK + MOST_DEGREE + 1 + BLOCK]);

impl Polynomial {
    pub(super) const ZERO: Self = Self([[0.0; 4]; _]);

    pub(super) const ONE: Self = {
        let mut one = Self::ZERO;
        one.0[BLOCK] = [1.0; 4];
        one
    };

    #[inline]
    pub(super) fn coefficient(&self, degree: usize) -> Lanes {
        self.0[BLOCK + degree]
    }
}

/// Sets `result` to `base` + x · (the sum of the `products`), as far as the block of x^(`removed` + 1).
///
/// Higher powers have more passes than there are couples to pass through. Such ways use a couple
/// twice and would cancel in the end, so they are not worked out.
#[inline(always)]
pub(super) fn extend<const FUSED: bool, const N: usize>(
    Polynomial(base): &Polynomial,
    products: [(&Polynomial, &Polynomial); N],
    removed: usize,
    moduli: &Moduli,
    Polynomial(result): &mut Polynomial,
) {
    // A multiple of x adds nothing to the constant term.
    result[BLOCK] = base[BLOCK];
    // Blocks count from 1, since block 0 is the zeros.
    let last_block = (removed / BLOCK + 1).min(MOST_DEGREE / BLOCK);
    for result_block in 1..last_block + 1 {
        // Each product has columns of its own, so that few additions wait for one another.
        let mut columns = [[[0.0; 4]; BLOCK]; N];
        for p_block in 1..result_block + 1 {
            for (columns, (Polynomial(p), Polynomial(q))) in columns.iter_mut().zip(products) {
                // One square of the picture: the later the block of p, the earlier the window of q.
                let block = &p[BLOCK * p_block..][..BLOCK];
                let window = &q[BLOCK * (result_block - p_block) + 1..][..2 * BLOCK - 1];
                for row in 0..BLOCK {
                    for column in 0..BLOCK {
                        let factor = window[BLOCK - 1 + column - row];
                        columns[column] = add_product::<FUSED>(columns[column], block[row], factor);
                    }
                }
            }
        }
        // Add up the products and the base, and reduce only once. The `+ 1` is the factor x.
        for column in 0..BLOCK {
            let at = BLOCK * result_block + column + 1;
            let total = columns.iter().fold(base[at], |total, sums| add(total, sums[column]));
            result[at] = moduli.reduce::<FUSED>(total);
        }
    }
}
