//! Decides which options a node tries: the holders of its most constrained item.
//!
//! An item's holders *to spare* are its live holders, less the number that it still lacks. The more
//! the most constrained item has, the larger the subtree, and so the more work is worth doing first.

use crate::needs::Needs;
use crate::rivals::weed;
use crate::sets::{Block, blocks_for, count_common, in_word};
use crate::table::Table;

/// Weeding takes as long as a few steps, so it is only done with this many to spare.
const FORK: i32 = 3;

/// A new table takes as long as many steps. It pays with this many choices, as among pentominoes,
const WIDE_FORK: usize = 6;

/// or with this many needy items, as in a large sudoku, where even forced steps are many.
const MANY_NEEDY: u32 = 128;

/// Which options a node tries.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Branch {
    /// None, as some item can no longer be covered often enough.
    DeadEnd,
    /// The live holders of this item.
    Item(usize),
    /// All live ones. No item is needy, so this is a solution, but more options may make another.
    Solved,
}

impl Branch {
    /// A set whose live members are the options to try.
    #[inline]
    pub(crate) fn candidates<'a>(self, table: &'a Table, live: &'a [Block]) -> &'a [Block] {
        match self {
            Self::DeadEnd => &[],
            Self::Item(item) => table.holders(item, live.len()),
            Self::Solved => live,
        }
    }
}

/// The branch, and how many options it tries.
#[inline(always)]
pub(crate) fn choose(
    table: &Table,
    live: &mut [Block],
    needy: &[u64],
    needs: &Needs,
) -> (Branch, usize) {
    let mut best = most_constrained(table, live, needy, needs);
    if best.is_some_and(|(_, spare)| spare >= FORK) && !table.rivals.is_empty() {
        weed(live, table, needy);
        best = most_constrained(table, live, needy, needs);
    }
    match best {
        None => (Branch::Solved, count_common(live, live) as usize),
        Some((_, ..0)) => (Branch::DeadEnd, 0),
        Some((item, spare)) => (Branch::Item(item), (spare + needs.lacking(item)) as usize),
    }
}

/// Whether the live options of a node with so many `choices` should move to a table of their own.
#[inline(always)]
pub(crate) fn wants_smaller_table(live: &[Block], needy: &[u64], choices: usize) -> bool {
    live.len() > 1
        && (choices >= WIDE_FORK
            || choices > 0 && needy.iter().map(|word| word.count_ones()).sum::<u32>() >= MANY_NEEDY)
        && 2 * blocks_for(count_common(live, live) as usize) <= live.len()
}

/// Of the `needy` items, the first with the fewest live holders to spare, and how many those are.
/// The first that has none to spare is taken at once.
#[inline(always)]
fn most_constrained(
    table: &Table,
    live: &[Block],
    needy: &[u64],
    needs: &Needs,
) -> Option<(usize, i32)> {
    // With the spare holders in the high half and the item in the low, one `min` compares both.
    let mut least = i64::MAX;
    for (index, &word) in needy.iter().enumerate() {
        for item in in_word(index, word) {
            let holders = count_common(live, table.holders(item, live.len()));
            let spare = holders as i32 - needs.lacking(item);
            // With none to spare there is nothing to guess, and a dead end further on can wait.
            if spare <= 0 {
                return Some((item, spare));
            }
            least = least.min(i64::from(spare) << 32 | item as i64);
        }
    }
    (least < i64::MAX).then_some((least as u32 as usize, (least >> 32) as i32))
}
