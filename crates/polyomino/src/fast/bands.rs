//! Finds one tiling of a wide board by cutting it into narrow bands.
//!
//! On a wide board, a sweep learns of a mistake only rows later, and can take for ever to mend it.
//! But any tiling will do. So call the cut below a row *reached* if everything above it splits into
//! bands that each have a tiling. For L-trominoes on 11 rows by 12 columns:
//!
//! 1. Cut 0 is reached. Cut 1 is not, since a single row has no tiling.
//! 2. Cuts 2 and 3 are reached from cut 0, by a band of two rows and one of three.
//! 3. Each later cut is reached from the cut two rows above it.
//! 4. Going back from cut 11 through 9, 7, 5 and 3 gives five bands that fill the board.
//!
//! That is at most seven narrow sweeps for each row. If neither rows nor columns work, there may
//! still be a tiling that crosses every cut.

use std::cell::Cell;

use backtracking_core::{LimitError, Limits};
use itertools::Itertools;

use super::budget::{Outcome, sweep};
use super::layout::{Layout, Patch};
use super::reasons::wrong_area;

/// The most rows, or columns, in a band.
const WIDEST_BAND: usize = 7;

/// Tries rows and then columns, each with a budget of `steps` placements. The board must be flat,
/// and no piece limited.
pub(crate) fn in_bands<'a>(
    layout: &Layout<'a>,
    steps: u64,
    limits: &Limits,
) -> Result<Option<Vec<Patch<'a>>>, LimitError> {
    for axis in [1, 2] {
        // Group the cells by the row, or the column, that they lie in.
        let cells = layout.cells.iter().flatten().copied();
        let lines = cells.into_group_map_by(|&cell| layout.board.space().point(cell)[axis]);
        let lines = lines.into_iter().sorted().map(|(_, cells)| cells).collect_vec();
        if let Some(bands) = stack(layout, &lines, &Cell::new(steps), limits)? {
            return Ok(Some(bands));
        }
    }
    Ok(None)
}

fn stack<'a>(
    whole: &Layout<'a>,
    lines: &[Vec<usize>],
    steps: &Cell<u64>,
    limits: &Limits,
) -> Result<Option<Vec<Patch<'a>>>, LimitError> {
    // For each cut that a band reaches: the cut that the band starts at, and its tiling.
    let mut reached_by = vec![None; lines.len() + 1];
    for end in 1..=lines.len() {
        // The narrowest band is the cheapest, so it is tried first.
        for start in (end.saturating_sub(WIDEST_BAND)..end).rev() {
            let start_is_reached = start == 0 || reached_by[start].is_some();
            let cells = lines[start..end].concat();
            if !start_is_reached
                || steps.get() == 0
                || wrong_area(cells.len(), whole.kinds).is_some()
            {
                continue;
            }
            let band = Layout::new(whole.board, &cells, whole.kinds);
            if let Outcome::Found(placements) = sweep(&band, 1, steps, limits)? {
                reached_by[end] = Some((start, (band, placements)));
                break;
            }
        }
    }
    // Follow the bands back from the last cut. If that one is reached, they lead to the first.
    let mut bands = Vec::new();
    let mut cut = lines.len();
    while cut > 0 {
        let Some((start, band)) = reached_by[cut].take() else { return Ok(None) };
        bands.push(band);
        cut = start;
    }
    Ok(Some(bands))
}
