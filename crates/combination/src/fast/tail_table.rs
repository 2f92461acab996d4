//! The fast visitor for items that are each used once.
//!
//! A loop over the last place is quick while it is long, but near the end of the items it runs once
//! or twice, and the bookkeeping around it takes over. So the subsets of the last eight items are
//! tabulated by size, and a result that ends among them is finished by copying one row.
//!
//! For 4 of 1..12, the tail is 5..12. Below `1 2`, one loop gives `1 2 3 4` to `1 2 3 12`, another
//! gives `1 2 4 5` to `1 2 4 12`, and the other 28 results are the table's pairs. The table has at most
//! 256 rows, and a result costs one write or one short copy.

use std::ops::ControlFlow;

use itertools::Itertools;

const TAIL: usize = 8;

/// Visits from the result with the value indices `picked`, which is not empty.
/// The visitor's second argument is how many leading places are known to be unchanged.
#[inline]
pub(crate) fn visit<T: Copy, B>(
    values: &[T],
    mut picked: Vec<usize>,
    mut visitor: impl FnMut(&[T], usize) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let n = values.len();
    let k = picked.len();
    let tail = n.saturating_sub(TAIL);
    let table = (0..=TAIL.min(k)).map(|size| rows(&values[tail..], size)).collect_vec();
    // Rows are copied whole, which is quicker than a copy of varying length, so leave them room.
    let mut line = picked.iter().map(|&index| values[index]).chain([values[0]; TAIL]).collect_vec();

    // The places before `depth` are settled, and `next` is the first item to try at `depth`.
    let mut depth = picked.partition_point(|&index| index < tail).min(k - 1);
    let mut next = picked[depth];
    // A start in the middle of the list may be in the middle of the table, too.
    let mut first_row =
        (tail..n).combinations(k - depth).position(|row| row == picked[depth..]).unwrap_or(0);
    let mut unchanged = 0;
    loop {
        // Go down, up to the last place or the first item of the tail.
        while depth + 1 < k && next < tail {
            picked[depth] = next;
            line[depth] = values[next];
            depth += 1;
            next += 1;
        }
        if depth + 1 == k {
            // Each later item finishes one result.
            let result = &mut line[..k];
            for &value in &values[next..] {
                result[depth] = value;
                visitor(result, unchanged)?;
                unchanged = depth;
            }
        } else {
            // All the other places come from the tail, so each row finishes one result.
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
        depth = place;
        next = picked[place] + 1;
        unchanged = place;
    }
}

/// The subsets of this size, in order, each padded to a full row.
fn rows<T: Copy>(tail: &[T], size: usize) -> Vec<[T; TAIL]> {
    let pad =
        |subset: Vec<&T>| std::array::from_fn(|at| *subset.get(at).copied().unwrap_or(&tail[0]));
    tail.iter().combinations(size).map(pad).collect()
}
