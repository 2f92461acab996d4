//! Chooses which search meets the tilings, by measuring the work that each would have.
//!
//! 1. Merge the sweep's frontiers for a moment. If that ends, the puzzle is easy for the sweep.
//! 2. Otherwise survey the trees of the sweep and of the exact cover, and weigh each node by the
//!    time that it takes. The twelve pentominoes in a 3 by 4 by 5 box have some 10⁶ nodes as an
//!    exact cover, and over 10⁹ as a sweep.
//! 3. Take the exact cover if it is clearly quicker, unless tilings are plentiful. Then there is
//!    little to prune, and only the sweep can merge the paths of a shard.
//!
//! That takes a few milliseconds. It depends on the puzzle alone, and so does the order of a list.

use std::sync::Arc;

use backtracking_core::{LimitError, Limits, Shard};

use super::bitboard::Bitboard;
use super::exact::{Exact, is_small};
use super::frontier::Sweep;
use super::guide::Guided;
use super::layout::Layout;
use super::merge::merge_for_a_moment;
use super::survey::{EXACT_SAMPLE, SWEEP_SAMPLE, Survey};
use super::symmetry::Symmetries;
use super::tables::Tables;

/// What a node of the exact cover costs, counted in nodes of the bitboard.
const EXACT_NODE: f64 = 18.0;

/// How many orientations the sweep of `frontier.rs` tries in the time of one node of the bitboard.
const ORIENTATIONS_PER_NODE: f64 = 8.0;

/// A sweep that costs no more than this is over before an exact cover could be built and surveyed.
const QUICK: f64 = 1e5;

/// A survey can be out by this factor, and in doubt the sweep is better, as it remembers dead ends.
const MARGIN: f64 = 3.0;

/// Tilings are plentiful if there is one for this many nodes of the sweep.
const PLENTIFUL: f64 = 100.0;

/// No list of a larger tree is read to its end, so there it matters more that the list starts soon.
const LONG_LIST: f64 = 1e9;

pub(super) struct Plan<'a> {
    pub(super) method: Method<'a>,
    /// The tree of that search. One that was not surveyed is taken to be hopeless.
    pub(super) tree: Survey,
    /// How many nodes the sweep could visit in the time that this tree takes.
    pub(super) sweep_steps: f64,
}

pub(super) enum Method<'a> {
    /// The sweep. It may have a *guide*, a known tiling at which its list starts (see `guide.rs`).
    Sweep(Option<Guided<'a>>),
    Exact(Exact),
}

impl<'a> Plan<'a> {
    /// For meeting all the tilings, in any order.
    pub(super) fn new(
        layout: &Arc<Layout<'a>>,
        symmetries: &Symmetries<'a>,
        limits: &Limits,
    ) -> Result<Self, LimitError> {
        if is_small(layout) && merge_for_a_moment(layout, limits)?.is_none() {
            Self::by_survey(layout, symmetries, limits)
        } else {
            Ok(Self::sweeping(Survey::HOPELESS, None))
        }
    }

    /// The same, for a small board that is known not to be easy.
    pub(super) fn by_survey(
        layout: &Arc<Layout<'a>>,
        symmetries: &Symmetries<'a>,
        limits: &Limits,
    ) -> Result<Self, LimitError> {
        let (sweep, sweep_node) = match Tables::new(layout, symmetries.pin()) {
            Some(tables) => (Survey::of(Bitboard::new(tables), SWEEP_SAMPLE, limits)?, 1.0),
            None => {
                let node = 2.0 + layout.orientations.len() as f64 / ORIENTATIONS_PER_NODE;
                (Survey::of(Sweep::new(layout), SWEEP_SAMPLE, limits)?, node)
            }
        };
        if sweep.nodes * sweep_node > QUICK
            && let Some(exact) = Exact::new(layout, symmetries)
        {
            // The table is small, and the memory limit must not change the order of a list.
            let unlimited = limits.clone().with_memory(usize::MAX);
            let tree = Survey::of(exact.problem.search(&unlimited)?, EXACT_SAMPLE, limits)?;
            let sweep_steps = tree.nodes * EXACT_NODE / sweep_node;
            if sweep_steps * MARGIN < sweep.nodes && tree.tilings * PLENTIFUL < sweep.nodes {
                return Ok(Self { method: Method::Exact(exact), tree, sweep_steps });
            }
        }
        Ok(Self::sweeping(sweep, None))
    }

    /// For a list or a shard of it, which must also reach its first tiling soon.
    pub(super) fn for_list(
        layout: &Arc<Layout<'a>>,
        symmetries: &Symmetries<'a>,
        shard: Shard,
        limits: &Limits,
    ) -> Result<Self, LimitError> {
        let plan = Self::new(layout, symmetries, limits)?;
        if matches!(plan.method, Method::Exact(_)) && plan.tree.nodes < LONG_LIST {
            return Ok(plan);
        }
        Ok(match Guided::new(layout, symmetries, shard, limits)? {
            Some(guided) => Self::sweeping(Survey::HOPELESS, Some(guided)),
            None => plan,
        })
    }

    fn sweeping(tree: Survey, guided: Option<Guided<'a>>) -> Self {
        Self { method: Method::Sweep(guided), tree, sweep_steps: tree.nodes }
    }
}
