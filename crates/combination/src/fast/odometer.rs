//! Steps from one result to the next like an odometer, in any of the four modes.

use backtracking_core::selection::{Odometer, Pool};

pub(crate) type Cursor<'a, T> = backtracking_core::selection::Cursor<'a, T, Stock>;

/// For each value index, and one past the last, the copies of that value and all later ones.
#[derive(Clone)]
pub(crate) struct Stock(Vec<u64>);

impl Stock {
    pub(crate) fn of<T: Copy>(pool: &Pool<T>) -> Self {
        let mut onward = vec![0; pool.copies().len() + 1];
        for (index, &copies) in pool.copies().iter().enumerate().rev() {
            onward[index] = onward[index + 1] + copies as u64;
        }
        Self(onward)
    }

    /// How many values, from the first, have enough items from them on to fill `places`.
    pub(crate) fn values_that_can_start(&self, places: usize) -> usize {
        self.0.partition_point(|&onward| onward >= places as u64)
    }
}

impl Odometer for Stock {
    fn new<T: Copy>(pool: &Pool<T>, _: &[usize]) -> Self {
        Self::of(pool)
    }

    /// Raises the last place that the later values can fill from, and refills with the smallest.
    #[inline]
    fn advance(&mut self, indices: &mut [usize]) -> Option<usize> {
        let (onward, k) = (&self.0, indices.len());
        let place = (0..k).rfind(|&place| onward[indices[place] + 1] >= (k - place) as u64)?;
        let mut index = indices[place] + 1;
        let mut left = onward[index];
        for slot in &mut indices[place..] {
            index += usize::from(left == onward[index + 1]);
            *slot = index;
            left -= 1;
        }
        Some(place)
    }
}
