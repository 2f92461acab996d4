//! A tiling as an *exact cover*, for the search of the `exact-cover` crate.
//!
//! Each cell is an *item* that must be covered once, and each limited piece is an item whose range
//! is its supply. Each placement is an *option*. With a domino `D x1` and single squares, a row of
//! the cells `a`, `b` and `c` has these:
//!
//! ```text
//! {a, b, D}   {b, c, D}   {a}   {b}   {c}
//! ```
//!
//! A sweep always covers the first empty cell. This search looks at all cells and pieces, and
//! settles the one with the fewest placements left, so it sees a dead end wherever that lies. A
//! step takes longer, but in a box there are a hundred times fewer. It merges no paths, and its
//! table has a bit for each cell and placement, so it is only for small boards.

use exact_cover::ExactCover;
use itertools::Itertools;

use super::layout::{Layout, Placement};
use super::symmetry::Symmetries;
use crate::kind::{Kind, fixed_area};

/// The most cells on a small board.
const MOST_CELLS: usize = 2048;

/// The most cells times placements, which makes a table of 8 MB.
const MOST_BITS: usize = 1 << 26;

pub(crate) struct Exact {
    pub(crate) problem: ExactCover,
    /// The placement that each option stands for.
    pub(crate) placements: Vec<Placement>,
    /// The most copies of each kind that a tiling can use.
    pub(crate) most: Vec<usize>,
}

pub(crate) fn is_small(layout: &Layout<'_>) -> bool {
    layout.area <= MOST_CELLS
}

impl Exact {
    /// `None` if the table would be too large. Some tilings that are not kept are left out.
    /// The placements of a `guide`, which is sorted, are tried before all others.
    pub(crate) fn new(symmetries: &Symmetries<'_>, guide: &[Placement]) -> Option<Self> {
        let layout = &*symmetries.layout;
        if !is_small(layout) {
            return None;
        }
        let positions = layout.free_positions().collect_vec();
        let area = positions.len();
        let is_allowed = |placement: &Placement| match &symmetries.pin {
            Some(pin) if pin.kind == layout.kind_of(*placement) => pin.allows(*placement),
            _ => layout.fits(*placement),
        };
        let most_placements = MOST_BITS / (area + layout.kinds.len()).max(1);
        let all = positions.iter().flat_map(|&at| layout.placements_at(at));
        let mut placements = all.filter(is_allowed).take(most_placements + 1).collect_vec();
        if placements.len() > most_placements {
            return None;
        }
        placements.sort_by_key(|placement| guide.binary_search(placement).is_err());

        // The cells are the first items, and each kind has one after them.
        let most = most_copies(layout.kinds, area);
        let supplies = layout.kinds.iter().zip(&most).map(|(kind, &most)| kind.least()..=most);
        let mut items = std::iter::repeat_n(1..=1, area).chain(supplies).collect_vec();
        // A cell's item is the number of free positions before it, found by binary search.
        let item_at = |position| positions.partition_point(|&other| other < position);
        let items_of = |&placement| {
            let cells = layout.positions(placement).map(item_at);
            cells.chain([area + layout.kind_of(placement)]).collect_vec()
        };
        let mut options = placements.iter().map(items_of).collect_vec();
        // Options that share an optional item cannot be taken together.
        for clash in symmetries.clashes(&placements) {
            for option in clash {
                options[option].push(items.len());
            }
            items.push(0..=1);
        }
        Some(Self { problem: ExactCover::new(items, options).ok()?, placements, most })
    }

    /// The placements of a solution, in the order of the sweep.
    pub(crate) fn placements_of(&self, solution: &[usize]) -> Vec<Placement> {
        solution.iter().map(|&option| self.placements[option]).sorted_unstable().collect()
    }
}

/// Further copies must fit in the area that the compulsory ones leave. That limits even bare cells.
fn most_copies(kinds: &[Kind], area: usize) -> Vec<usize> {
    let rest = area.saturating_sub(fixed_area(kinds));
    kinds.iter().map(|kind| kind.most().min(kind.least() + rest / kind.size())).collect()
}
