//! Counts tilings in the cheapest way that the puzzle allows.
//!
//! Merging equal frontiers (`frontier.rs`) is usually best: it finds the 2,033,502,499,954 tilings
//! of 12 by 12 by L-trominoes without meeting one of them. But with each of the twelve pentominoes
//! used once, two paths must also have used the same pieces, which is rare. Then it is cheaper to
//! meet the 9,356 tilings of 6 by 10 one by one, on all threads and with no table of counts.

use std::ops::ControlFlow;

use backtracking_core::selection::product;
use backtracking_core::{BigUint, LimitError, Limits, Shard, Share, count_by_level};

use super::fastest::with_search;
use super::guide::{Guided, with_guide};
use super::layout::Layout;
use super::list::Listing;
use super::regions::independent_parts;
use super::symmetry::Symmetries;
use crate::board::Board;
use crate::kind::Kind;

/// With this many fixed supplies few paths share a frontier, and a table would only cost memory.
const MANY_SUPPLIES: usize = 10;

pub(crate) fn count(
    board: &Board,
    kinds: &[Kind],
    up_to_symmetry: bool,
    shard: Shard,
    limits: &Limits,
) -> Result<BigUint, LimitError> {
    let fixed_supplies = kinds.iter().filter(|kind| kind.is_limited()).count();
    if up_to_symmetry || fixed_supplies >= MANY_SUPPLIES {
        // Only a whole tiling can be compared with its mirror images, so those too must be met.
        one_by_one(&Listing::new(board, kinds, up_to_symmetry), shard, limits)
    } else if shard == Shard::WHOLE {
        part_by_part(board, kinds, limits)
    } else {
        // A shard is a stretch of the list, and the list comes from one sweep of the whole board.
        let layout = Layout::whole(board, kinds);
        let guided = Guided::new(&layout, &Symmetries::none(&layout), shard, limits)?;
        with_guide!(guided, &layout, None, |search| {
            count_by_level(&Share::new(search, shard, limits)?, limits)
        })
    }
}

fn one_by_one(listing: &Listing<'_>, shard: Shard, limits: &Limits) -> Result<BigUint, LimitError> {
    let mut found = 0u64;
    let tally = |()| {
        found += 1;
        ControlFlow::<()>::Continue(())
    };
    let _ = listing.visit_mapped(shard, limits, |_| (), tally)?;
    Ok(found.into())
}

fn part_by_part(board: &Board, kinds: &[Kind], limits: &Limits) -> Result<BigUint, LimitError> {
    let mut counts = Vec::new();
    for cells in independent_parts(board, &board.free_cells(), kinds) {
        let layout = Layout::new(board, &cells, kinds);
        let count = with_search!(&layout, None, |search| count_by_level(&search, limits))?;
        if count == BigUint::ZERO {
            return Ok(count);
        }
        counts.push(count);
    }
    product(counts, limits)
}
