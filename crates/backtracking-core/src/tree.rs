//! A search that is a start and two closures. Each state is a value of its own, so nothing is undone.

use std::fmt::{self, Debug};
use std::mem::replace;
use std::ops::ControlFlow;

use crate::{Goal, Narrate, Scored, Search};

/// A [`Search`] from a start, a closure for the states that come next, and one for the solutions.
///
/// A choice is the number of a next state, from 0, and [`states`](Self::states) turns a path of
/// those back into states. States that implement `Debug` can be [traced](crate::trace()).
///
/// # Examples
/// ```
/// use backtracking_core::{Limits, Tree, count, first};
///
/// // Climb 4 stairs in steps of 1 or 2.
/// let mut stairs = Tree::new(0, |&at| at + 1..=4.min(at + 2), |&at| at == 4);
/// assert_eq!(count(&mut stairs, &Limits::default())?, 5u32.into());
/// let path = first(&mut stairs, &Limits::default())?.unwrap();
/// assert_eq!(stairs.states(&path), [0, 1, 2, 3, 4]);
/// # Ok::<(), backtracking_core::LimitError>(())
/// ```
#[derive(Clone)]
pub struct Tree<T, N, F, R = ()> {
    state: T,
    /// The states that `undo` goes back to.
    earlier: Vec<T>,
    next: N,
    is_solution: F,
    rating: R,
}

/// The score and the bound of a [`Tree`].
#[derive(Debug, Clone)]
pub struct Rating<S, B, const HIGHEST: bool>(S, B);

impl<T, N: Fn(&T) -> I, I: IntoIterator<Item = T>, F: Fn(&T) -> bool> Tree<T, N, F> {
    /// The search goes on below a solution, so `next` must give nothing for a finished state. For
    /// equal states it must give equal lists.
    pub fn new(start: T, next: N, is_solution: F) -> Self {
        Self { state: start, earlier: Vec::new(), next, is_solution, rating: () }
    }

    /// The same search, for [`optimize`](crate::optimize()) to find the highest `score`. No
    /// solution at or below a state may have more than its `bound`; `|_| u32::MAX` prunes nothing.
    pub fn highest<V, S, B>(self, score: S, bound: B) -> Tree<T, N, F, Rating<S, B, true>>
    where
        S: Fn(&T) -> V,
        B: Fn(&T) -> V,
    {
        self.rated(Rating(score, bound))
    }

    /// Like [`highest`](Self::highest), for the lowest `score`. None may be less than the `bound`.
    pub fn lowest<V, S, B>(self, score: S, bound: B) -> Tree<T, N, F, Rating<S, B, false>>
    where
        S: Fn(&T) -> V,
        B: Fn(&T) -> V,
    {
        self.rated(Rating(score, bound))
    }

    fn rated<R>(self, rating: R) -> Tree<T, N, F, R> {
        let Self { state, earlier, next, is_solution, rating: () } = self;
        Tree { state, earlier, next, is_solution, rating }
    }
}

impl<T, N, F, R> Tree<T, N, F, R> {
    /// The state that the search is in: the start or, for a visitor, the solution.
    pub fn state(&self) -> &T {
        &self.state
    }
}

impl<T, N: Fn(&T) -> I, I: IntoIterator<Item = T>, F, R> Tree<T, N, F, R> {
    /// The present state, and each one that `path` leads to from it. So call it after the
    /// search, when the tree is back at its start: in a visitor, the path has been taken already.
    ///
    /// # Panics
    /// If that is no path of this tree.
    pub fn states(&self, path: &[usize]) -> Vec<T>
    where
        T: Clone,
    {
        let mut states = vec![self.state.clone()];
        for (depth, &choice) in path.iter().enumerate() {
            states.push(self.child(&states[depth], choice));
        }
        states
    }

    fn child(&self, state: &T, choice: usize) -> T {
        (self.next)(state).into_iter().nth(choice).expect("the state has such a next state")
    }
}

impl<T, N, I, F, R> Search for Tree<T, N, F, R>
where
    N: Fn(&T) -> I,
    I: IntoIterator<Item = T>,
    F: Fn(&T) -> bool,
{
    type Choice = usize;

    fn choices(&self) -> impl Iterator<Item = usize> + use<T, N, I, F, R> {
        0..(self.next)(&self.state).into_iter().count()
    }

    fn apply(&mut self, choice: usize) {
        let child = self.child(&self.state, choice);
        self.earlier.push(replace(&mut self.state, child));
    }

    fn undo(&mut self, _: usize) {
        self.state = self.earlier.pop().expect("a choice was applied");
    }

    #[inline]
    fn is_solution(&self) -> bool {
        (self.is_solution)(&self.state)
    }

    /// Asks for the next states once, and not again for each choice.
    #[inline]
    fn each_child(
        &mut self,
        mut recurse: impl FnMut(&mut Self, usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut children = (self.next)(&self.state).into_iter();
        let Some(first) = children.next() else { return ControlFlow::Continue(()) };
        // The parent waits here, while each child in turn takes its place.
        let (parent, mut choice) = (replace(&mut self.state, first), 0);
        let flow = loop {
            let flow = recurse(self, choice);
            let Some(child) = flow.continue_value().and_then(|()| children.next()) else {
                break flow;
            };
            (self.state, choice) = (child, choice + 1);
        };
        self.state = parent;
        flow
    }
}

impl<T, N, F, S, B, V, const HIGHEST: bool> Scored for Tree<T, N, F, Rating<S, B, HIGHEST>>
where
    Self: Search,
    S: Fn(&T) -> V,
    B: Fn(&T) -> V,
    V: Copy + PartialOrd,
{
    type Score = V;
    const GOAL: Goal = if HIGHEST { Goal::Highest } else { Goal::Lowest };

    #[inline]
    fn score(&self) -> V {
        self.rating.0(&self.state)
    }

    #[inline]
    fn bound(&self) -> V {
        self.rating.1(&self.state)
    }
}

impl<T: Debug, N, F, R> Narrate for Tree<T, N, F, R>
where
    Self: Search<Choice = usize>,
{
    fn describe(&self, _: usize) -> String {
        format!("{:?}", self.state)
    }

    fn marks(&self, choice: usize) -> Vec<usize> {
        vec![choice]
    }

    fn dead_end(&self) -> String {
        format!("nothing follows {:?}", self.state)
    }

    fn solution(&self) -> String {
        format!("{:?}", self.state)
    }
}

impl<T: Debug, N, F, R> Debug for Tree<T, N, F, R> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Tree").field("state", &self.state).finish_non_exhaustive()
    }
}
