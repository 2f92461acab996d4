//! Results as arrays, with nothing allocated.

use std::array::from_fn;
use std::borrow::Cow;
use std::iter::FusedIterator;

/// The ways to choose `K` items, each as `[T; K]`, in the order of [`Combinations`](crate::Combinations).
///
/// # Examples
/// ```
/// let hand = [2, 3, 5, 7, 11, 12, 13];
/// let best = combination::Arrays::new(&hand).map(|[a, b, c, d, e]| (a + b + c + d + e) % 21).max();
/// assert_eq!(best, Some(20));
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
        let items = &*self.items;
        self.next = after(positions, items.len());
        Some(from_fn(|place| items[positions[place]].clone()))
    }

    /// `for_each`, `sum`, `max` and their like come here, where the last place is a plain loop.
    #[inline]
    fn fold<A, F: FnMut(A, [T; K]) -> A>(mut self, mut tally: A, mut add: F) -> A {
        let Some(last) = K.checked_sub(1) else { return self.next().into_iter().fold(tally, add) };
        let items = &*self.items;
        while let Some(mut positions) = self.next {
            let head: [&T; K] = from_fn(|place| &items[positions[place]]);
            for item in &items[positions[last]..] {
                tally = add(
                    tally,
                    from_fn(|place| if place == last { item } else { head[place] }.clone()),
                );
            }
            positions[last] = items.len() - 1;
            self.next = after(positions, items.len());
        }
        tally
    }
}

impl<T: Clone, const K: usize> FusedIterator for Arrays<'_, T, K> {}

/// The odometer of `fast/odometer.rs`, on an array whose loops the compiler can unroll.
#[inline(always)]
fn after<const K: usize>(mut positions: [usize; K], items: usize) -> Option<[usize; K]> {
    for place in (0..K).rev() {
        // The last place that can move on and leave enough items does so, and the others follow it.
        if positions[place] + (K - place) < items {
            positions[place] += 1;
            for later in place + 1..K {
                positions[later] = positions[later - 1] + 1;
            }
            return Some(positions);
        }
    }
    None
}
