//! The fast visitor for items that are each used once.
//!
//! All N items stay in one array: the result, then the unused ones in order. Swapping a place with
//! each later item in turn tries the items in order and keeps the rest in order, so nothing is ever
//! compared. Most results differ from the one before only at the very end, so the end is special:
//! the last four of a full permutation come from a table, and the last of a partial one from a loop.

use std::ops::ControlFlow;

use crate::rank::lehmer_digits;

#[rustfmt::skip]
const ORDERS_OF_FOUR: [[u8; 4]; 24] = [
    [0, 1, 2, 3], [0, 1, 3, 2], [0, 2, 1, 3], [0, 2, 3, 1], [0, 3, 1, 2], [0, 3, 2, 1],
    [1, 0, 2, 3], [1, 0, 3, 2], [1, 2, 0, 3], [1, 2, 3, 0], [1, 3, 0, 2], [1, 3, 2, 0],
    [2, 0, 1, 3], [2, 0, 3, 1], [2, 1, 0, 3], [2, 1, 3, 0], [2, 3, 0, 1], [2, 3, 1, 0],
    [3, 0, 1, 2], [3, 0, 2, 1], [3, 1, 0, 2], [3, 1, 2, 0], [3, 2, 0, 1], [3, 2, 1, 0],
];

/// Visits from the result with the value indices `start`, which is not empty.
#[inline]
pub(crate) fn visit<T: Copy, B>(
    values: &[T],
    start: &[usize],
    mut visitor: impl FnMut(&[T], usize) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let (n, k) = (values.len(), start.len());
    let mut line = with_unused_behind(values, start);
    let line = &mut line[..n];
    // How many swaps each place has had.
    let mut digits = lehmer_digits(n, start);
    let mut unchanged = 0;
    loop {
        let mut place;
        if n >= 4 && k >= n - 1 && digits[n - 4..].iter().all(|&digit| digit == 0) {
            place = n - 4;
            let four = [line[n - 4], line[n - 3], line[n - 2], line[n - 1]];
            for order in ORDERS_OF_FOUR {
                line[place..].copy_from_slice(&order.map(|from| four[usize::from(from % 4)]));
                visitor(&line[..k], unchanged)?;
                unchanged = place;
            }
            line[place..].copy_from_slice(&four);
        } else {
            place = k - 1;
            visitor(&line[..k], unchanged)?;
            let (result, unused) = line.split_at_mut(k);
            for item in &mut unused[std::mem::take(&mut digits[place])..] {
                std::mem::swap(&mut result[place], item);
                visitor(result, place)?;
            }
            restore_order(&mut line[place..]);
        }
        loop {
            let Some(earlier) = place.checked_sub(1) else { return ControlFlow::Continue(()) };
            place = earlier;
            digits[place] += 1;
            if place + digits[place] < n {
                break;
            }
            digits[place] = 0;
            restore_order(&mut line[place..]);
        }
        line.swap(place, place + digits[place]);
        unchanged = place;
    }
}

/// A place that has had every item holds the largest, with the others in order behind it.
#[inline]
fn restore_order<T: Copy>(items: &mut [T]) {
    let largest = items[0];
    items.copy_within(1.., 0);
    items[items.len() - 1] = largest;
}

fn with_unused_behind<T: Copy>(values: &[T], start: &[usize]) -> Vec<T> {
    let mut used = vec![false; values.len()];
    start.iter().for_each(|&index| used[index] = true);
    let unused = (0..values.len()).filter(|&index| !used[index]);
    start.iter().copied().chain(unused).map(|index| values[index]).collect()
}
