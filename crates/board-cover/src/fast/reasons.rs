//! Simple reasons why there is no tiling, found without a search.

use itertools::Itertools;

use crate::Board;
use crate::fast::layout::Layout;
use crate::kind::Kind;

pub(crate) fn find(board: &Board, kinds: &[Kind]) -> Option<String> {
    let free = board.free_cells();
    area(free.len(), kinds)
        .or_else(|| unreachable_cell(board, &free, kinds))
        .or_else(|| region_area(board, &free, kinds))
        .or_else(|| colours(board, &free, kinds))
}

/// For each area up to `largest`, whether any number of these pieces add up to it.
fn coverable<'a>(kinds: impl Iterator<Item = &'a Kind>, largest: usize) -> Vec<bool> {
    let mut coverable = vec![false; largest + 1];
    coverable[0] = true;
    for size in kinds.map(Kind::size).unique() {
        (size..=largest).for_each(|area| coverable[area] |= coverable[area - size]);
    }
    coverable
}

pub(crate) fn area(area: usize, kinds: &[Kind]) -> Option<String> {
    let fixed = kinds
        .iter()
        .map(|kind| kind.size().saturating_mul(kind.supply.unwrap_or(0)))
        .fold(0, usize::saturating_add);
    let unlimited = || kinds.iter().filter(|kind| kind.supply.is_none());
    if area.checked_sub(fixed).is_some_and(|rest| coverable(unlimited(), rest)[rest]) {
        return None;
    }
    let sizes = unlimited().map(Kind::size).sorted().dedup().join(" or ");
    Some(if sizes.is_empty() || fixed > area {
        format!("the board's area is {area}, but the pieces that must be used cover {fixed}")
    } else if fixed == 0 {
        format!("the board's area is {area}, which pieces of {sizes} cells cannot add up to")
    } else {
        format!(
            "the fixed pieces leave an area of {}, which pieces of {sizes} cells cannot add up to",
            area - fixed
        )
    })
}

fn unreachable_cell(board: &Board, free: &[usize], kinds: &[Kind]) -> Option<String> {
    let (_, unreachable) = Layout::narrow(board, free, kinds).split_by_reach();
    Some(format!(
        "no piece can reach the cell {}",
        board.coordinates(unreachable.into_iter().min()?)
    ))
}

fn region_area(board: &Board, free: &[usize], kinds: &[Kind]) -> Option<String> {
    let coverable = coverable(kinds.iter(), free.len());
    let region =
        super::regions::regions(board, free).into_iter().find(|region| !coverable[region.len()])?;
    Some(format!(
        "the separate region at {} has an area of {}, which the pieces cannot add up to",
        board.coordinates(region[0]),
        region.len()
    ))
}

fn colours(board: &Board, free: &[usize], kinds: &[Kind]) -> Option<String> {
    let is_balanced = |kind: &Kind| {
        2 * kind.orientations[0]
            .cells()
            .iter()
            .filter(|(row, column)| (row + column) % 2 == 0)
            .count()
            == kind.size()
    };
    let columns = board.grid().columns();
    let dark =
        free.iter().filter(|&cell| (cell / columns + cell % columns).is_multiple_of(2)).count();
    (2 * dark != free.len() && kinds.iter().all(is_balanced)).then(|| {
        format!("coloured as a chessboard, the board has {dark} dark and {} light cells, but every piece covers as many of each", free.len() - dark)
    })
}
