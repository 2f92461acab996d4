//! The fast visitor for items that are each used once.
//!
//! A loop over the last place is quick while it is long, but near the end of the items it runs once
//! or twice, and the bookkeeping around it takes over. So the subsets of the last eight items are
//! tabulated by size, and a result that ends among them is finished by copying one row.

use std::ops::ControlFlow;

use itertools::Itertools;

const TAIL: usize = 8;

/// Visits from the result with the value indices `picked`, which is not empty.
#[inline]
pub(crate) fn visit<T: Copy, B>(
    values: &[T],
    mut picked: Vec<usize>,
    mut visitor: impl FnMut(&[T], usize) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let (n, k) = (values.len(), picked.len());
    let tail = n.saturating_sub(TAIL);
    let table = (0..=TAIL.min(k)).map(|size| rows(&values[tail..], size)).collect_vec();
    // Rows are copied whole, which is quicker than a copy of varying length, so leave them room.
    let mut line = picked.iter().map(|&index| values[index]).chain([values[0]; TAIL]).collect_vec();

    let mut depth = picked.partition_point(|&index| index < tail).min(k - 1);
    let mut next = picked[depth];
    let mut first_row =
        (tail..n).combinations(k - depth).position(|row| row == picked[depth..]).unwrap_or(0);
    let mut unchanged = 0;
    loop {
        while depth + 1 < k && next < tail {
            (picked[depth], line[depth]) = (next, values[next]);
            (depth, next) = (depth + 1, next + 1);
        }
        if depth + 1 == k {
            let result = &mut line[..k];
            for &value in &values[next..] {
                result[depth] = value;
                visitor(result, unchanged)?;
                unchanged = depth;
            }
        } else {
            for row in &table[k - depth][first_row..] {
                line[depth..depth + TAIL].copy_from_slice(row);
                visitor(&line[..k], unchanged)?;
                unchanged = depth;
            }
        }
        first_row = 0;
        // Back up to the last pick that can move on and still leave enough items.
        let Some(place) = (0..depth).rfind(|&place| picked[place] + (k - place) < n) else {
            return ControlFlow::Continue(());
        };
        (depth, next, unchanged) = (place, picked[place] + 1, place);
    }
}

/// The subsets of this size, in order, each padded to a full row.
fn rows<T: Copy>(tail: &[T], size: usize) -> Vec<[T; TAIL]> {
    let pad =
        |subset: Vec<&T>| std::array::from_fn(|at| *subset.get(at).copied().unwrap_or(&tail[0]));
    tail.iter().combinations(size).map(pad).collect()
}
