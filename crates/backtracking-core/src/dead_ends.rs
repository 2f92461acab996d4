//! Remembers states below which there is no solution.

use std::hash::BuildHasher;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::parallel::par_visit_with;
use crate::recall::Recall;
use crate::visit::{solutions_with, visit_with};
use crate::{Keyed, LimitError, Limits, Reservation};

/// Like [`solutions`](crate::solutions), with a [`DeadEnds`] that lasts from each to the next.
pub fn solutions_keyed<S: Keyed>(
    search: S,
    limits: &Limits,
) -> impl Iterator<Item = Result<Vec<S::Choice>, LimitError>> {
    solutions_with(search, DeadEnds::new(limits), limits)
}

/// Visits a [`Keyed`] search without exploring any large dead end twice.
///
/// The table is a cache of at most half the memory budget. When it is full it forgets, which costs
/// time and never a solution. Use one table for one search only.
pub struct DeadEnds<K> {
    limits: Limits,
    /// Many small sets, so that threads seldom wait for each other.
    buckets: Vec<Mutex<Bucket<K>>>,
    /// Most nodes lie deeper than any recorded state, and need no lookup.
    levels_used: AtomicUsize,
    /// One bit for the hash of each recorded state, which answers most lookups without a lock.
    hashes_used: Vec<AtomicU64>,
}

impl<K> std::fmt::Debug for DeadEnds<K> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("DeadEnds").field("limits", &self.limits).finish_non_exhaustive()
    }
}

struct Bucket<K> {
    dead: FxHashSet<(usize, K)>,
    reserved: Option<Reservation>,
}

const BUCKETS: usize = 61;
const HASH_WORDS: usize = 4096;

impl<K: std::hash::Hash + Eq> DeadEnds<K> {
    /// An empty table, whose visits obey `limits`.
    pub fn new(limits: &Limits) -> Self {
        let bucket = |_| Mutex::new(Bucket { dead: FxHashSet::default(), reserved: None });
        Self {
            limits: limits.clone(),
            buckets: (0..BUCKETS).map(bucket).collect(),
            levels_used: AtomicUsize::new(0),
            hashes_used: (0..HASH_WORDS).map(|_| AtomicU64::new(0)).collect(),
        }
    }

    /// Like [`visit`](crate::visit()).
    ///
    /// # Errors
    /// If a limit of time or memory is reached, or the work is cancelled.
    pub fn visit<S: Keyed<Key = K>, B>(
        &self,
        search: &mut S,
        visitor: impl FnMut(&S, &[S::Choice]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        visit_with(search, self, &self.limits, visitor)
    }

    /// Like [`par_visit`](crate::par_visit). The threads share the table.
    ///
    /// # Errors
    /// If a limit of time or memory is reached, or the work is cancelled.
    pub fn par_visit<S, R: Send, B>(
        &self,
        search: &S,
        map: impl Fn(&S, &[S::Choice]) -> R + Sync,
        visitor: impl FnMut(R) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError>
    where
        S: Keyed<Key = K, Choice: Send + Sync> + Clone + Send + Sync,
        K: Send,
    {
        par_visit_with(search, self, &self.limits, map, visitor)
    }

    fn bucket(&self, state: &(usize, K)) -> MutexGuard<'_, Bucket<K>> {
        let index = FxBuildHasher.hash_one(state) as usize % BUCKETS;
        self.buckets[index].lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    fn hash_bit(&self, state: &(usize, K)) -> (&AtomicU64, u64) {
        let hash = FxBuildHasher.hash_one(state) as usize;
        (&self.hashes_used[hash / 64 % HASH_WORDS], 1 << (hash % 64))
    }

    #[inline]
    fn contains(&self, state: &(usize, K)) -> bool {
        let (word, bit) = self.hash_bit(state);
        word.load(Relaxed) & bit != 0 && self.bucket(state).dead.contains(state)
    }
}

impl<S: Keyed> Recall<S> for DeadEnds<S::Key> {
    const REMEMBERS: bool = true;

    #[inline]
    fn is_dead(&self, search: &S) -> bool {
        let level = search.level();
        level < self.levels_used.load(Relaxed) && self.contains(&(level, search.key()))
    }

    #[inline(never)]
    fn mark_dead(&self, search: &S) {
        let state = (search.level(), search.key());
        if state.0 >= self.levels_used.load(Relaxed) {
            self.levels_used.fetch_max(state.0 + 1, Relaxed);
        }
        // Tell the two quick filters, so that a lookup of this state goes on to its bucket.
        let (word, bit) = self.hash_bit(&state);
        word.fetch_or(bit, Relaxed);
        let mut bucket = self.bucket(&state);
        // A full bucket doubles if the budget allows, and otherwise forgets all that it holds.
        if bucket.dead.len() == bucket.dead.capacity() {
            let bytes = (2 * bucket.dead.len() + 4) * (search.key_bytes() + 16);
            let affordable = bytes <= self.limits.memory() / 2 / BUCKETS;
            match affordable.then(|| self.limits.reserve(bytes)) {
                Some(Ok(reserved)) => bucket.reserved = Some(reserved),
                _ => bucket.dead.clear(),
            }
        }
        bucket.dead.insert(state);
    }
}
