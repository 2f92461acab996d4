//! Looks for a simple reason why there is no tiling, which spares the whole search.
//!
//! Take dominoes on a chessboard that lacks two opposite corners:
//!
//! 1. Can the sizes of the pieces add up to the area? Yes: 62 is 31 · 2.
//! 2. Does some piece fit over each cell? Yes.
//! 3. Can the sizes add up to the area of each separate region? Yes, as there is only one.
//! 4. Do the colours balance? No. Each domino covers a dark and a light cell, but the board has 30
//!    of one and 32 of the other. So there is no tiling.
//!
//! The second question may try every orientation in every place. The others take one pass over the
//! board for each size of piece.

use itertools::Itertools;

use super::layout::Layout;
use super::regions::regions;
use crate::board::Board;
use crate::kind::Kind;
use crate::motion::Point;
use crate::obstacle::Obstacle;

pub(crate) fn find_obstacle(board: &Board, kinds: &[Kind]) -> Option<Obstacle> {
    let free = board.free_cells();
    wrong_area(free.len(), kinds)
        .or_else(|| unreachable_cell(board, &free, kinds))
        .or_else(|| wrong_region(board, &free, kinds))
        .or_else(|| unbalanced_colours(board, &free, kinds))
}

pub(super) fn wrong_area(area: usize, kinds: &[Kind]) -> Option<Obstacle> {
    let mut fixed_area: usize = 0;
    for kind in kinds {
        fixed_area = fixed_area.saturating_add(kind.size().saturating_mul(kind.least()));
    }
    if fixed_area > area {
        return Some(Obstacle::FixedArea { area, fixed_area });
    }
    // The pieces that need not be used must cover exactly what the others leave.
    let rest = area - fixed_area;
    let sizes = sizes_of(kinds.iter().filter(|kind| kind.most() > kind.least()));
    if sums_of(&sizes, rest)[rest] {
        None
    } else if sizes.is_empty() {
        Some(Obstacle::FixedArea { area, fixed_area })
    } else if fixed_area == 0 {
        Some(Obstacle::Area { area, sizes })
    } else {
        Some(Obstacle::RemainingArea { area: rest, sizes })
    }
}

fn unreachable_cell(board: &Board, free: &[usize], kinds: &[Kind]) -> Option<Obstacle> {
    let (_, unreachable) = Layout::new(board, free, kinds).split_by_reach();
    let first = unreachable.into_iter().min()?;
    Some(Obstacle::UnreachableCell { cell: board.coordinates(first) })
}

fn wrong_region(board: &Board, free: &[usize], kinds: &[Kind]) -> Option<Obstacle> {
    // Supplies are ignored: an area that unlimited pieces cannot make, fewer cannot make either.
    let is_sum = sums_of(&sizes_of(kinds.iter()), free.len());
    let region = regions(board, free).into_iter().find(|region| !is_sum[region.len()])?;
    Some(Obstacle::RegionArea { cell: board.coordinates(region[0]), area: region.len() })
}

fn unbalanced_colours(board: &Board, free: &[usize], kinds: &[Kind]) -> Option<Obstacle> {
    // Moving a piece can only swap its colours, so one orientation speaks for all.
    let is_balanced = |kind: &Kind| 2 * count_dark(kind.orientations[0].cells()) == kind.size();
    let dark = count_dark(&board.points(free));
    let light = free.len() - dark;
    if dark != light && kinds.iter().all(is_balanced) {
        Some(Obstacle::Colours { dark, light })
    } else {
        None
    }
}

fn count_dark(points: &[Point]) -> usize {
    points.iter().filter(|[layer, row, column]| (layer + row + column) % 2 == 0).count()
}

fn sizes_of<'a>(kinds: impl Iterator<Item = &'a Kind>) -> Vec<usize> {
    kinds.map(Kind::size).sorted().dedup().collect()
}

/// For each area up to `largest`, whether `sizes` add up to it, each taken any number of times.
fn sums_of(sizes: &[usize], largest: usize) -> Vec<bool> {
    let mut is_sum = vec![false; largest + 1];
    is_sum[0] = true;
    for &size in sizes {
        // Going upwards lets an area build on one that already uses this size.
        for area in size..=largest {
            is_sum[area] |= is_sum[area - size];
        }
    }
    is_sum
}
