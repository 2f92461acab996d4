//! Chooses which search meets the tilings, by measuring the work that each would have.
//!
//! 1. Merge the sweep's frontiers for a moment. If that ends, the puzzle is easy for the sweep.
//! 2. Otherwise survey the trees of the sweep and of the exact cover, and weigh each node by the
//!    time that it takes. The twelve pentominoes in a 3 by 4 by 5 box have some 10⁶ nodes as an
//!    exact cover, and over 10⁹ as a sweep.
//! 3. Take the exact cover if it is clearly quicker, unless tilings are plentiful. Then there is
//!    little to prune, and only the sweep can merge the paths of a shard. For that reason a list
//!    also takes the sweep wherever it `merges_well`.
//!
//! That takes a few milliseconds. It depends on the puzzle alone, and so does the order of a list.

use std::sync::Arc;

use super::budgets::{A_MOMENT, EXACT_NODE, MARGIN, ORIENTATIONS_PER_NODE, PLENTIFUL, QUICK};
use crate::fast::budget::merge_sweep;
use crate::fast::exact::{Exact, is_small};
use crate::fast::survey::{EXACT_SAMPLE, SWEEP_SAMPLE, Survey};
use crate::fast::{bitboard::Bitboard, frontier::Sweep, guide::Guide, tables::Tables};
use crate::fast::{layout::Layout, symmetry::Symmetries};
use crate::{BigUint, LimitError, Limits};

pub(super) struct Plan<'a> {
    /// The layout to search, and which of its tilings to keep.
    pub(super) symmetries: Symmetries<'a>,
    pub(super) method: Method<'a>,
    /// The tree of that search. One that was not surveyed is taken to be hopeless.
    pub(super) tree: Survey,
    /// How many nodes the sweep could visit in the time that this tree takes.
    pub(super) sweep_steps: f64,
}

pub(super) enum Method<'a> {
    /// The sweep. It may have a *guide*, a known tiling at which its list starts.
    Sweep(Option<Guide<'a>>),
    Exact(Exact),
}

/// Whether some piece may be used more than once. If not, each choice matters all over the board.
pub(super) fn has_copies(layout: &Layout<'_>) -> bool {
    layout.kinds.iter().any(|kind| !kind.is_bare() && kind.most() > 1)
}

/// Whether many paths of a sweep leave the same frontier, which no survey of its tree shows. They
/// do on a flat board with an endless supply.
pub(super) fn merges_well(layout: &Layout<'_>) -> bool {
    layout.is_flat() && layout.kinds.iter().any(|kind| !kind.is_limited() && !kind.is_bare())
}

/// The number of tilings, if the puzzle is easy. So few steps need no memory limit.
pub(super) fn merge_for_a_moment(
    layout: &Arc<Layout<'_>>,
    limits: &Limits,
) -> Result<Option<BigUint>, LimitError> {
    merge_sweep(layout, A_MOMENT, &limits.clone().with_memory(usize::MAX))
}

impl<'a> Plan<'a> {
    /// For meeting all the tilings, in any order.
    pub(super) fn new(symmetries: Symmetries<'a>, limits: &Limits) -> Result<Self, LimitError> {
        let layout = &symmetries.layout;
        if is_small(layout) && merge_for_a_moment(layout, limits)?.is_none() {
            Self::by_survey(symmetries, limits)
        } else {
            Ok(Self::sweeping(symmetries, Survey::HOPELESS, None))
        }
    }

    /// The same, for a small board that is known not to be easy.
    pub(super) fn by_survey(
        symmetries: Symmetries<'a>,
        limits: &Limits,
    ) -> Result<Self, LimitError> {
        let layout = &symmetries.layout;
        let (sweep, sweep_node) = match Tables::new(layout, symmetries.pin.as_ref()) {
            Some(tables) => (Survey::of(Bitboard::new(tables), SWEEP_SAMPLE, limits)?, 1.0),
            None => {
                let node = 2.0 + layout.orientations.len() as f64 / ORIENTATIONS_PER_NODE;
                (Survey::of(Sweep::new(layout), SWEEP_SAMPLE, limits)?, node)
            }
        };
        if sweep.nodes * sweep_node > QUICK
            && let Some(exact) = Exact::new(&symmetries, &[])
        {
            // The table is small, and the memory limit must not change the order of a list.
            let unlimited = limits.clone().with_memory(usize::MAX);
            let tree = Survey::of(exact.problem.search(&unlimited)?, EXACT_SAMPLE, limits)?;
            let sweep_steps = tree.nodes * EXACT_NODE / sweep_node;
            // Copies can be rearranged in many ways that leave the same cells, and only a sweep
            // merges those. So for them it is enough to be plentiful in the smaller tree.
            let nodes = if has_copies(layout) { tree.nodes } else { sweep.nodes };
            if sweep_steps * MARGIN < sweep.nodes && tree.tilings * PLENTIFUL < nodes {
                return Ok(Self { symmetries, method: Method::Exact(exact), tree, sweep_steps });
            }
        }
        Ok(Self::sweeping(symmetries, sweep, None))
    }

    pub(super) fn sweeping(
        symmetries: Symmetries<'a>,
        tree: Survey,
        guide: Option<Guide<'a>>,
    ) -> Self {
        Self { symmetries, method: Method::Sweep(guide), tree, sweep_steps: tree.nodes }
    }
}
