//! Counts the solutions of a [`Tree`] with a *memo*: the count below each state that is finished.
//!
//! Take 4 stairs in steps of 1 or 2. The first path meets every stair, and on the way back notes 1
//! way from stair 4 and 1 from stair 3. Stair 2 then looks stair 4 up, and notes 1 + 1. In the same
//! way stair 1 notes 3 ways, and the floor 5. No stair is entered twice.

use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::mem::replace;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::arithmetic::number_bytes;
use crate::walk::{Next, Observer, walk};
use crate::{BigUint, LimitError, Limits, Reservation, Search, Tree};

/// The memo starts with room for this many states, which spares a small count all growing.
const FIRST_STATES: usize = 112;

/// Counts the solutions in time proportional to the number of different states.
///
/// # Errors
/// If a limit is reached, or a path comes back to a state, so that the tree has no end. The memory
/// limit counts each state's own bytes, and not those that it keeps on the heap.
///
/// # Examples
/// ```
/// use backtracking_core::{Limits, Tree, count_with_memo};
///
/// let mut stairs = Tree::new(0, |&at| at + 1..=100.min(at + 2), |&at| at == 100);
/// let ways = count_with_memo(&mut stairs, &Limits::default())?;
/// assert_eq!(ways.to_string(), "573147844013817084101");
/// # Ok::<(), backtracking_core::LimitError>(())
/// ```
pub fn count_with_memo<T, N, I, F, R>(
    tree: &mut Tree<T, N, F, R>,
    limits: &Limits,
) -> Result<BigUint, LimitError>
where
    T: Clone + Eq + Hash,
    N: Fn(&T) -> I,
    I: IntoIterator<Item = T>,
    F: Fn(&T) -> bool,
{
    let mut memo = Memo {
        slots: FxHashMap::with_capacity_and_hasher(FIRST_STATES, FxBuildHasher),
        counts: Vec::with_capacity(FIRST_STATES),
        open: Vec::with_capacity(FIRST_STATES / 4),
        sum: Count::Word(0),
        outcome: Ok(()),
        memory: limits.reserve(0)?,
    };
    walk(tree, limits, &mut memo)?;
    memo.outcome.map(|()| memo.sum.into_big())
}

struct Memo<T> {
    /// Where each state's count is.
    slots: FxHashMap<T, usize>,
    /// `None` while the state is on the path.
    counts: Vec<Option<Count>>,
    /// The slot of each state on the path, with the sum that its parent had come to.
    open: Vec<(usize, Count)>,
    /// The solutions so far at or below the deepest of them.
    sum: Count,
    outcome: Result<(), LimitError>,
    memory: Reservation,
}

impl<T: Clone + Eq + Hash, N, F, R> Observer<Tree<T, N, F, R>> for Memo<T>
where
    Tree<T, N, F, R>: Search<Choice = usize>,
{
    #[inline(always)]
    fn enter(&mut self, tree: &Tree<T, N, F, R>, _: &[usize]) -> Next {
        match self.slots.entry(tree.state().clone()) {
            _ if self.outcome.is_err() => Next::Pause,
            // A new state: put the parent's sum aside, and start its own.
            Entry::Vacant(entry) => {
                if self.counts.len() == self.counts.capacity() {
                    // The tables are about to double, and a map may be half empty.
                    let each = 2 * size_of::<(T, usize)>() + 2 * size_of::<Count>();
                    self.outcome = self.memory.grow(self.counts.len() * each);
                    if self.outcome.is_err() {
                        return Next::Pause;
                    }
                }
                let own = Count::Word(tree.is_solution().into());
                self.open.push((*entry.insert(self.counts.len()), replace(&mut self.sum, own)));
                self.counts.push(None);
                Next::Descend
            }
            // A known state has as many solutions below it as it had before.
            Entry::Occupied(entry) => {
                let Some(count) = &self.counts[*entry.get()] else {
                    self.outcome = Err(LimitError::size("visit to each state on one path", 1));
                    return Next::Pause;
                };
                self.sum.add(count);
                Next::Skip
            }
        }
    }

    #[inline(always)]
    fn leave(&mut self, _: &Tree<T, N, F, R>, _: &[usize]) {
        let (slot, parents_sum) = self.open.pop().expect("the state was entered");
        let count = replace(&mut self.sum, parents_sum);
        self.sum.add(&count);
        if let (Count::Big(number), Ok(())) = (&count, &self.outcome) {
            self.outcome = self.memory.grow(number_bytes(number));
        }
        self.counts[slot] = Some(count);
    }

    fn reads_path(&self) -> bool {
        false
    }
}

/// A word is far quicker than a `BigUint`, so a count stays one for as long as it fits.
#[derive(Clone)]
enum Count {
    Word(u64),
    Big(BigUint),
}

impl Count {
    #[inline(always)]
    fn add(&mut self, other: &Self) {
        match (&mut *self, other) {
            (Self::Word(sum), &Self::Word(word)) if word <= u64::MAX - *sum => *sum += word,
            _ => self.add_big(other),
        }
    }

    #[cold]
    fn add_big(&mut self, other: &Self) {
        *self = Self::Big(replace(self, Self::Word(0)).into_big() + other.clone().into_big());
    }

    fn into_big(self) -> BigUint {
        match self {
            Self::Word(word) => word.into(),
            Self::Big(number) => number,
        }
    }
}
