//! Finds the paths that cut a tree into parts of about equal size.

use crate::estimate::Prober;
use crate::walk::{Next, undo_all, walk};
use crate::{LimitError, Limits, Search};

/// Calls `each` with the nodes at `depth`, while it returns true.
fn for_each_at<S: Search>(
    search: &mut S,
    depth: usize,
    limits: &Limits,
    mut each: impl FnMut(&[S::Choice]) -> bool,
) -> Result<(), LimitError> {
    walk(search, limits, &mut |_: &S, path: &[S::Choice]| match path.len() < depth {
        true => Next::Descend,
        false if each(path) => Next::Skip,
        false => Next::Pause,
    })
}

/// A depth with hundreds of nodes for each shard or, failing that, the widest that was seen. It
/// comes with its number of nodes.
pub(super) fn wide_depth<S: Search>(
    search: &mut S,
    shards: u32,
    limits: &Limits,
) -> Result<(usize, usize), LimitError> {
    const TOO_WIDE: usize = 1 << 20;
    let enough = (shards as usize).saturating_mul(512).min(1 << 16);
    let (mut widest, mut best_depth, mut depth) = (1, 0, 1);
    while widest < enough {
        let mut width = 0;
        for_each_at(search, depth, limits, |_| {
            width += 1;
            width <= TOO_WIDE
        })?;
        if width == 0 || width > TOO_WIDE {
            break;
        }
        if width >= widest {
            (widest, best_depth) = (width, depth);
        }
        // Long runs of forced choices are crossed in growing strides.
        depth += 1 + depth / 32;
    }
    Ok((best_depth, widest))
}

/// For each of the `width` nodes at `depth`, the estimated size of the subtrees up to and including
/// its own.
pub(super) fn running_sizes<S: Search + Clone>(
    search: &mut S,
    depth: usize,
    width: usize,
    limits: &Limits,
) -> Result<Vec<f64>, LimitError> {
    // Deeper probes would see more of a subtree, but their luck would drown what they saw.
    const PROBE_DEPTH: usize = 12;
    const PROBES: usize = 4;
    const MOST_WORK: usize = 1 << 27;
    let mut prober = Prober::new(limits);
    let mut scout = search.clone();
    let (mut sizes, mut total, mut outcome) = (Vec::new(), 0.0, Ok(()));
    let mut is_too_costly = false;
    for_each_at(search, depth, limits, |path| {
        path.iter().for_each(|&choice| scout.apply(choice));
        outcome = (0..PROBES).try_for_each(|_| {
            let widths = prober.probe(&mut scout, PROBE_DEPTH)?;
            total += widths.iter().rev().fold(1.0, |below, &width| below * width as f64 + 1.0);
            Ok(())
        });
        undo_all(&mut scout, path);
        sizes.push(total);
        is_too_costly = sizes.len() == 1 && prober.work.saturating_mul(width) > MOST_WORK;
        outcome.is_ok() && !is_too_costly
    })?;
    if is_too_costly {
        // To probe every subtree as the first was would take longer than most lists are read for.
        // So all count as equally large.
        sizes = (1..=width).map(|through| through as f64).collect();
    }
    outcome.map(|()| sizes)
}

pub(super) fn nth_path<S: Search>(
    search: &mut S,
    depth: usize,
    index: usize,
    limits: &Limits,
) -> Result<Vec<S::Choice>, LimitError> {
    let (mut found, mut seen) = (Vec::new(), 0);
    for_each_at(search, depth, limits, |path| {
        if seen == index {
            found = path.to_vec();
        }
        seen += 1;
        seen <= index
    })?;
    Ok(found)
}
