//! The fast visitor for items that are each used once.
//!
//! A loop over the last place is quick while it is long, but near the end of the items it runs once
//! or twice, and the bookkeeping around it takes over. So the subsets of the last eight items are
//! tabulated by size, and a result that ends among them is finished by copying one row.
//!
//! For 5 of 1..16, the tail is 9..16. Below `1 2 3`, one loop gives `1 2 3 4 5` to `1 2 3 4 16`, and
//! so on up to `1 2 3 8 16`. The other 28 results are the table's pairs. The table has at most 256
//! rows, and a result costs one write or one short copy. A short list would be over before the table
//! was made, and so has no tail.

use std::ops::ControlFlow;

use itertools::Itertools;
use selections::Scratch;

const TAIL: usize = 8;

/// Visits the results of `k` items, which is not 0, from the one with the value indices `start`.
/// The visitor's second argument is how many leading places are known to be unchanged.
#[inline]
pub(crate) fn visit<T: Clone, B>(
    values: &[T],
    k: usize,
    start: Option<&[usize]>,
    visitor: &mut impl FnMut(&[T], usize) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let n = values.len();
    // Rows are copied whole, which is quicker than a copy of varying length. So they need room behind
    // the result, and items that are cheap to clone.
    let has_tail = n >= 2 * TAIL && (5..=n - 5).contains(&k) && !std::mem::needs_drop::<T>();
    let (tail, room) = if has_tail { (n - TAIL, TAIL) } else { (n, 0) };
    let table = if has_tail { rows_by_size(&values[tail..]) } else { Vec::new() };
    let mut picked = Scratch::new(&0, k);
    let mut line = Scratch::new(&values[0], k + room);
    let (picked, line) = (&mut picked[..k], &mut line[..k + room]);

    // The places before `depth` are settled, and `next` is the first item to try at `depth`.
    let (mut depth, mut next, mut first_row) = (0, 0, 0);
    if let Some(start) = start {
        depth = start.partition_point(|&index| index < tail).min(k - 1);
        next = start[depth];
        for place in 0..depth {
            picked[place] = start[place];
            line[place].clone_from(&values[start[place]]);
        }
        // A start in the middle of the list may be in the middle of the table, too.
        if next >= tail {
            let mut subsets = (tail..n).combinations(k - depth);
            first_row = subsets.position(|row| row == start[depth..]).unwrap_or(0);
        }
    }
    let mut unchanged = 0;
    loop {
        // Go down, up to the last place or the first item of the tail.
        while depth + 1 < k && next < tail {
            picked[depth] = next;
            line[depth].clone_from(&values[next]);
            depth += 1;
            next += 1;
        }
        if depth + 1 == k {
            // Each later item finishes one result.
            let result = &mut line[..k];
            for value in &values[next..] {
                result[depth].clone_from(value);
                visitor(result, unchanged)?;
                unchanged = depth;
            }
        } else {
            // All the other places come from the tail, so each row finishes one result.
            for row in &table[k - depth][first_row..] {
                line[depth..depth + TAIL].clone_from_slice(row);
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

/// The subsets of each size, in order, each padded to a full row.
fn rows_by_size<T: Clone>(tail: &[T]) -> Vec<Vec<[T; TAIL]>> {
    let mut table = vec![Vec::new(); TAIL + 1];
    // A subset is a byte whose highest bit is the first item. Counting down gives their order.
    for subset in (0..=u8::MAX).rev() {
        let mut members = (0..TAIL).filter(|item| subset << item >= 0x80);
        let row = std::array::from_fn(|_| tail[members.next().unwrap_or(0)].clone());
        table[subset.count_ones() as usize].push(row);
    }
    table
}
