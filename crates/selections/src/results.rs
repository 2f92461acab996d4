//! The iterator of both lists. It has an odometer at each end, and jumps by ranks.

use std::borrow::Borrow;
use std::iter::FusedIterator;
use std::marker::PhantomData;

use backtracking_core::BigUint;

use crate::order::{Odometer, Order};
use crate::pool::Pool;
use crate::scratch::Scratch;
use crate::sizes::{self, unlimited};

/// To skip fewer results than this, stepping is quicker than a jump.
const WORTH_A_JUMP: usize = 64;

/// The results of a list, each as a `Vec`. `P` holds the items, or borrows them.
///
/// It can be cloned and read from both ends. `nth`, `nth_back`, `skip`, `count` and `last` do not
/// walk, and `size_hint` is exact whenever the number of results left fits a `usize`.
///
/// # Panics
/// `count` does if more than `usize::MAX` results are left. The list's own `count` has no such limit.
#[derive(Debug, Clone)]
#[must_use = "nothing is listed until the iterator is read"]
pub struct Results<T, O: Order, P = Pool<T>> {
    pool: P,
    /// The first result that is left, or `None` if none is.
    front: Option<Position<O::Odometer>>,
    /// The last that is left, once that end has been read.
    back: Option<Box<Position<O::Odometer>>>,
    /// How many are gone from each end.
    from_front: u128,
    from_back: u128,
    items: PhantomData<fn() -> T>,
}

#[derive(Debug, Clone)]
struct Position<O> {
    indices: Scratch<usize>,
    odometer: O,
}

impl<O: Odometer> Position<O> {
    #[inline(always)]
    fn new(pool: &Pool<impl Clone>, indices: Scratch<usize>) -> Self {
        Self { odometer: O::new(&pool.shape(indices.len()), &indices), indices }
    }

    #[inline(always)]
    fn first(pool: &Pool<impl Clone>, size: usize) -> Option<Self> {
        if !pool.sizes().contains(&size) {
            return None;
        }
        let mut indices = Scratch::new(&0, size);
        pool.fill_with_first(&mut indices);
        Some(Self::new(pool, indices))
    }

    fn last(pool: &Pool<impl Clone>, size: usize) -> Self {
        Self::new(pool, Scratch::Long(O::last(&pool.shape(size))))
    }
}

impl<T: Clone, O: Order, P: Borrow<Pool<T>>> Results<T, O, P> {
    #[doc(hidden)]
    #[inline]
    pub fn new(pool: P) -> Self {
        let front = Position::first(pool.borrow(), pool.borrow().length());
        Self { pool, front, back: None, from_front: 0, from_back: 0, items: PhantomData }
    }

    /// Starts at the result with these value indices. It is only fit for `next`, since it does not
    /// know how many came before.
    #[cfg(feature = "rayon")]
    pub(crate) fn starting_at(pool: P, indices: Vec<usize>) -> Self {
        let front = Some(Position::new(pool.borrow(), Scratch::Long(indices)));
        Self { pool, front, back: None, from_front: 0, from_back: 0, items: PhantomData }
    }

    /// How many results are left. `None` means far more than anyone can read or skip.
    fn left(&self) -> Option<u128> {
        if self.front.is_none() {
            return Some(0);
        }
        Some(sizes::small_count::<O>(self.pool.borrow())? - self.from_front - self.from_back)
    }

    /// Where a jump over `skipped` results lands, if `rank` is right for that place.
    fn land(&self, skipped: usize, rank: impl Fn() -> BigUint) -> Option<Position<O::Odometer>> {
        if self.left().is_some_and(|left| left <= skipped as u128) {
            return None;
        }
        let pool = self.pool.borrow();
        let indices = unlimited(|limits| sizes::unrank::<O>(pool, &rank(), limits))?;
        Some(Position::new(pool, Scratch::Long(indices)))
    }
}

impl<T: Clone, O: Order, P: Borrow<Pool<T>>> Iterator for Results<T, O, P> {
    type Item = Vec<T>;

    #[inline(always)]
    fn next(&mut self) -> Option<Vec<T>> {
        let pool = self.pool.borrow();
        let front = self.front.as_mut()?;
        let indices = &mut *front.indices;
        let result = pool.pick(indices);
        self.from_front += 1;
        if self.back.as_ref().is_some_and(|back| *back.indices == *indices) {
            // The two ends have met.
            self.front = None;
        } else if front.odometer.advance(indices).is_none() {
            self.front = Position::first(pool, indices.len() + 1);
        }
        Some(result)
    }

    fn nth(&mut self, skipped: usize) -> Option<Vec<T>> {
        if skipped < WORTH_A_JUMP {
            for _ in 0..skipped {
                self.next()?;
            }
        } else {
            let rank = self.from_front + skipped as u128;
            self.front = self.land(skipped, || rank.into());
            self.from_front = rank;
        }
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.left().and_then(|left| usize::try_from(left).ok());
        (left.unwrap_or(usize::MAX), left)
    }

    fn count(self) -> usize {
        self.size_hint().1.expect("the number of results must fit a usize")
    }

    fn last(mut self) -> Option<Vec<T>> {
        self.next_back()
    }
}

impl<T: Clone, O: Order, P: Borrow<Pool<T>>> DoubleEndedIterator for Results<T, O, P> {
    fn next_back(&mut self) -> Option<Vec<T>> {
        let pool = self.pool.borrow();
        let front = self.front.as_ref()?;
        let back =
            self.back.get_or_insert_with(|| Box::new(Position::last(pool, *pool.sizes().end())));
        let result = pool.pick(&back.indices);
        self.from_back += 1;
        if *back.indices == *front.indices {
            self.front = None;
        } else if !back.odometer.retreat(&mut back.indices) {
            // The front is still earlier, so there is a smaller size.
            **back = Position::last(pool, result.len() - 1);
        }
        Some(result)
    }

    fn nth_back(&mut self, skipped: usize) -> Option<Vec<T>> {
        if skipped < WORTH_A_JUMP {
            for _ in 0..skipped {
                self.next_back()?;
            }
        } else {
            let from_back = self.from_back + skipped as u128;
            let total = || unlimited(|limits| sizes::count::<O>(self.pool.borrow(), limits));
            self.back = self.land(skipped, || total() - from_back - 1u32).map(Box::new);
            self.from_back = from_back;
            if self.back.is_none() {
                self.front = None;
            }
        }
        self.next_back()
    }
}

impl<T: Clone, O: Order, P: Borrow<Pool<T>>> FusedIterator for Results<T, O, P> {}
