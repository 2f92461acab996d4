//! The verbs that walk a list on one thread.

use std::fmt::Display;
use std::ops::ControlFlow;

use backtracking_core::{BigUint, LimitError, Limits, Steps, estimate_nodes};

use crate::family::Selection;
use crate::order::Odometer;
use crate::pool::{Pool, Supply};
use crate::pruned::{Picks, Pruned};
use crate::sizes;

/// Visits from the result with the value indices `start`, or from the first, by the quickest way
/// that the pool allows. The visitor also learns how many leading places stayed as they were.
#[inline(always)]
pub fn visit_at<S: Selection, T: Clone, B>(
    pool: &Pool<T>,
    mut start: Option<&[usize]>,
    mut visitor: impl FnMut(&[T], usize) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for size in start.map_or(pool.length(), <[_]>::len)..pool.sizes().end() + 1 {
        // Later sizes are visited from their first result.
        let start = start.take();
        if pool.supply() == Supply::Once && size > 0 {
            S::visit_quickly(pool.values(), size, start, &mut visitor)?;
        } else if let Some(start) = start.map(<[_]>::to_vec).or_else(|| pool.first_of_size(size)) {
            visit_by_odometer::<S, _, _>(pool, start, &mut visitor)?;
        }
    }
    ControlFlow::Continue(())
}

/// The same from the result with this `rank`.
#[inline]
pub fn visit_from<S: Selection, T: Clone, B>(
    pool: &Pool<T>,
    rank: &BigUint,
    limits: &Limits,
    visitor: impl FnMut(&[T], usize) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, LimitError> {
    Ok(match sizes::unrank::<S>(pool, rank, limits)? {
        Some(start) => visit_at::<S, _, _>(pool, Some(&start), visitor),
        None => ControlFlow::Continue(()),
    })
}

/// Visits the results of one size from `indices` on, and rewrites only the places that change.
#[inline]
fn visit_by_odometer<S: Selection, T: Clone, B>(
    pool: &Pool<T>,
    mut indices: Vec<usize>,
    visitor: &mut impl FnMut(&[T], usize) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let values = pool.values();
    let mut odometer = S::Odometer::new(&pool.shape(indices.len()), &indices);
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
pub fn visit_pruned<S: Selection, T: Clone, B>(
    pool: &Pool<T>,
    mut test: impl FnMut(&[T]) -> bool,
    limits: &Limits,
    mut visitor: impl FnMut(&[T]) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, LimitError> {
    limits.check()?;
    for size in pool.sizes() {
        let plain = S::search(pool, size..=size);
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
pub fn steps<S: Selection>(pool: &Pool<impl Clone + Display>) -> Steps<'_> {
    Steps::new(|recorder| {
        let limits = recorder.limits();
        let mut search = Pruned::new(S::search(pool, pool.sizes()), |_, _| true, None);
        recorder.walk_without_estimate(&mut search)?;
        // Random paths seldom meet the long branches of the tree of combinations, and so guess
        // far too low. Each result is a node, which gives a floor.
        recorder.estimate(|| {
            let results = sizes::count_if_quick::<S>(pool, limits)?;
            Ok(estimate_nodes(&mut search, limits)?.max(results.unwrap_or_default()))
        })
    })
}
