//! A list of a fixed length that takes no memory from the heap if it is short. To allocate would
//! cost as much as to visit a few dozen results.

use std::ops::{Deref, DerefMut};

const SHORT: usize = 12;

/// It is used as a slice.
#[derive(Debug, Clone)]
pub enum Scratch<T> {
    /// The array, and how much of it is in use.
    Short([T; SHORT], usize),
    /// A list of any length.
    Long(Vec<T>),
}

impl<T: Clone> Scratch<T> {
    /// `length` copies of `item`.
    #[inline(always)]
    pub fn new(item: &T, length: usize) -> Self {
        if length <= SHORT {
            Self::Short(std::array::from_fn(|_| item.clone()), length)
        } else {
            Self::Long(vec![item.clone(); length])
        }
    }
}

impl<T> Deref for Scratch<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        match self {
            Self::Short(items, length) => &items[..*length],
            Self::Long(items) => items,
        }
    }
}

impl<T> DerefMut for Scratch<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Self::Short(items, length) => &mut items[..*length],
            Self::Long(items) => items,
        }
    }
}
