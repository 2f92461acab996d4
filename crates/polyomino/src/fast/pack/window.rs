//! Looks for a given number of pieces on a few cells, which are the bits of one word.
//!
//! It is the textbook's search with one more choice: the first empty cell may stay bare, as long as
//! the rest has the area for the pieces that are still wanted. For 2 L-trominoes on 7 cells, one
//! cell may stay bare, and a second ends that branch.
//!
//! The cells come in any order, and the search gives up after a fixed amount of work. So what it
//! finds is a packing, but to find nothing proves nothing.

use backtracking_core::Random;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::fast::layout::{Layout, Placement};

/// The most cells in a window, which also bounds the depth of the recursion.
pub(super) const MOST_CELLS: usize = u128::BITS as usize;

/// One placement inside the window.
#[derive(Clone, Copy)]
struct Fit {
    cells: u128,
    kind: usize,
    placement: Placement,
}

pub(super) struct Window {
    /// For each cell, the placements that have it as their first.
    fits: Vec<Vec<Fit>>,
    supply: Vec<usize>,
    /// For each number of pieces, the least area that they have.
    least_area: Vec<usize>,
    chosen: Vec<Placement>,
    /// The empty cells and the wanted pieces of states that led nowhere.
    dead_ends: FxHashSet<(u128, usize)>,
    /// The placements that were looked at so far.
    pub(super) work: usize,
    most_work: usize,
}

impl Window {
    /// A window on these `positions`, with a `supply` of each real kind.
    pub(super) fn new(layout: &Layout<'_>, positions: &[usize], supply: &[usize]) -> Self {
        // File each placement that lies wholly inside under its lowest bit, where the search meets it.
        let bit_of: FxHashMap<usize, usize> = positions.iter().copied().zip(0..).collect();
        let mut fits = vec![Vec::new(); positions.len()];
        let mut sizes = vec![None; supply.len()];
        let mut work = supply.len();
        for (orientation, details) in layout.orientations.iter().enumerate() {
            let kind = details.kind;
            if supply.get(kind).is_none_or(|&copies| copies == 0) {
                continue;
            }
            work += 4 * positions.len();
            for &at in positions {
                let placement = Placement { at, orientation };
                // Different bits add up to their set. The sum is `None` if a cell lies outside.
                let bits = layout.positions(placement).map(|at| Some(1 << bit_of.get(&at)?));
                if let Some(cells) = bits.sum::<Option<u128>>() {
                    fits[cells.trailing_zeros() as usize].push(Fit { cells, kind, placement });
                    sizes[kind] = Some(details.offsets.len());
                }
            }
        }
        // No pieces take less room than the smallest ones, so add those up in order of size.
        let mut least_area = vec![0];
        for (size, &copies) in sizes.into_iter().zip(supply).sorted() {
            let Some(size) = size else { continue };
            for _ in 0..copies.min(positions.len() + 1 - least_area.len()) {
                least_area.push(least_area[least_area.len() - 1] + size);
            }
        }
        let supply = supply.to_vec();
        let dead_ends = FxHashSet::default();
        Self { fits, supply, least_area, chosen: Vec::new(), dead_ends, work, most_work: 0 }
    }

    /// `wanted` pieces that cover the first `required` cells, if `effort` is enough to find them.
    pub(super) fn find(
        &mut self,
        wanted: usize,
        required: usize,
        effort: usize,
    ) -> Option<Vec<Placement>> {
        self.dead_ends.clear();
        self.most_work = self.work + effort;
        // At the start every cell is empty, so set one bit for each.
        let all = u128::MAX >> (MOST_CELLS - self.fits.len());
        let is_found = wanted < self.least_area.len() && self.extend(all, wanted, required);
        if is_found { Some(std::mem::take(&mut self.chosen)) } else { None }
    }

    fn extend(&mut self, empty: u128, wanted: usize, required: usize) -> bool {
        let first = empty.trailing_zeros() as usize;
        // Base case: there are enough pieces. The required cells come first, so they are all
        // covered if the first empty cell lies past them.
        if wanted == 0 {
            return first >= required;
        }
        let has_room = empty.count_ones() as usize >= self.least_area[wanted];
        // A state is noted as a dead end on entry, since a success ends the whole search. The
        // supplies are not in the key. That may miss a packing, but merges far more states.
        if !has_room || self.work > self.most_work || !self.dead_ends.insert((empty, wanted)) {
            return false;
        }
        self.work += 8 + self.fits[first].len();
        // Choose a piece for the first empty cell, recurse on the rest, and undo.
        for index in 0..self.fits[first].len() {
            let Fit { cells, kind, placement } = self.fits[first][index];
            if cells & !empty == 0 && self.supply[kind] > 0 {
                self.supply[kind] -= 1;
                let is_found = self.extend(empty ^ cells, wanted - 1, required);
                self.supply[kind] += 1;
                if is_found {
                    self.chosen.push(placement);
                    return true;
                }
            }
        }
        // The one other choice: leave that cell bare, if it may be.
        first >= required && self.extend(empty ^ 1 << first, wanted, required)
    }

    /// Changes the order in which placements are tried, so that a second look finds something new.
    pub(super) fn shuffle(&mut self, random: &mut Random) {
        for fits in &mut self.fits {
            for index in 1..fits.len() {
                fits.swap(index, random.below(index + 1));
            }
        }
    }
}
