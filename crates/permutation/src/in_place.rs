//! One step forward or back, by the items' own order.

/// Rearranges `items` into the next larger order. At the largest it returns false and changes nothing.
///
/// # Examples
/// ```
/// let mut items = [1, 3, 2];
/// assert!(permutation::next_permutation(&mut items));
/// assert_eq!(items, [2, 1, 3]);
/// ```
pub fn next_permutation<T: Ord>(items: &mut [T]) -> bool {
    step(items, T::lt)
}

/// Rearranges `items` into the next smaller order. At the smallest it returns false and changes nothing.
///
/// # Examples
/// ```
/// let mut items = [2, 1, 3];
/// assert!(permutation::previous_permutation(&mut items));
/// assert_eq!(items, [1, 3, 2]);
/// ```
pub fn previous_permutation<T: Ord>(items: &mut [T]) -> bool {
    step(items, T::gt)
}

/// The *pivot* is the last item that precedes the one after it. In `2 4 3 1` that is 2. Swapping it
/// with 3 gives `3 4 2 1`, and then the tail behind it is reversed: `3 1 2 4`.
fn step<T>(items: &mut [T], precedes: impl Fn(&T, &T) -> bool) -> bool {
    // The tail behind the pivot is already in its last order, so the pivot is what must change.
    let Some(pivot) = items.windows(2).rposition(|pair| precedes(&pair[0], &pair[1])) else {
        return false;
    };
    // The tail descends, so the last of its larger items is the smallest that can replace the pivot.
    let larger = items[pivot + 1..].partition_point(|item| precedes(&items[pivot], item));
    items.swap(pivot, pivot + larger);
    // The tail still descends. Reversed, it is in its first order.
    items[pivot + 1..].reverse();
    true
}
