//! The verbs that walk a list on one thread.

use std::fmt::Display;
use std::ops::ControlFlow;

use backtracking_core::{LimitError, Limits, Steps, estimate_nodes};

use crate::family::Selection;
use crate::order::{Odometer, Order};
use crate::pool::Supply;
use crate::pruned::{Picks, Pruned};
use crate::sizes;

/// Visits from the result with the value indices `start`, or from the first, by the quickest way
/// that the pool allows. The visitor also learns how many leading places stayed as they were.
#[inline(always)]
pub fn visit_at<S: Selection, B>(
    list: &S,
    mut start: Option<&[usize]>,
    mut visitor: impl FnMut(&[S::Item], usize) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let pool = list.pool();
    for size in start.map_or(pool.length(), <[_]>::len)..pool.sizes().end() + 1 {
        // Later sizes are visited from their first result.
        let start = start.take();
        if pool.supply() == Supply::Once && size > 0 {
            list.visit_quickly(size, start, &mut visitor)?;
        } else if let Some(start) = start.map(<[_]>::to_vec).or_else(|| pool.first_of_size(size)) {
            visit_by_odometer(list, start, &mut visitor)?;
        }
    }
    ControlFlow::Continue(())
}

/// Visits the results of one size from `indices` on, and rewrites only the places that change.
#[inline]
fn visit_by_odometer<S: Selection, B>(
    list: &S,
    mut indices: Vec<usize>,
    visitor: &mut impl FnMut(&[S::Item], usize) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let (pool, values) = (list.pool(), list.pool().values());
    let mut odometer = <S::Order as Order>::Odometer::new(&pool.shape(indices.len()), &indices);
    let mut result = pool.pick(&indices);
    visitor(&result, 0)?;
    while let Some(place) = odometer.advance(&mut indices) {
        for (item, &index) in result[place..].iter_mut().zip(&indices[place..]) {
            item.clone_from(&values[index]);
        }
        visitor(&result, place)?;
    }
    ControlFlow::Continue(())
}

/// Visits the results whose every non-empty prefix passes `test`.
pub fn visit_pruned<S: Selection, B>(
    list: &S,
    mut test: impl FnMut(&[S::Item]) -> bool,
    limits: &Limits,
    mut visitor: impl FnMut(&[S::Item]) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, LimitError> {
    limits.check()?;
    for size in list.pool().sizes() {
        let plain = list.search(size..=size);
        let mut search = Pruned::new(plain, |state, _| test(state.prefix()), None);
        let flow =
            backtracking_core::visit(&mut search, limits, |found, _| visitor(found.prefix()))?;
        if flow.is_break() {
            return Ok(flow);
        }
    }
    Ok(ControlFlow::Continue(()))
}

/// The steps of the plain search.
pub fn steps<S: Selection<Item: Display>>(list: &S) -> Steps<'_> {
    Steps::new(|recorder| {
        let (pool, limits) = (list.pool(), recorder.limits());
        let mut search = Pruned::new(list.search(pool.sizes()), |_, _| true, None);
        recorder.walk_without_estimate(&mut search)?;
        // Random paths seldom meet the long branches of the tree of combinations, and so guess
        // far too low. Each result is a node, which gives a floor.
        recorder.estimate(|| {
            let results = sizes::count_if_quick::<S::Order>(pool, limits)?;
            Ok(estimate_nodes(&mut search, limits)?.max(results.unwrap_or_default()))
        })
    })
}
