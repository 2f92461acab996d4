//! Lists tilings, and remembers the frontiers below which there is none.
//!
//! Say that a long strip can be started in a million ways that all reach the same frontier, and
//! that this frontier cannot be finished. The plain search finds that out a million times. Here it
//! is found out once, and each later path turns back on arrival. The memory for that is a cache
//! within the limits: when it is full it forgets, which costs time and never a tiling.
//!
//! Where `plan.rs` finds the exact cover quicker than the sweep, the list comes from that. Where
//! the sweep is slow to start, it follows a tiling from `solve.rs` (see `fast/guide.rs`).

use std::cell::Cell;
use std::ops::ControlFlow;

use backtracking_core::{DeadEnds, Share, solutions_keyed};
use itertools::Itertools;

use super::Puzzle;
use super::budgets::{LONG_LIST, MODEST_AREA, QUICK_START, SMALL_AREA};
use super::plan::{Method, Plan};
use super::solve::{has_copies, is_easy, steps_for};
use crate::fast::budget::{Outcome, sweep};
use crate::fast::guide::{Guided, placements_of, with_guide};
use crate::fast::layout::{Layout, Placement, placements};
use crate::fast::{survey::Survey, symmetry::Symmetries};
use crate::{BigUint, Iter, LimitError, Limits, Shard, Tiling};

impl Puzzle {
    /// The tilings, found on demand, in the order of [`visit`](Self::visit). If a limit is reached,
    /// that is the last item.
    pub fn iter<'a>(&'a self, limits: &'a Limits) -> Iter<'a, Tiling> {
        Iter::prepared(self.is_ruled_out(limits).and_then(|is_ruled_out| {
            if is_ruled_out {
                Ok(None)
            } else {
                Ok(Some(self.plan_list(Shard::WHOLE, limits)?.iter(limits)))
            }
        }))
    }

    /// Calls `visitor` with each tiling of `shard`, until it breaks. The search runs on all
    /// threads, and the order is the same on any number of them.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn visit<B>(
        &self,
        shard: Shard,
        limits: &Limits,
        mut visitor: impl FnMut(Tiling) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let mut flow = ControlFlow::Continue(());
        if !self.is_ruled_out(limits)? {
            self.plan_list(shard, limits)?.visit(shard, limits, &mut |tiling| {
                visitor(tiling).map_break(|value| flow = ControlFlow::Break(value))
            })?;
        }
        Ok(flow)
    }

    /// The whole board, with the symmetries that make tilings count as one.
    pub(super) fn symmetries(&self) -> Symmetries<'_> {
        let layout = Layout::whole(&self.board, &self.kinds);
        if self.up_to_symmetry { Symmetries::of(&layout) } else { Symmetries::none(&layout) }
    }

    /// The plan for a list or a shard of it, which must also reach its first tiling soon. Its order
    /// depends on the puzzle alone.
    pub(super) fn plan_list(&self, shard: Shard, limits: &Limits) -> Result<Plan<'_>, LimitError> {
        let plan = Plan::new(self.symmetries(), limits)?;
        let layout = &plan.symmetries.layout;
        let keeps_its_order = matches!(plan.method, Method::Exact(_))
            && plan.tree.nodes < LONG_LIST
            || layout.area <= SMALL_AREA
            || !matches!(
                sweep(layout, QUICK_START, &Cell::new(steps_for(layout)), limits)?,
                Outcome::GaveUp
            )
            || layout.area <= MODEST_AREA && has_copies(layout) && !is_easy(layout, limits)?;
        if keeps_its_order {
            return Ok(plan);
        }
        // A guide that its mirror image stands for would lead only to tilings that are dropped.
        let kept_image = |tiling| plan.symmetries.kept_image(placements_of(&tiling, layout));
        let guided = Guided::along(layout, self.solve(limits)?.map(kept_image), shard, limits);
        Ok(Plan::sweeping(plan.symmetries, Survey::HOPELESS, Some(guided)))
    }
}

impl<'a> Plan<'a> {
    /// Searches on this thread, and no further than the tiling that is asked for.
    fn iter(self, limits: &'a Limits) -> impl Iterator<Item = Result<Tiling, LimitError>> + 'a {
        let Self { symmetries, method, .. } = self;
        let found: Iter<'a, Vec<Placement>> = match method {
            Method::Exact(exact) => {
                let solutions = exact.problem.iter(limits);
                Iter::new(solutions.map_ok(move |solution| exact.placements_of(&solution)))
            }
            Method::Sweep(guided) => with_guide!(guided, symmetries, |search| {
                Iter::new(
                    solutions_keyed(search, limits).map_ok(|path| placements(&path).collect()),
                )
            }),
        };
        found.filter_map_ok(move |placements| tiling_if_kept(&symmetries, &placements))
    }

    /// Searches on all threads. The visitor's type is hidden, so that the searches are compiled
    /// once and not again for each caller.
    fn visit(
        self,
        shard: Shard,
        limits: &Limits,
        visitor: &mut dyn FnMut(Tiling) -> ControlFlow<()>,
    ) -> Result<(), LimitError> {
        let visit_if_kept =
            |kept: Option<Tiling>| kept.map_or(ControlFlow::Continue(()), &mut *visitor);
        self.visit_mapped(shard, limits, tiling_if_kept, visit_if_kept)
    }

    /// The sum of the weights of the tilings that the search meets.
    pub(super) fn add_up(
        self,
        shard: Shard,
        limits: &Limits,
        weight: Map<'a, u64>,
    ) -> Result<BigUint, LimitError> {
        let mut sum = 0u128;
        self.visit_mapped(shard, limits, weight, |weight| {
            sum += u128::from(weight);
            ControlFlow::Continue(())
        })?;
        Ok(sum.into())
    }

    /// Gives `visitor` what `map` makes of each tiling. `map` may run on any thread.
    fn visit_mapped<R: Send>(
        self,
        shard: Shard,
        limits: &Limits,
        map: Map<'a, R>,
        mut visitor: impl FnMut(R) -> ControlFlow<()>,
    ) -> Result<(), LimitError> {
        let map = |tiling: Vec<Placement>| map(&self.symmetries, &tiling);
        let flow = match self.method {
            Method::Exact(exact) => {
                let visitor = |solution: Vec<usize>| visitor(map(exact.placements_of(&solution)));
                exact.problem.visit(shard, limits, visitor)
            }
            Method::Sweep(guided) => with_guide!(guided, self.symmetries, |search| {
                let map_path = |path: &[_]| map(placements(path).collect());
                if shard == Shard::WHOLE {
                    DeadEnds::new(limits).par_visit(&search, |_, path| map_path(path), visitor)
                } else {
                    let share = Share::new(search, shard, limits)?;
                    DeadEnds::new(limits).par_visit(&share, |_, path| map_path(path), visitor)
                }
            }),
        };
        flow.map(drop)
    }
}

/// Makes something of a tiling's placements.
type Map<'a, R> = fn(&Symmetries<'a>, &[Placement]) -> R;

/// `None` for a tiling that a symmetric one stands for.
fn tiling_if_kept(symmetries: &Symmetries<'_>, placements: &[Placement]) -> Option<Tiling> {
    symmetries.keeps(placements).then(|| symmetries.layout.tiling(placements.iter().copied()))
}
