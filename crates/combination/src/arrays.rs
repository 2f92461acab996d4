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
    /// The positions of the next result's items. The last may have just run past the end.
    positions: [usize; K],
    /// The latest result in which more than the last place changed, or `None` at the end.
    head: Option<[T; K]>,
}

impl<'a, T: Clone, const K: usize> Arrays<'a, T, K> {
    /// Borrows a slice or an array, or takes a `Vec`.
    #[inline]
    pub fn new(items: impl Into<Cow<'a, [T]>>) -> Self {
        let items = items.into();
        let head = items.first_chunk().cloned();
        Self { items, positions: from_fn(|place| place), head }
    }
}

impl<T: Clone, const K: usize> Iterator for Arrays<'_, T, K> {
    type Item = [T; K];

    #[inline(always)]
    fn next(&mut self) -> Option<[T; K]> {
        let items = &*self.items;
        // With no places, there is one result.
        let Some(last) = K.checked_sub(1) else { return self.head.take() };
        // Mostly the last place just moves on.
        let item = match items.get(self.positions[last]) {
            Some(item) => item,
            None => {
                self.head = carry(&mut self.positions, items);
                items.get(self.positions[last])?
            }
        };
        self.positions[last] += 1;
        let head = self.head.as_ref()?;
        Some(from_fn(|place| if place == last { item.clone() } else { head[place].clone() }))
    }
}

impl<T: Clone, const K: usize> FusedIterator for Arrays<'_, T, K> {}

/// The step of `fast/odometer.rs` once the last place has run out, and the result that it leads to.
/// Each loop has a fixed length, so that the compiler can keep the positions in registers.
#[inline(always)]
fn carry<T: Clone, const K: usize>(positions: &mut [usize; K], items: &[T]) -> Option<[T; K]> {
    for place in (0..K.saturating_sub(1)).rev() {
        // The last place that can move on and leave enough items does so, and the others follow it.
        if positions[place] + (K - place) < items.len() {
            let first = positions[place] + 1;
            *positions =
                from_fn(|at| if at < place { positions[at] } else { first + (at - place) });
            return Some(from_fn(|at| items[positions[at]].clone()));
        }
    }
    None
}
