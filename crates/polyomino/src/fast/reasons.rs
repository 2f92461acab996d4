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
//! `balance.rs` then asks the last question of other patterns, and of pieces that are less even.
//! Last, `local/pockets.rs` looks for a few cells close together that cannot all be covered.
//!
//! The second question may try every orientation in every place. The others take one pass over the
//! board for each size of piece.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::balance::wrong_colours;
use super::colours::{excess_of_dark, imbalance};
use super::layout::Layout;
use super::local::find_pocket;
use super::regions::regions;
use crate::board::Board;
use crate::kind::{Kind, fixed_area};
use crate::obstacle::Obstacle;

pub(crate) fn find_obstacle(board: &Board, kinds: &[Kind]) -> Option<Obstacle> {
    let free = board.free_cells();
    let areas = match areas_to_cover(free.len(), count_optional(board, &free), kinds) {
        Ok(areas) => areas,
        Err(obstacle) => return Some(obstacle),
    };
    // Colours say little unless it is known how many cells stay bare.
    let known_area = areas.into_iter().exactly_one().ok();
    unreachable_cell(board, &free, kinds)
        .or_else(|| wrong_region(board, &free, kinds))
        .or_else(|| unbalanced_colours(board, &free, kinds))
        .or_else(|| wrong_colours(board, &free, known_area?, kinds))
        .or_else(|| find_pocket(board, &free, kinds))
}

/// Why the pieces cannot have this area. If the bare cell is among them, any cell may stay bare.
pub(crate) fn wrong_area(area: usize, kinds: &[Kind]) -> Option<Obstacle> {
    let optional = if kinds.iter().any(Kind::is_bare) { area } else { 0 };
    areas_to_cover(area, optional, kinds).err()
}

/// What the pieces can add up to, of an `area` in which up to `optional` cells may stay bare.
fn areas_to_cover(area: usize, optional: usize, kinds: &[Kind]) -> Result<Vec<usize>, Obstacle> {
    let fixed_area = fixed_area(kinds);
    if fixed_area > area {
        return Err(Obstacle::FixedArea { area, fixed_area });
    }
    // The *spare* copies, which need not be used, must cover what the others leave.
    let rest = area - fixed_area;
    let spare = copies_by_size(kinds, |kind| kind.most() - kind.least());
    let is_sum = sums_of(&spare, rest);
    let sums = (rest.saturating_sub(optional)..=rest).filter(|&sum| is_sum[sum]);
    let areas = sums.map(|sum| fixed_area + sum).collect_vec();
    if !areas.is_empty() {
        return Ok(areas);
    }

    // No area is possible, so pick the reason. If cells may stay bare, or unlimited copies would
    // add up, it must speak of the supplies. Otherwise the sizes alone are to blame.
    let sizes = spare.keys().copied().collect_vec();
    let unlimited = sizes.iter().map(|&size| (size, usize::MAX)).collect();
    Err(if optional > 0 || sums_of(&unlimited, rest)[rest] {
        Obstacle::SuppliedArea { area: area - optional..=area }
    } else if sizes.is_empty() {
        Obstacle::FixedArea { area, fixed_area }
    } else if fixed_area == 0 {
        Obstacle::Area { area, sizes }
    } else {
        Obstacle::RemainingArea { area: rest, sizes }
    })
}

fn unreachable_cell(board: &Board, free: &[usize], kinds: &[Kind]) -> Option<Obstacle> {
    let (_, unreachable) = Layout::new(board, free, kinds).split_by_reach();
    let first = unreachable.into_iter().min()?;
    Some(Obstacle::UnreachableCell { cell: board.coordinates(first) })
}

fn wrong_region(board: &Board, free: &[usize], kinds: &[Kind]) -> Option<Obstacle> {
    // Each region is offered the whole supply: what that cannot make, a part cannot make either.
    let is_sum = sums_of(&copies_by_size(kinds, Kind::most), free.len());
    let region = regions(board, free).into_iter().find(|region| {
        let required = region.len() - count_optional(board, region);
        !is_sum[required..=region.len()].contains(&true)
    })?;
    Some(Obstacle::RegionArea { cell: board.coordinates(region[0]), area: region.len() })
}

fn unbalanced_colours(board: &Board, free: &[usize], kinds: &[Kind]) -> Option<Obstacle> {
    if kinds.iter().any(|kind| imbalance(kind) > 0) {
        return None;
    }
    let excess = excess_of_dark(board.points(free));
    let dark = free.len().strict_add_signed(excess) / 2;
    (excess != 0).then_some(Obstacle::Colours { dark, light: free.len() - dark })
}

fn count_optional(board: &Board, cells: &[usize]) -> usize {
    cells.iter().filter(|&&cell| board.is_optional(cell)).count()
}

/// For each size of real piece, the `copies` of all its kinds together, if there are any.
fn copies_by_size(kinds: &[Kind], copies: fn(&Kind) -> usize) -> BTreeMap<usize, usize> {
    let mut by_size = BTreeMap::new();
    for kind in kinds.iter().filter(|kind| !kind.is_bare() && copies(kind) > 0) {
        let all: &mut usize = by_size.entry(kind.size()).or_default();
        *all = all.saturating_add(copies(kind));
    }
    by_size
}

/// For each area up to `largest`, whether some of the pieces add up to it.
fn sums_of(copies_by_size: &BTreeMap<usize, usize>, largest: usize) -> Vec<bool> {
    let mut is_sum = vec![false; largest + 1];
    is_sum[0] = true;
    for (&size, &copies) in copies_by_size {
        // Pieces of this size extend a known sum by 1 to `copies` steps of `size`. Such steps keep
        // the remainder by `size`, so keep one counter for each remainder. A sum of the earlier
        // sizes refills it, and each new sum uses up one copy.
        let mut copies_left = vec![0; size];
        for stretch in is_sum.chunks_mut(size) {
            for (is_sum, left) in stretch.iter_mut().zip(&mut copies_left) {
                if *is_sum {
                    *left = copies;
                } else if *left > 0 {
                    *is_sum = true;
                    *left -= 1;
                }
            }
        }
    }
    is_sum
}
