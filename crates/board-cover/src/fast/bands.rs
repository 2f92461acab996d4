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
//! still be a tiling that crosses every cut, so the board is swept whole after all.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use backtracking_core::{DeadEnds, LimitError, Limits};

use super::fastest::with_search;
use super::layout::{Layout, Patch, join, placements};
use super::reasons::wrong_area;
use super::regions::independent_parts;
use crate::board::Board;
use crate::kind::Kind;
use crate::tiling::Tiling;

/// The most rows, or columns, in a band.
const WIDEST_BAND: usize = 7;

/// A board no wider than this is swept whole, since it has few frontiers.
const NARROW: isize = 10;

pub(crate) fn solve(
    board: &Board,
    kinds: &[Kind],
    limits: &Limits,
) -> Result<Option<Tiling>, LimitError> {
    let mut patches = Vec::new();
    for cells in independent_parts(board, &board.free_cells(), kinds) {
        match solve_part(Layout::new(board, &cells, kinds), limits)? {
            Some(solved) => patches.extend(solved),
            None => return Ok(None),
        }
    }
    Ok(Some(join(board, kinds, &patches)))
}

fn solve_part<'a>(
    layout: Arc<Layout<'a>>,
    limits: &Limits,
) -> Result<Option<Vec<Patch<'a>>>, LimitError> {
    let width = layout.corner[2] + 1;
    // Bands are solved apart, so they could not share a fixed supply.
    if width > NARROW
        && layout.board.space().layers == 1
        && !layout.kinds.iter().any(Kind::is_limited)
    {
        let rows = lines_of(&layout, |cell| layout.board.coordinates(cell).row);
        let columns = lines_of(&layout, |cell| layout.board.coordinates(cell).column);
        for lines in [rows, columns] {
            if let Some(bands) = in_bands(&layout, &lines, limits)? {
                return Ok(Some(bands));
            }
        }
    }
    Ok(first_tiling(layout, limits)?.map(|whole| vec![whole]))
}

/// The layout's cells, grouped by the line that they lie in, with the lines in order.
fn lines_of(layout: &Layout<'_>, line_of: impl Fn(usize) -> usize) -> Vec<Vec<usize>> {
    let mut lines: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for &cell in layout.cells.iter().flatten() {
        lines.entry(line_of(cell)).or_default().push(cell);
    }
    lines.into_values().collect()
}

fn in_bands<'a>(
    whole: &Layout<'a>,
    lines: &[Vec<usize>],
    limits: &Limits,
) -> Result<Option<Vec<Patch<'a>>>, LimitError> {
    // For each cut that a band reaches: the cut that the band starts at, and its tiling.
    let mut reached_by = vec![None; lines.len() + 1];
    for end in 1..=lines.len() {
        // The narrowest band is the cheapest, so it is tried first.
        for start in (end.saturating_sub(WIDEST_BAND)..end).rev() {
            let start_is_reached = start == 0 || reached_by[start].is_some();
            if start_is_reached && let Some(band) = tile_band(whole, &lines[start..end], limits)? {
                reached_by[end] = Some((start, band));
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

fn tile_band<'a>(
    whole: &Layout<'a>,
    lines: &[Vec<usize>],
    limits: &Limits,
) -> Result<Option<Patch<'a>>, LimitError> {
    let cells = lines.concat();
    if wrong_area(cells.len(), whole.kinds).is_some() {
        return Ok(None);
    }
    first_tiling(Layout::new(whole.board, &cells, whole.kinds), limits)
}

fn first_tiling<'a>(
    layout: Arc<Layout<'a>>,
    limits: &Limits,
) -> Result<Option<Patch<'a>>, LimitError> {
    let first = with_search!(&layout, None, |root| {
        let mut search = root;
        DeadEnds::new(limits)
            .visit(&mut search, |_, path| ControlFlow::Break(placements(path).collect()))?
    });
    Ok(first.break_value().map(|placements| (layout, placements)))
}
