//! Results that leave nothing where it was: a pruned search.

use std::cmp::Reverse;
use std::fmt::Display;
use std::hash::Hash;
use std::ops::ControlFlow;

use backtracking_core::selection::{Picks, Pool, Pruned, Supply};
use backtracking_core::{BigUint, LimitError, Limits, Shard, Share, Trace};
use itertools::Itertools;

use crate::fast::derangement_count;
use crate::search::Arranging;

/// The permutations that have, at no place, the value that the input has there.
#[derive(Debug, Clone)]
pub struct Derangements<'a, T> {
    pool: &'a Pool<T>,
    /// Equal values form a class. This is the class of each value index.
    class_of: Vec<usize>,
    /// The class that each place refuses. With repetition, places past the input refuse none.
    refused: Vec<usize>,
    classes: Vec<Class>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Class {
    /// The items in the class or, with repetition, its value indices.
    pub(crate) items: usize,
    /// The places that refuse it.
    pub(crate) places: usize,
}

impl<'a, T: Copy + Eq + Hash> Derangements<'a, T> {
    pub(crate) fn new(pool: &'a Pool<T>) -> Self {
        let by_value = pool.indices_by_value();
        let class = |value| by_value[value][0];
        let class_of = pool.values().iter().map(class).collect_vec();
        let refused = pool.items().iter().take(pool.length()).map(class).collect_vec();
        let mut classes = vec![Class { items: 0, places: 0 }; class_of.len()];
        for (&class, &copies) in class_of.iter().zip(pool.copies()) {
            classes[class].items += if pool.supply() == Supply::Unlimited { 1 } else { copies };
        }
        refused.iter().for_each(|&class| classes[class].places += 1);
        Self { pool, class_of, refused, classes }
    }

    /// The number of results, by inclusion and exclusion.
    pub fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        derangement_count::count(self.pool, &self.classes, limits)
    }

    /// Calls `visitor` with each result of `shard`, until it breaks.
    pub fn visit<B>(
        &self,
        shard: Shard,
        limits: &Limits,
        mut visitor: impl FnMut(&[T]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let mut share = Share::new(self.search(), shard, limits)?;
        backtracking_core::visit(&mut share, limits, |found, _| {
            visitor(found.state().state().prefix())
        })
    }

    /// Like [`Permutations::explain`](crate::Permutations::explain).
    pub fn explain(&self, most_steps: usize, limits: &Limits) -> Result<Trace, LimitError>
    where
        T: Display,
    {
        backtracking_core::trace(&mut self.search(), most_steps, limits)
    }

    /// Besides the rule itself, the test looks ahead, so that no branch dies late: the places that
    /// refuse a class need as many unused items from outside it. That is all that can go wrong.
    fn search(&self) -> Pruned<Arranging<'a, T>, impl FnMut(&Arranging<'a, T>) -> bool + Clone> {
        let initial = |class: usize| self.classes[class].items + self.classes[class].places;
        let mut load = (0..self.classes.len()).map(initial).collect_vec();
        let heaviest = (0..load.len()).sorted_by_key(|&class| Reverse(load[class])).collect_vec();
        let mut placed: Vec<usize> = Vec::new();
        let test = move |state: &Arranging<'a, T>| {
            let place = state.indices().len() - 1;
            let class = self.class_of[state.indices()[place]];
            if self.refused.get(place) == Some(&class) {
                return false;
            }
            if self.pool.supply() == Supply::Unlimited {
                return true;
            }
            for (undone, class) in (place..).zip(placed.drain(place..)) {
                load[class] += 1;
                load[self.refused[undone]] += 1;
            }
            placed.push(class);
            load[class] -= 1;
            load[self.refused[place]] -= 1;
            let unused = self.pool.items().len() - placed.len();
            let mut suspects = heaviest.iter().take_while(|&&class| initial(class) > unused);
            suspects.all(|&class| load[class] <= unused)
        };
        Pruned::new(Arranging::new(self.pool), test, "keeps an item in its old place, now or later")
    }
}
