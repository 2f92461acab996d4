//! The one depth-first loop. Every driver that walks the tree is an [`Observer`] of it.

use crate::{LimitError, Limits, Meter, Reservation, Search};

/// What the walk does with the node that it has just entered.
pub(crate) enum Next {
    Descend,
    Skip,
    /// Return to the caller. If the walk is resumed, it descends.
    Pause,
}

pub(crate) trait Observer<S: Search> {
    /// Called on reaching a node, the root included.
    fn enter(&mut self, search: &S, path: &[S::Choice]) -> Next;

    /// Called when a node that was not skipped has no choices left, before it is undone.
    fn leave(&mut self, _search: &S, _path: &[S::Choice]) {}
}

impl<S: Search, F: FnMut(&S, &[S::Choice]) -> Next> Observer<S> for F {
    #[inline]
    fn enter(&mut self, search: &S, path: &[S::Choice]) -> Next {
        self(search, path)
    }
}

/// A walk in progress. It keeps its own stack, so depth cannot overflow the thread's.
///
/// `I` is the iterator of [`Search::choices`], which has no name; `F` is that method.
pub(crate) struct Walk<'a, C, I, F> {
    choices_of: F,
    path: Vec<C>,
    /// The length of the path at the walk's root.
    floor: usize,
    /// The untried choices of each node on the path.
    untried: Vec<I>,
    started: bool,
    meter: Meter<'a>,
    memory: Reservation,
}

impl<'a, C: Copy, I: Iterator<Item = C>, F> Walk<'a, C, I, F> {
    /// A walk of the subtree at `path`, which the search must already have applied.
    pub(crate) fn new(choices_of: F, path: Vec<C>, limits: &'a Limits) -> Result<Self, LimitError> {
        limits.check()?;
        Ok(Self {
            choices_of,
            floor: path.len(),
            path,
            untried: Vec::new(),
            started: false,
            meter: limits.meter(),
            memory: limits.reserve(0)?,
        })
    }

    /// Walks on, and returns the path at which the observer paused, or `None` at the end.
    #[inline]
    pub(crate) fn resume<S: Search<Choice = C>>(
        &mut self,
        search: &mut S,
        observer: &mut impl Observer<S>,
    ) -> Result<Option<&[C]>, LimitError>
    where
        F: Fn(&S) -> I,
    {
        // The root is entered once. After that, an empty stack means that the walk is over.
        if std::mem::replace(&mut self.started, true) {
            if self.untried.is_empty() {
                return Ok(None);
            }
        } else {
            match observer.enter(search, &self.path) {
                Next::Descend => {}
                Next::Skip => return Ok(None),
                Next::Pause => {
                    self.untried.push((self.choices_of)(search));
                    return Ok(Some(&self.path));
                }
            }
        }
        // The deepest iterator stays out of the stack, where it can live in registers.
        let mut choices = self.untried.pop().unwrap_or_else(|| (self.choices_of)(search));
        loop {
            let Some(choice) = choices.find(|&choice| search.allows(choice)) else {
                // Undo: this node has nothing left to try, so go back to its parent.
                observer.leave(search, &self.path);
                let Some(siblings) = self.untried.pop() else { return Ok(None) };
                choices = siblings;
                self.step_back(search);
                continue;
            };
            self.meter.tick()?;
            if self.path.len() == self.path.capacity() {
                self.deepen()?;
            }
            // Choose.
            self.path.push(choice);
            search.apply(choice);
            match observer.enter(search, &self.path) {
                // Recurse: the choices still to try here wait on the stack, as in a call's frame.
                Next::Descend => {
                    self.untried.push(std::mem::replace(&mut choices, (self.choices_of)(search)));
                }
                Next::Skip => self.step_back(search),
                Next::Pause => {
                    self.untried.extend([choices, (self.choices_of)(search)]);
                    return Ok(Some(&self.path));
                }
            }
        }
    }

    #[inline]
    fn step_back(&mut self, search: &mut impl Search<Choice = C>) {
        if let Some(choice) = self.path.pop() {
            search.undo(choice);
        }
    }

    #[cold]
    fn deepen(&mut self) -> Result<(), LimitError> {
        let more = self.path.len().max(16);
        self.memory.grow(more * (size_of::<C>() + size_of::<I>()))?;
        self.path.reserve_exact(more);
        Ok(())
    }
}

/// Walks the subtree at `path` until it ends or the observer pauses, and returns to its root.
#[inline]
pub(crate) fn walk_below<S: Search>(
    search: &mut S,
    path: Vec<S::Choice>,
    limits: &Limits,
    observer: &mut impl Observer<S>,
) -> Result<(), LimitError> {
    let mut walk = Walk::new(S::choices, path, limits)?;
    let outcome = walk.resume(search, observer).map(drop);
    undo_all(search, &walk.path[walk.floor..]);
    outcome
}

/// Like [`walk_below`], from the root.
#[inline]
pub(crate) fn walk<S: Search>(
    search: &mut S,
    limits: &Limits,
    observer: &mut impl Observer<S>,
) -> Result<(), LimitError> {
    walk_below(search, Vec::new(), limits, observer)
}

pub(crate) fn undo_all<S: Search>(search: &mut S, path: &[S::Choice]) {
    path.iter().rev().for_each(|&choice| search.undo(choice));
}
