//! Results as arrays, with nothing allocated.

use std::array::from_fn;
use std::borrow::Cow;
use std::iter::FusedIterator;

/// The ways to line up `K` items, each as `[T; K]`, in the order of [`Permutations`](crate::Permutations).
///
/// # Examples
/// ```
/// let mut pairs = permutation::Arrays::new(&['a', 'b', 'c']);
/// assert_eq!(pairs.nth(2), Some(['b', 'a']));
/// ```
#[derive(Debug, Clone)]
#[must_use = "nothing is listed until the iterator is read"]
pub struct Arrays<'a, T: Clone, const K: usize> {
    items: Cow<'a, [T]>,
    /// The positions of the next result's items, if there is one.
    next: Option<[usize; K]>,
}

impl<'a, T: Clone, const K: usize> Arrays<'a, T, K> {
    /// Borrows a slice or an array, or takes a `Vec`.
    #[inline]
    pub fn new(items: impl Into<Cow<'a, [T]>>) -> Self {
        let items = items.into();
        Self { next: (K <= items.len()).then(|| from_fn(|place| place)), items }
    }
}

impl<T: Clone, const K: usize> Iterator for Arrays<'_, T, K> {
    type Item = [T; K];

    #[inline]
    fn next(&mut self) -> Option<[T; K]> {
        let positions = self.next?;
        self.next = after(positions, self.items.len());
        Some(positions.map(|position| self.items[position].clone()))
    }
}

impl<T: Clone, const K: usize> FusedIterator for Arrays<'_, T, K> {}

/// The odometer of `fast/odometer.rs`. With few places, a look at them tells what is unused.
#[inline]
fn after<const K: usize>(mut positions: [usize; K], items: usize) -> Option<[usize; K]> {
    let unused_from = |from: usize, used: &[usize]| (from..items).find(|item| !used.contains(item));
    for place in (0..K).rev() {
        // The last place that a later item is left for takes that item.
        if let Some(later) = unused_from(positions[place] + 1, &positions[..place]) {
            positions[place] = later;
            // The first unused items fill the rest.
            for rest in place + 1..K {
                positions[rest] = unused_from(0, &positions[..rest])?;
            }
            return Some(positions);
        }
    }
    None
}
