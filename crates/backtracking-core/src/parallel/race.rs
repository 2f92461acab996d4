//! Branch and bound on many threads, which share the best solution so far, the *record*.
//!
//! Threads find solutions in any order, but one thread would return the first of the best. So a
//! record also keeps its *turns*: which child it took at each node. Turns compare like words in a
//! dictionary, which is the order of one thread. A tie with the record wins only with earlier turns.

use std::cmp::Ordering;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::par_count;
use crate::best::{Best, Outcome, Unproved};
use crate::optimize::compare;
use crate::{Limits, Scored, Search};

/// Like [`optimize`](crate::optimize()), on rayon's threads, and with the same result.
///
/// # Errors
/// If a limit is reached before the proof. The error holds the best solution so far.
///
/// # Examples
/// ```
#[doc = include_str!("../knapsack.doctest")]
/// let limits = Limits::default();
/// assert_eq!(par_optimize(&knapsack, None, &limits), optimize(&mut knapsack, None, &limits));
/// ```
pub fn par_optimize<S>(
    search: &S,
    to_beat: Option<S::Score>,
    limits: &Limits,
) -> Outcome<S::Choice, S::Score>
where
    S: Scored<Choice: Send + Sync, Score: Send + Sync> + Clone + Send + Sync,
{
    // With no turns, a known score counts as earlier than every solution, and wins all ties.
    let record = Record { score: to_beat, turns: Vec::new() };
    let shared = Shared { leader: Mutex::new((record.clone(), None)), changes: AtomicU64::new(0) };
    let mut root = Racer {
        search: search.clone(),
        path: Vec::new(),
        turns: Vec::new(),
        is_hopeless: false,
        record,
        changes_seen: 0,
        shared: &shared,
    };
    root.judge_node();
    // A racer reports to `shared` and never to the driver, whose count is therefore 0.
    let walked = par_count(&root, limits);
    let best = shared.lock().1.take();
    match walked {
        Ok(_) => Ok(best),
        Err(limit) => Err(Unproved::new(limit, best)),
    }
}

#[derive(Clone)]
struct Record<V> {
    score: Option<V>,
    turns: Vec<usize>,
}

/// The record, and the solution that holds it.
type Leader<C, V> = (Record<V>, Option<Best<C, V>>);

struct Shared<C, V> {
    leader: Mutex<Leader<C, V>>,
    /// How often the record has changed. Threads watch this, which needs no lock.
    changes: AtomicU64,
}

impl<C, V> Shared<C, V> {
    fn lock(&self) -> MutexGuard<'_, Leader<C, V>> {
        self.leader.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One thread's copy of the search.
#[derive(Clone)]
struct Racer<'a, S: Scored> {
    search: S,
    path: Vec<S::Choice>,
    turns: Vec<usize>,
    /// Whether nothing below this node can win.
    is_hopeless: bool,
    /// The record as this thread last saw it. An old one prunes less, but never wrongly.
    record: Record<S::Score>,
    changes_seen: u64,
    shared: &'a Shared<S::Choice, S::Score>,
}

impl<S: Scored> Racer<'_, S> {
    /// `Less` if `score`, at this node, would take the place of `record`.
    #[inline]
    fn compare(&self, score: S::Score, record: &Record<S::Score>) -> Option<Ordering> {
        Some(compare::<S>(score, record.score)?.then_with(|| self.turns.cmp(&record.turns)))
    }

    #[inline]
    fn judge_node(&mut self) {
        let changes = self.shared.changes.load(Relaxed);
        if changes != self.changes_seen {
            self.record = self.shared.lock().0.clone();
            self.changes_seen = changes;
        }
        // Bound: no node below has a better score than the bound, or earlier turns than this one.
        let verdict = self.compare(self.search.bound(), &self.record);
        self.is_hopeless = verdict.is_some_and(Ordering::is_ge);
        if !self.is_hopeless && self.search.is_solution() {
            self.offer(self.search.score());
        }
    }

    fn offer(&self, score: S::Score) {
        let wins = |record| self.compare(score, record) == Some(Ordering::Less);
        if !wins(&self.record) {
            return;
        }
        // Another thread may have done better in the meantime, so ask again under the lock.
        let mut leader = self.shared.lock();
        if wins(&leader.0) {
            let record = Record { score: Some(score), turns: self.turns.clone() };
            *leader = (record, Some(Best { cost: score, path: self.path.clone() }));
            self.shared.changes.fetch_add(1, Relaxed);
        }
    }
}

impl<'a, S: Scored> Search for Racer<'a, S> {
    /// A choice, after its number among those of its node.
    type Choice = (usize, S::Choice);

    #[inline]
    fn choices(&self) -> impl Iterator<Item = Self::Choice> + use<'a, S> {
        let choices = if self.is_hopeless { None } else { Some(self.search.choices()) };
        choices.into_iter().flatten().enumerate()
    }

    #[inline]
    fn allows(&self, (_, choice): Self::Choice) -> bool {
        self.search.allows(choice)
    }

    #[inline]
    fn apply(&mut self, (turn, choice): Self::Choice) {
        self.search.apply(choice);
        self.path.push(choice);
        self.turns.push(turn);
        self.judge_node();
    }

    #[inline]
    fn undo(&mut self, (_, choice): Self::Choice) {
        self.search.undo(choice);
        self.path.pop();
        self.turns.pop();
        self.is_hopeless = false;
    }

    fn is_solution(&self) -> bool {
        false
    }
}
