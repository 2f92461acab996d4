//! Lists tilings, and remembers the frontiers below which there is none.
//!
//! Say that a long strip can be started in a million ways that all reach the same frontier, and
//! that this frontier cannot be finished. The plain search finds that out a million times. Here it
//! is found out once, and each later path turns back on arrival. The memory for that is a cache
//! within the limits: when it is full it forgets, which costs time and never a tiling.
//!
//! Where `plan.rs` finds the exact cover quicker than the sweep, the list comes from that. Where
//! either is slow to start, it follows a tiling from `solve.rs` (see `fast/guide.rs`).

use std::cell::Cell;
use std::ops::ControlFlow;

use backtracking_core::{DeadEnds, Share, first, solutions_keyed};
use itertools::Itertools;

use super::Puzzle;
use super::budgets::*;
use super::plan::{Method, Plan, has_copies, merges_well};
use super::solve::{is_easy, steps_for};
use crate::fast::budget::{Budget, Outcome, sweep};
use crate::fast::guide::{Guide, placements_of, with_guide};
use crate::fast::layout::{Layout, Placement, placements};
use crate::fast::{exact::Exact, steering::Steered, survey::Survey, symmetry::Symmetries};
use crate::{BigUint, Iter, LimitError, Limits, Shard, Tiling};

impl Puzzle {
    /// The tilings, found on demand, in the order of [`visit`](Self::visit). If a limit is reached,
    /// that is the last item.
    pub fn iter<'a>(&'a self, limits: &'a Limits) -> Iter<'a, Tiling> {
        Iter::prepared(self.plan_list(Shard::WHOLE, limits).map(|plan| Some(plan?.iter(limits))))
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
        if let Some(plan) = self.plan_list(shard, limits)? {
            plan.visit(shard, limits, &mut |tiling| {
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
    /// depends on the puzzle alone. `None` if the list proves to be empty.
    pub(super) fn plan_list(
        &self,
        shard: Shard,
        limits: &Limits,
    ) -> Result<Option<Plan<'_>>, LimitError> {
        if self.is_ruled_out(limits)? {
            return Ok(None);
        }
        let mut plan = Plan::new(self.symmetries(), limits)?;
        let is_long = plan.tree.nodes >= LONG_LIST;
        // A shard is counted by the list's own search, and only a sweep can merge.
        let merges = !self.up_to_symmetry && merges_well(&plan.symmetries.layout);
        if merges && matches!(plan.method, Method::Exact(_)) && plan.tree.nodes > SHORT_LIST {
            plan = Plan::sweeping(plan.symmetries, Survey::HOPELESS, None);
        }
        let layout = &plan.symmetries.layout;
        let starts_soon = match &plan.method {
            Method::Exact(exact) => {
                let steps = &Cell::new(WORK / GLANCE / WORK_PER_RESTART_STEP);
                let search = exact.problem.search(&limits.clone().with_memory(usize::MAX))?;
                first(&mut Steered { search, by: Budget(steps) }, limits)?.is_some()
                    || steps.get() > 0
            }
            Method::Sweep(_) => {
                // This looks for many tilings, so it gets two glances.
                let enough = if layout.area <= SMALL_AREA { 1 } else { QUICK_START };
                !matches!(
                    sweep(layout, enough, &Cell::new(2 * steps_for(layout) / GLANCE), limits)?,
                    Outcome::GaveUp
                )
            }
        };
        if starts_soon {
            return Ok(Some(plan));
        }
        let Some(tiling) = self.solve(limits)? else { return Ok(None) };
        // A guide that its mirror image stands for would lead only to tilings that are dropped.
        let guide = plan.symmetries.kept_image(placements_of(&tiling, layout));
        if matches!(plan.method, Method::Exact(_)) && !is_long {
            let exact = Exact::new(&plan.symmetries, &guide).expect("it was small enough before");
            return Ok(Some(Plan { method: Method::Exact(exact), ..plan }));
        }
        // A shard is also counted, and a count jumps between frontiers where windows cannot.
        let has_windows = shard == Shard::WHOLE
            && is_long
            && layout.area > SMALL_AREA
            && (layout.area > MODEST_AREA || !has_copies(layout) || is_easy(layout, limits)?);
        let guide = Guide::new(layout, &guide, has_windows, limits);
        Ok(Some(Plan::sweeping(plan.symmetries, Survey::HOPELESS, Some(guide))))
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
            Method::Sweep(guide) => with_guide!(guide, symmetries, |search| {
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
            Method::Sweep(guide) => with_guide!(guide, self.symmetries, |search| {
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
