//! The one depth-first walk. Every driver that goes through the tree is an [`Observer`] of it.
//!
//! It is written twice. The recursion is the shorter and the quicker. The loop keeps its own stack,
//! so it can pause and go on, and it takes over where the recursion would overflow the thread's.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::{LimitError, Limits, Meter, Reservation, Search};

/// The bytes of the thread's stack that the recursion may take. A browser keeps most of each call on
/// a second stack, which cannot be measured.
const STACK_BYTES: usize = if cfg!(target_family = "wasm") { 1 << 12 } else { 1 << 17 };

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

    /// If not, the walk need not keep the path, and may pass any.
    fn reads_path(&self) -> bool {
        true
    }
}

impl<S: Search, F: FnMut(&S, &[S::Choice]) -> Next> Observer<S> for F {
    #[inline]
    fn enter(&mut self, search: &S, path: &[S::Choice]) -> Next {
        self(search, path)
    }
}

/// A walk in progress.
///
/// `I` is the iterator of [`Search::choices`], which has no name; `F` is that method.
pub(crate) struct Walk<'a, C, I, F> {
    choices_of: F,
    path: Vec<C>,
    /// The loop's stack: the untried choices of each node on its part of the path.
    untried: Vec<I>,
    started: bool,
    /// The address at which the recursion ends. A stack grows downwards.
    stack_end: usize,
    /// The limit that ended the recursion.
    outcome: Result<(), LimitError>,
    meter: Meter<'a>,
    memory: Reservation,
}

impl<'a, C: Copy, I: Iterator<Item = C>, F> Walk<'a, C, I, F> {
    /// A walk of the subtree at `path`, which the search must already have applied.
    pub(crate) fn new(choices_of: F, path: Vec<C>, limits: &'a Limits) -> Result<Self, LimitError> {
        limits.check()?;
        Ok(Self {
            choices_of,
            path,
            untried: Vec::new(),
            started: false,
            stack_end: stack_address().saturating_sub(STACK_BYTES),
            outcome: Ok(()),
            meter: limits.meter(),
            memory: limits.reserve(0)?,
        })
    }

    /// Walks below a node at `depth` that has been entered. It breaks at a pause or a limit.
    ///
    /// Only the first `depth` choices of `self.path` count, so nothing need be taken off its end.
    fn recurse<S>(
        &mut self,
        search: &mut S,
        depth: usize,
        observer: &mut impl Observer<S>,
    ) -> ControlFlow<()>
    where
        S: Search<Choice = C>,
        F: Fn(&S) -> I,
    {
        if stack_address() < self.stack_end {
            return self.hand_over_to_the_loop(search, depth, observer);
        }
        search.each_child(|child, choice| {
            let reads_path = observer.reads_path();
            let path = match self.path.get_mut(..depth + 1) {
                _ if !reads_path && self.meter.tick_freely() => &[],
                Some(path) if self.meter.tick_freely() => {
                    path[depth] = choice;
                    &*path
                }
                _ => self.look_after_limits(depth, choice)?,
            };
            match observer.enter(child, path) {
                Next::Descend => self.recurse(child, depth + 1, observer),
                Next::Skip => Continue(()),
                Next::Pause => Break(()),
            }
        })?;
        observer.leave(search, self.path.get(..depth).unwrap_or_default());
        Continue(())
    }

    #[cold]
    fn look_after_limits(&mut self, depth: usize, choice: C) -> ControlFlow<(), &[C]> {
        self.path.truncate(depth);
        self.outcome = self.step_down(choice);
        if self.outcome.is_ok() { Continue(&self.path) } else { Break(()) }
    }

    /// The observer's type is hidden, so that the loop is not compiled again for each driver.
    #[cold]
    fn hand_over_to_the_loop<S>(
        &mut self,
        search: &mut S,
        depth: usize,
        observer: &mut dyn Observer<S>,
    ) -> ControlFlow<()>
    where
        S: Search<Choice = C>,
        F: Fn(&S) -> I,
    {
        self.path.truncate(depth);
        let floor = self.path.len();
        let paused = self.run_loop(search, observer);
        undo_all(search, &self.path[floor..]);
        let flow = if paused == Ok(false) { Continue(()) } else { Break(()) };
        self.outcome = paused.map(drop);
        flow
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
        Ok(self.run_loop(search, observer)?.then_some(&self.path))
    }

    /// Walks on below a node that has been entered, and tells whether the observer paused.
    #[inline]
    fn run_loop<S: Search<Choice = C>>(
        &mut self,
        search: &mut S,
        observer: &mut (impl Observer<S> + ?Sized),
    ) -> Result<bool, LimitError>
    where
        F: Fn(&S) -> I,
    {
        // The deepest iterator stays out of the stack, where it can live in registers.
        let mut choices = self.untried.pop().unwrap_or_else(|| (self.choices_of)(search));
        loop {
            let Some(choice) = choices.find(|&choice| search.allows(choice)) else {
                // Undo: this node has nothing left to try, so go back to its parent.
                observer.leave(search, &self.path);
                let Some(siblings) = self.untried.pop() else { return Ok(false) };
                choices = siblings;
                self.step_back(search);
                continue;
            };
            // Choose.
            self.step_down(choice)?;
            search.apply(choice);
            match observer.enter(search, &self.path) {
                // Recurse: the choices still to try here wait on the stack, as in a call's frame.
                Next::Descend => {
                    self.untried.push(std::mem::replace(&mut choices, (self.choices_of)(search)));
                }
                Next::Skip => self.step_back(search),
                Next::Pause => {
                    self.untried.extend([choices, (self.choices_of)(search)]);
                    return Ok(true);
                }
            }
        }
    }

    /// Lengthens the path, if the limits allow that.
    #[inline(always)]
    fn step_down(&mut self, choice: C) -> Result<(), LimitError> {
        self.meter.tick()?;
        if self.path.len() == self.path.capacity() {
            self.deepen()?;
        }
        self.path.push(choice);
        Ok(())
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

/// About where the calling function's frame lies.
#[inline(always)]
fn stack_address() -> usize {
    let local = 0u8;
    (&raw const local).addr()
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
    if matches!(observer.enter(search, &walk.path), Next::Descend) {
        let _ = walk.recurse(search, walk.path.len(), observer);
    }
    walk.outcome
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
