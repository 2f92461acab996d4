//! One tiling.
//!
//! On a wide board, a sweep learns of a mistake only rows later, and can take for ever to mend it.
//! But any tiling will do, so it first tries to cut the board into narrow bands that each have one.

use std::ops::ControlFlow;

use backtracking_core::{DeadEnds, LimitError, Limits};
use itertools::Itertools;

use crate::fast::fastest::with_search;
use crate::fast::layout::{Layout, Placement, placements};
use crate::fast::reasons;

const WIDEST_BAND: usize = 7;

/// A board no wider than this is swept whole, since it has few frontiers.
const NARROW: isize = 10;

pub(crate) type Solved<'a> = Vec<(Layout<'a>, Vec<Placement>)>;

/// A tiling of `layout`, as tilings of some parts of it.
pub(crate) fn solve<'a>(
    layout: Layout<'a>,
    limits: &Limits,
) -> Result<Option<Solved<'a>>, LimitError> {
    if layout.corner.1 >= NARROW && layout.kinds.iter().all(|kind| kind.supply.is_none()) {
        let columns = layout.board.grid().columns();
        let cells = || layout.cells.iter().flatten().copied();
        for lines in [
            cells().into_group_map_by(|cell| cell / columns),
            cells().into_group_map_by(|cell| cell % columns),
        ] {
            let lines = lines.into_iter().sorted().map(|(_, cells)| cells).collect_vec();
            if let Some(solved) = in_bands(&layout, &lines, limits)? {
                return Ok(Some(solved));
            }
        }
    }
    Ok(sweep(&layout, limits)?.map(|tiling| vec![(layout, tiling)]))
}

fn sweep(layout: &Layout<'_>, limits: &Limits) -> Result<Option<Vec<Placement>>, LimitError> {
    let first = with_search!(layout, None, |search| {
        DeadEnds::new(limits)
            .visit(&mut { search }, |_, path| ControlFlow::Break(placements(path).collect()))?
    });
    Ok(first.break_value())
}

/// Goes through the cuts between `lines` in order, and notes a band by which each can be reached.
fn in_bands<'a>(
    whole: &Layout<'a>,
    lines: &[Vec<usize>],
    limits: &Limits,
) -> Result<Option<Solved<'a>>, LimitError> {
    let mut reached_by = vec![None];
    for end in 1..=lines.len() {
        let mut band = None;
        for start in (end.saturating_sub(WIDEST_BAND)..end)
            .rev()
            .filter(|&start| start == 0 || reached_by[start].is_some())
        {
            let cells = lines[start..end].concat();
            if reasons::wrong_area(cells.len(), whole.kinds).is_none() {
                let layout = Layout::new(whole.board, &cells, whole.kinds);
                band = sweep(&layout, limits)?.map(|tiling| (start, (layout, tiling)));
            }
            if band.is_some() {
                break;
            }
        }
        reached_by.push(band);
    }
    let (mut solved, mut end) = (Vec::new(), lines.len());
    while let Some((start, band)) = reached_by[end].take() {
        solved.push(band);
        end = start;
    }
    Ok((end == 0).then_some(solved))
}
