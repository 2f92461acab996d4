//! Released names that the lists no longer use.

use std::cell::OnceCell;
use std::iter::FusedIterator;

use super::ranked::{Item, Ranked, unlimited};
use crate::{BigUint, Limits};

/// The whole list, with an `nth` that jumps and a `size_hint` from its length.
#[deprecated(note = "use a list's own `iter` or `into_iter`")]
pub fn iter<R: Ranked>(list: R) -> impl FusedIterator<Item = Item<R>> {
    let cursor = unlimited(|limits| list.cursor(&BigUint::ZERO, limits));
    Iter { list, cursor, start: BigUint::ZERO, steps: 0, total: OnceCell::new() }
}

struct Iter<R: Ranked> {
    list: R,
    cursor: Option<R::Cursor>,
    /// The next rank is `start + steps`. Keeping them apart keeps `next` free of big numbers.
    start: BigUint,
    steps: u64,
    total: OnceCell<Option<BigUint>>,
}

impl<R: Ranked> Iterator for Iter<R> {
    type Item = Item<R>;

    fn next(&mut self) -> Option<Item<R>> {
        let item = self.cursor.as_mut()?.next()?;
        self.steps += 1;
        Some(item)
    }

    fn nth(&mut self, skipped: usize) -> Option<Item<R>> {
        const WORTH_A_JUMP: usize = 64;
        if skipped < WORTH_A_JUMP {
            (0..skipped).try_for_each(|_| self.next().map(drop))?;
        } else {
            self.start += u128::from(std::mem::take(&mut self.steps)) + skipped as u128;
            self.cursor = unlimited(|limits| self.list.cursor(&self.start, limits));
        }
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let Some(total) = self.total.get_or_init(|| self.list.total(&Limits::default()).ok())
        else {
            return (0, None);
        };
        // A jump may have gone past the end.
        let passed = (&self.start + self.steps).min(total.clone());
        match usize::try_from(total - passed) {
            Ok(left) => (left, Some(left)),
            Err(_) => (usize::MAX, None),
        }
    }
}

impl<R: Ranked> FusedIterator for Iter<R> {}
