//! Reads a list from any result on, by stepping its value indices.

use std::iter::FusedIterator;
use std::ops::ControlFlow;

use super::pool::{Pool, Shape};

/// The rule that turns one result's value indices into the next one's.
pub trait Odometer {
    /// The state that goes with `indices`.
    fn new<T: Copy>(pool: &Pool<T>, indices: &[usize]) -> Self;

    /// Steps `indices` and returns the first place that changed, or `None` after the last result.
    fn advance(&mut self, indices: &mut [usize]) -> Option<usize>;
}

/// An odometer that can also run backwards.
pub trait Reversible: Odometer {
    /// The value indices of the last result of a shape that is not short.
    fn last(shape: &Shape) -> Vec<usize>;

    /// Steps `indices` back, unless they are the first result's.
    fn retreat(&mut self, indices: &mut [usize]) -> bool;
}

/// The results of one size from one on, as an iterator or for a visitor.
#[derive(Debug)]
pub struct Cursor<'a, T, O> {
    pool: &'a Pool<T>,
    indices: Vec<usize>,
    /// `None` once the list has ended.
    odometer: Option<O>,
}

impl<'a, T: Clone, O: Odometer> Cursor<'a, T, O> {
    /// Starts at the result with these value indices.
    pub fn new(pool: &'a Pool<T>, indices: Vec<usize>) -> Self {
        Self { pool, odometer: Some(O::new(&pool.shape(indices.len()), &indices)), indices }
    }

    /// Calls `visitor` with each result and the number of leading places that stayed as they were.
    #[inline]
    pub fn visit<B>(
        mut self,
        mut visitor: impl FnMut(&[T], usize) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Some(odometer) = &mut self.odometer else { return ControlFlow::Continue(()) };
        let mut result = self.pool.pick(&self.indices);
        let values = self.pool.values();
        visitor(&result, 0)?;
        while let Some(place) = odometer.advance(&mut self.indices) {
            for (item, &index) in result[place..].iter_mut().zip(&self.indices[place..]) {
                item.clone_from(&values[index]);
            }
            visitor(&result, place)?;
        }
        ControlFlow::Continue(())
    }
}

impl<T: Clone, O: Odometer> Iterator for Cursor<'_, T, O> {
    type Item = Vec<T>;

    fn next(&mut self) -> Option<Vec<T>> {
        let odometer = self.odometer.as_mut()?;
        let result = self.pool.pick(&self.indices);
        if odometer.advance(&mut self.indices).is_none() {
            self.odometer = None;
        }
        Some(result)
    }
}

impl<T: Clone, O: Odometer> FusedIterator for Cursor<'_, T, O> {}
