//! Makes attempts at a whole tiling with `front.rs`, each to a different plan.
//!
//! A plan picks one cell, the *drain*, and covers the cells furthest from it first:
//!
//! ```text
//! 4 3 2 3 4
//! 3 2 1 2 3
//! # # 0 1 2      the steps to the drain, around the blocked cells
//! ```
//!
//! So the cells that are still empty always hang together, and whatever a repair pushes away comes
//! to the drain in the end. The pieces can add up to the area of the whole board, which gives the
//! last window its chance.
//!
//! A plan also says which *scarce* kinds to hold back. A single square among L-trominoes is best
//! kept for a cell that needs it, but twelve pentominoes among them would not all fit into the last
//! window. The first plan holds the small ones, and drains where the board is roomiest. Later plans
//! are drawn from a fixed seed, so the same puzzle always gets the same tiling.

use std::sync::Arc;

use backtracking_core::{LimitError, Limits, Random};

use super::front::Front;
use crate::fast::draft::Draft;
use crate::fast::layout::{Layout, Placement};
use crate::kind::Kind;

/// About the most pieces that one repair lifts.
const REACH: usize = 100;

/// What a draft and its order take for each position.
const BYTES_PER_POSITION: usize = 64;

pub(crate) struct Attempts<'a> {
    layout: Arc<Layout<'a>>,
    random: Random,
    made: usize,
}

impl<'a> Attempts<'a> {
    pub(crate) fn new(layout: &Arc<Layout<'a>>) -> Self {
        Self { layout: Arc::clone(layout), random: Random::new(0), made: 0 }
    }

    /// Makes attempts until one gives a tiling, or they have looked at about `work` cells.
    pub(crate) fn tiling(
        &mut self,
        mut work: u64,
        limits: &Limits,
    ) -> Result<Option<Vec<Placement>>, LimitError> {
        if !Draft::suits(&self.layout) {
            return Ok(None);
        }
        let _memory = limits.reserve(BYTES_PER_POSITION * self.layout.cells.len())?;
        let mut meter = limits.meter();
        'attempts: while work > 0 {
            let (mut front, order) = self.plan(work);
            for &position in &order {
                meter.tick()?;
                if !front.advance(position, limits)? {
                    work = work.saturating_sub(front.draft.work);
                    continue 'attempts;
                }
            }
            return Ok(Some(front.draft.placements()));
        }
        Ok(None)
    }

    fn plan(&mut self, work: u64) -> (Front<'a>, Vec<usize>) {
        let mut draft = Draft::new(&self.layout);
        let free = draft.empty_positions();
        // The drain is in turn the cell furthest from the rim, the last cell, and a random one.
        let drain = match self.made % 3 {
            0 => draft.nearest(&self.layout.rim(), usize::MAX).pop(),
            1 => free.last().copied(),
            _ => Some(free[self.random.below(free.len())]),
        };
        let order = order_towards(drain.unwrap_or(free[0]), &free, &mut draft);
        draft.most_work = work;
        let mut front = Front::new(draft, &order, REACH);
        self.hold_scarce_kinds(&mut front, &free);
        self.made += 1;
        (front, order)
    }

    fn hold_scarce_kinds(&mut self, front: &mut Front<'a>, free: &[usize]) {
        let layout = &*self.layout;
        let optional: Vec<_> = free.iter().copied().filter(|&at| layout.is_optional(at)).collect();
        // A kind is scarce if all its copies cover at most an eighth of the board.
        let is_scarce = |kind: &Kind| {
            let copies = if kind.is_bare() { optional.len() } else { kind.most() };
            copies.saturating_mul(kind.size()) <= free.len() / 8
        };
        let plentiful = layout.kinds.iter().filter(|kind| !is_scarce(kind));
        let Some(usual_size) = plentiful.map(Kind::size).min() else { return };
        for (index, kind) in layout.kinds.iter().enumerate() {
            let is_small = kind.size() < usual_size && kind.least() <= 8;
            let is_picked = if self.made == 0 { is_small } else { self.random.below(2) == 0 };
            front.is_held[index] =
                kind.most() > 0 && is_scarce(kind) && (kind.least() == 0 || is_picked);
        }
        // The cells that may stay bare can lie far from the drain, so settle their number at once.
        if let Some(orientation) = (0..layout.orientations.len()).find(|&it| layout.is_bare(it)) {
            let spare = front.draft.stock.spare;
            // Every second plan leaves bare what pieces of the usual size would leave over. The
            // others guess.
            let bare = if self.made.is_multiple_of(2) {
                spare % usual_size
            } else {
                self.random.below(usual_size)
            };
            for index in self.random.distinct(bare.min(spare), optional.len()) {
                front.draft.put(Placement { at: optional[index], orientation });
            }
        }
    }
}

/// The `free` positions, those furthest from `drain` first. Regions that do not touch its own
/// come before it, each with a drain of its own.
fn order_towards(drain: usize, free: &[usize], draft: &mut Draft<'_>) -> Vec<usize> {
    let mut is_listed = vec![false; draft.layout.cells.len()];
    let mut order = Vec::new();
    for &seed in [drain].iter().chain(free) {
        if !is_listed[seed] {
            for position in draft.nearest(&[seed], usize::MAX) {
                is_listed[position] = true;
                order.push(position);
            }
        }
    }
    order.reverse();
    order
}
