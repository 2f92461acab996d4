//! The traits that a problem implements.

use std::hash::Hash;
use std::ops::ControlFlow;

/// A state that explores a tree by applying and undoing choices.
///
/// The search goes on below a solution (CAT, then CATS), so a finished state must offer no choices.
pub trait Search {
    /// One step down the tree. Keep it small: it is copied at every node.
    type Choice: Copy;

    /// The steps to try from here, in order. The same state must always offer the same steps.
    ///
    /// The iterator cannot borrow the state, which changes while it is in use. A range or the bits
    /// of a mask cost nothing, while a `Vec` per node about doubles the time of a small search.
    ///
    /// It may borrow what the state itself borrows. So keep a table that never changes behind a
    /// reference, `table: &'a Table`, and write `use<'a>`. Then no node has to clone an `Arc`.
    fn choices(&self) -> impl Iterator<Item = Self::Choice> + use<Self>;

    /// Whether an offered choice may be applied: the part of the filter that needs the state.
    fn allows(&self, _choice: Self::Choice) -> bool {
        true
    }

    /// Takes an allowed step.
    fn apply(&mut self, choice: Self::Choice);

    /// Takes back the latest step that is still applied.
    fn undo(&mut self, choice: Self::Choice);

    /// Whether this state is a solution. The root may be one.
    fn is_solution(&self) -> bool;

    /// Chooses, calls `recurse` and undoes, for each allowed choice, until that breaks. A search
    /// that has a quicker way through its children may replace this.
    #[inline]
    fn each_child(
        &mut self,
        mut recurse: impl FnMut(&mut Self, Self::Choice) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for choice in self.choices() {
            if self.allows(choice) {
                self.apply(choice);
                let flow = recurse(self, choice);
                self.undo(choice);
                flow?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// A search for the lowest cost in whole numbers. That makes it a [`Scored`].
pub trait Bounded: Search {
    /// What the choices made so far cost. At a solution, this is the solution's cost.
    fn cost(&self) -> u64;

    /// A cost that no solution at or below this state can beat.
    fn lower_bound(&self) -> u64;
}

/// Which scores are the better ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Minimise, as with a cost.
    Lowest,
    /// Maximise, as with a profit.
    Highest,
}

/// A search whose solutions have a score of any type, for branch and bound.
pub trait Scored: Search {
    /// Anything that can be compared, such as `i64`, `f64` or a pair. A solution whose score is
    /// not a number is passed over, and such a bound prunes nothing.
    type Score: Copy + PartialOrd;

    /// Which scores are the better ones.
    const GOAL: Goal;

    /// The score of this state, which is a solution.
    fn score(&self) -> Self::Score;

    /// A score that no solution at or below this state can beat. That must hold of the numbers as
    /// they are computed, so give a floating-point bound a little margin for rounding.
    fn bound(&self) -> Self::Score;
}

impl<S: Bounded> Scored for S {
    type Score = u64;
    const GOAL: Goal = Goal::Lowest;

    #[inline]
    fn score(&self) -> u64 {
        self.cost()
    }

    #[inline]
    fn bound(&self) -> u64 {
        self.lower_bound()
    }
}

/// A search that reaches the same situation by different paths.
///
/// Two states with equal level and key must have equal futures.
pub trait Keyed: Search {
    /// What, beside the level, decides the future of a state.
    type Key: Hash + Eq;

    /// This state's key.
    fn key(&self) -> Self::Key;

    /// A number that every choice raises. It need not be the depth: pieces of different sizes
    /// reach one state after different numbers of choices.
    fn level(&self) -> usize;

    /// The bytes that one key takes, its heap memory included, for the memory limit.
    fn key_bytes(&self) -> usize {
        size_of::<Self::Key>()
    }
}

/// A keyed search that can jump to a state, so that it can be counted level by level.
pub trait Restore: Keyed {
    /// Becomes a state with this level and key. Earlier choices will not be undone afterwards.
    fn restore(&mut self, level: usize, key: &Self::Key);

    /// The highest level, if it is known. It only serves to report progress.
    fn last_level(&self) -> Option<usize> {
        None
    }
}
