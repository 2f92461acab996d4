//! Lists tilings, and remembers the frontiers below which there is none.
//!
//! Say that a long strip can be started in a million ways that all reach the same frontier, and
//! that this frontier cannot be finished. The plain search finds that out a million times. Here it
//! is found out once, and each later path turns back on arrival. The memory for that is a cache
//! within the limits: when it is full it forgets, which costs time and never a tiling.
//!
//! Where `plan.rs` finds the exact cover quicker than the sweep, the list comes from that.

use std::ops::ControlFlow;
use std::sync::Arc;

use backtracking_core::{BigUint, DeadEnds, Iter, LimitError, Limits, Shard, Share};
use itertools::Itertools;

use super::guide::with_guide;
use super::layout::{Layout, Placement, placements};
use super::plan::{Method, Plan};
use super::symmetry::Symmetries;
use crate::board::Board;
use crate::kind::Kind;
use crate::tiling::Tiling;

/// The tilings of a layout, in the order of the search that its plan picks.
pub(crate) struct Listing<'a> {
    pub(super) layout: Arc<Layout<'a>>,
    pub(super) symmetries: Symmetries<'a>,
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
        let plan = Plan::for_list(&self.layout, &self.symmetries, Shard::WHOLE, limits);
        let found = plan.map(|plan| match plan.method {
            Method::Exact(exact) => {
                let solutions = exact.problem.iter(limits);
                Iter::new(solutions.map_ok(move |solution| exact.placements_of(&solution)))
            }
            Method::Sweep(guided) => {
                with_guide!(guided, &self.layout, self.symmetries.pin(), |search| {
                    let paths = backtracking_core::solutions_keyed(search, limits);
                    Iter::new(paths.map_ok(|path| placements(&path).collect()))
                })
            }
        });
        let kept = |found: Iter<'a, Vec<Placement>>| {
            Some(found.filter_map_ok(move |placements| self.tiling_if_kept(&placements)))
        };
        Iter::prepared(found.map(kept))
    }

    /// Searches on all threads. The visitor's type is hidden, so that the searches are compiled
    /// once and not again for each caller.
    pub(crate) fn visit(
        &self,
        shard: Shard,
        limits: &Limits,
        visitor: &mut dyn FnMut(Tiling) -> ControlFlow<()>,
    ) -> Result<(), LimitError> {
        let visit_if_kept = |kept: Option<Tiling>| match kept {
            Some(tiling) => visitor(tiling),
            None => ControlFlow::Continue(()),
        };
        let map = |placements: &[Placement]| self.tiling_if_kept(placements);
        let plan = Plan::for_list(&self.layout, &self.symmetries, shard, limits)?;
        self.visit_mapped(plan.method, shard, limits, map, visit_if_kept).map(drop)
    }

    /// The sum of the weights of the tilings that the search meets.
    pub(super) fn add_up(
        &self,
        method: Method<'a>,
        shard: Shard,
        limits: &Limits,
        weight: &(dyn Fn(&[Placement]) -> u64 + Sync),
    ) -> Result<BigUint, LimitError> {
        let mut sum = 0u128;
        let add = |weight| {
            sum += u128::from(weight);
            ControlFlow::<()>::Continue(())
        };
        let _ = self.visit_mapped(method, shard, limits, weight, add)?;
        Ok(sum.into())
    }

    /// Gives `visitor` what `map` makes of each tiling's placements. `map` may run on any thread.
    fn visit_mapped<R: Send, B>(
        &self,
        method: Method<'a>,
        shard: Shard,
        limits: &Limits,
        map: impl Fn(&[Placement]) -> R + Sync,
        mut visitor: impl FnMut(R) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let guided = match method {
            Method::Sweep(guided) => guided,
            Method::Exact(exact) => {
                let visitor = |solution: Vec<usize>| visitor(map(&exact.placements_of(&solution)));
                return exact.problem.visit(shard, limits, visitor);
            }
        };
        with_guide!(guided, &self.layout, self.symmetries.pin(), |search| {
            let map_path = |path: &[_]| map(&placements(path).collect_vec());
            if shard == Shard::WHOLE {
                DeadEnds::new(limits).par_visit(&search, |_, path| map_path(path), visitor)
            } else {
                let share = Share::new(search, shard, limits)?;
                DeadEnds::new(limits).par_visit(&share, |_, path| map_path(path), visitor)
            }
        })
    }

    /// `None` for a tiling that a symmetric one stands for.
    fn tiling_if_kept(&self, placements: &[Placement]) -> Option<Tiling> {
        if self.symmetries.keeps(placements) {
            Some(self.layout.tiling(placements.iter().copied()))
        } else {
            None
        }
    }
}
