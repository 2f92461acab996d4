//! Lists tilings, and remembers the frontiers below which there is none.
//!
//! Say that a long strip can be started in a million ways that all reach the same frontier, and
//! that this frontier cannot be finished. The plain search finds that out a million times. Here it
//! is found out once, and each later path turns back on arrival. The memory for that is a cache
//! within the limits: when it is full it forgets, which costs time and never a tiling.

use std::ops::ControlFlow;
use std::sync::Arc;

use backtracking_core::{DeadEnds, Iter, LimitError, Limits, Shard, Share};
use itertools::Itertools;

use super::guide::{Guided, with_guide};
use super::layout::{Layout, Placement, placements};
use super::symmetry::Symmetries;
use crate::board::Board;
use crate::kind::Kind;
use crate::tiling::Tiling;

/// The tilings of a whole board, in the order of its sweep.
pub(crate) struct Listing<'a> {
    layout: Arc<Layout<'a>>,
    symmetries: Symmetries<'a>,
}

impl<'a> Listing<'a> {
    pub(crate) fn new(board: &'a Board, kinds: &'a [Kind], up_to_symmetry: bool) -> Self {
        let layout = Layout::whole(board, kinds);
        let symmetries =
            if up_to_symmetry { Symmetries::of(&layout) } else { Symmetries::none(&layout) };
        Self { layout, symmetries }
    }

    /// Searches on this thread, and no further than the tiling that is asked for.
    pub(crate) fn iter(self, limits: &'a Limits) -> Iter<'a, Tiling> {
        let guided = match Guided::new(&self.layout, &self.symmetries, Shard::WHOLE, limits) {
            Ok(guided) => guided,
            Err(limit) => return Iter::new(std::iter::once(Err(limit))),
        };
        with_guide!(guided, &self.layout, self.symmetries.pin(), |search| {
            Iter::new(backtracking_core::solutions_keyed(search, limits).filter_map_ok(
                move |path| self.map_if_kept(&path, |placements| self.layout.tiling(placements)),
            ))
        })
    }

    /// Searches on all threads.
    pub(crate) fn visit<B>(
        &self,
        shard: Shard,
        limits: &Limits,
        visitor: impl FnMut(Tiling) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        self.visit_mapped(shard, limits, |placements| self.layout.tiling(placements), visitor)
    }

    /// Gives `visitor` what `map` makes of each tiling's placements. `map` runs on all threads.
    pub(super) fn visit_mapped<R: Send, B>(
        &self,
        shard: Shard,
        limits: &Limits,
        map: impl Fn(&mut dyn Iterator<Item = Placement>) -> R + Sync,
        mut visitor: impl FnMut(R) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let visit_if_kept = |kept: Option<R>| match kept {
            Some(result) => visitor(result),
            None => ControlFlow::Continue(()),
        };
        let guided = Guided::new(&self.layout, &self.symmetries, shard, limits)?;
        with_guide!(guided, &self.layout, self.symmetries.pin(), |search| {
            let keep = |path: &[_]| self.map_if_kept(path, &map);
            if shard == Shard::WHOLE {
                DeadEnds::new(limits).par_visit(&search, |_, path| keep(path), visit_if_kept)
            } else {
                let share = Share::new(search, shard, limits)?;
                DeadEnds::new(limits).par_visit(&share, |_, path| keep(path), visit_if_kept)
            }
        })
    }

    /// `None` for a tiling that a symmetric one stands for.
    fn map_if_kept<R>(
        &self,
        path: &[impl Copy + Into<Placement>],
        map: impl Fn(&mut dyn Iterator<Item = Placement>) -> R,
    ) -> Option<R> {
        if self.symmetries.keeps(placements(path)) {
            Some(map(&mut placements(path)))
        } else {
            None
        }
    }
}
