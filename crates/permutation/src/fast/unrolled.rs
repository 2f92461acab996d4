//! The fast visitor for items that are each used once.
//!
//! All N items stay in one array: the result, then the unused ones in order. Swapping a place with
//! each later item in turn tries the items in order and keeps the rest in order, so nothing is ever
//! compared. For the first place, `1 2 3 4` becomes `2 1 3 4`, `3 1 2 4` and `4 1 2 3`. Moving the 4
//! to the back then restores the order.
//!
//! Most results differ from the one before only at the very end, so the end is special: the last four
//! of a full permutation are spelled out, and the last of a partial one is a loop. On average a
//! result costs a few writes.

use std::ops::ControlFlow;

use selections::Scratch;

use super::rank::lehmer_digits;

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
    let mut line = Scratch::new(&values[0], n);
    // How many swaps each place has had.
    let mut digits = Scratch::new(&0, k);
    let (line, digits) = (&mut line[..n], &mut digits[..k]);
    match start {
        None => line.clone_from_slice(values),
        Some(start) => {
            line.clone_from_slice(&with_unused_behind(values, start));
            digits.copy_from_slice(&lehmer_digits(n, start));
        }
    }
    let mut unchanged = 0;
    loop {
        // First visit all results that share the items before `place`.
        let mut place;
        if n >= 4 && k >= n - 1 && digits[n - 4..].iter().all(|&digit| digit == 0) {
            place = n - 4;
            // Given a constant length, the compiler unrolls the visitor's own loop too. These are the
            // lengths whose whole list takes long enough to matter, and is short enough to finish.
            match (n, k) {
                (10, 10) => last_four(&mut line[..10], 10, unchanged, visitor),
                (11, 11) => last_four(&mut line[..11], 11, unchanged, visitor),
                (12, 12) => last_four(&mut line[..12], 12, unchanged, visitor),
                (13, 13) => last_four(&mut line[..13], 13, unchanged, visitor),
                _ => last_four(line, k, unchanged, visitor),
            }?;
        } else {
            place = k - 1;
            visitor(&line[..k], unchanged)?;
            let tried = std::mem::take(&mut digits[place]);
            // Only a start in the middle of the list finds the last place already swapped.
            if tried > 0 {
                restore_order(&mut line[place..=place + tried]);
            }
            // Nothing lies below the last place, so it needs no swaps: the unused items can stay put.
            let (result, unused) = line.split_at_mut(k);
            let smallest = result[place].clone();
            for item in &unused[tried..] {
                result[place].clone_from(item);
                visitor(result, place)?;
            }
            result[place] = smallest;
        }
        // Then back up to the last place that has an item left to try, tidying those on the way.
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

/// Visits the 24 orders of the last four items, which stay in registers, and puts them back.
#[inline(always)]
fn last_four<T: Clone, B>(
    line: &mut [T],
    k: usize,
    mut unchanged: usize,
    visitor: &mut impl FnMut(&[T], usize) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let place = line.len() - 4;
    let [w, x, y, z] = std::array::from_fn(|offset| line[place + offset].clone());
    for [first, a, b, c] in [[&w, &x, &y, &z], [&x, &w, &y, &z], [&y, &w, &x, &z], [&z, &w, &x, &y]]
    {
        line[place].clone_from(first);
        let (a, b, c) = (&a.clone(), &b.clone(), &c.clone());
        // A macro, since the compiler will not unroll a loop around a large visitor.
        macro_rules! visit_each {
            ($($three:expr),*) => {$(
                for (item, next) in line[place + 1..].iter_mut().zip($three) {
                    item.clone_from(next);
                }
                visitor(&line[..k], std::mem::replace(&mut unchanged, place))?;
            )*};
        }
        visit_each!([a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]);
    }
    line[place..].clone_from_slice(&[w, x, y, z]);
    ControlFlow::Continue(())
}

/// Moves the first item to the back: `4 1 2 3`, as a place's last turn leaves it, becomes `1 2 3 4`.
#[inline]
fn restore_order<T: Clone>(items: &mut [T]) {
    for place in 1..items.len() {
        items.swap(place - 1, place);
    }
}

/// The items of the result `start`, and then all the others in order.
fn with_unused_behind<T: Clone>(values: &[T], start: &[usize]) -> Vec<T> {
    let mut used = vec![false; values.len()];
    for &index in start {
        used[index] = true;
    }
    let unused = (0..values.len()).filter(|&index| !used[index]);
    start.iter().copied().chain(unused).map(|index| values[index].clone()).collect()
}
