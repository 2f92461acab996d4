//! Counts the domino tilings of each region by a sweep or by a determinant, whichever costs less.
//!
//! The sweep of 2 by 30,000 keeps two or three counts at a time, and nothing beats that. The sweep
//! of 100 by 100 would keep 10²⁹. In between, it depends on the holes how many frontiers there are,
//! while the determinant's work is known beforehand. So the sweep goes first, and gives up when it
//! falls clearly behind the pace that the determinant would keep. On a wide board that happens
//! within the first row.
//!
//! **Cost:** at worst about one and a half times the sweep's, or three times the determinant's.

use std::sync::Arc;

use backtracking_core::arithmetic::product;
use backtracking_core::{BigUint, LimitError, Limits, count_by_level_within};

use super::kasteleyn::matrix_of;
use crate::board::Board;
use crate::fast::fastest::with_search;
use crate::fast::layout::Layout;
use crate::fast::regions::independent_parts;
use crate::kind::Kind;

/// A region no wider than this has so few frontiers that it is not worth making its matrix.
const NARROW: isize = 4;

/// The `kinds` are unlimited dominoes, and the board has a tiling.
pub(super) fn count(board: &Board, kinds: &[Kind], limits: &Limits) -> Result<BigUint, LimitError> {
    let mut counts = Vec::new();
    for cells in independent_parts(board, &board.free_cells(), kinds) {
        counts.push(count_region(&Layout::new(board, &cells, kinds), limits)?);
    }
    product(counts, limits)
}

fn count_region(layout: &Arc<Layout<'_>>, limits: &Limits) -> Result<BigUint, LimitError> {
    let sweep = |allowance: &dyn Fn(usize) -> u64| {
        with_search!(layout, None, |search| count_by_level_within(&search, allowance, limits))
    };
    // A box has no such matrix, and dominoes that all lie one way leave nothing to choose.
    let width = layout.corner[2] + 1;
    if !layout.is_flat() || layout.orientations.len() < 2 || width <= NARROW {
        return Ok(sweep(&|_| u64::MAX)?.expect("no work exceeds that allowance"));
    }
    let matrix = matrix_of(layout);
    // A unit of the sweep's work takes as long as two steps, so it may go at half the pace.
    let pace = matrix.steps() / layout.cells.len() as u64;
    match sweep(&|position| pace.saturating_mul(position as u64 + 1)) {
        Ok(Some(count)) => Ok(count),
        Ok(None) | Err(LimitError::Memory) => matrix.absolute_determinant(limits),
        Err(limit) => Err(limit),
    }
}
