//! Counts the domino tilings of each region by a sweep or by a determinant, whichever costs less.
//!
//! The sweep of 2 by 30,000 keeps two or three counts at a time, and nothing beats that. The sweep
//! of 100 by 100 would keep 10²⁹. In between, it depends on the holes how many frontiers there are,
//! while the determinant's work is known beforehand. But the sweep's work at a cell is in
//! proportion to the size of its tables. So it goes first, with just the memory at which it would
//! become the slower of the two. A wide board overruns that within its first row.
//!
//! **Cost:** at worst about twice that of the determinant.

use backtracking_core::selection::product;
use backtracking_core::{BigUint, LimitError, Limits, count_by_level};

use super::kasteleyn::matrix_of;
use crate::board::Board;
use crate::fast::fastest::with_search;
use crate::fast::layout::Layout;
use crate::fast::regions::independent_parts;
use crate::kind::Kind;

/// The bytes of its tables that a sweep gets through in the time of one step of an elimination.
const BYTES_PER_STEP: usize = 16;

/// Room for a few tables that are nearly empty.
const LEAST_BYTES: usize = 4096;

/// The `kinds` are unlimited dominoes, and the board has a tiling.
pub(super) fn count(board: &Board, kinds: &[Kind], limits: &Limits) -> Result<BigUint, LimitError> {
    let mut counts = Vec::new();
    for cells in independent_parts(board, &board.free_cells(), kinds) {
        let layout = Layout::new(board, &cells, kinds);
        let sweep = |limits| with_search!(&layout, None, |search| count_by_level(&search, limits));
        // A box has no such matrix, and dominoes that all lie one way leave nothing to choose.
        if !layout.is_flat() || layout.orientations.len() < 2 {
            counts.push(sweep(limits)?);
            continue;
        }
        let matrix = matrix_of(&layout);
        let steps_per_cell = usize::try_from(matrix.steps() / cells.len() as u64);
        let bytes = steps_per_cell.unwrap_or(usize::MAX).saturating_mul(BYTES_PER_STEP);
        let tight = limits.clone().with_memory(bytes.max(LEAST_BYTES).min(limits.memory()));
        counts.push(match sweep(&tight) {
            Err(LimitError::Memory) => matrix.absolute_determinant(limits)?,
            swept => swept?,
        });
    }
    product(counts, limits)
}
