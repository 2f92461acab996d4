//! Sees at once whether a prefix can grow into a derangement, so that no branch dies late.
//!
//! The free places that refuse a class need as many unused items from outside it. So a class's
//! *load*, its unused items plus the free places that refuse it, must not exceed the number of all
//! unused items. A place refuses only one class, so that is all that can go wrong.
//!
//! For `a b c`, every class starts with a load of 2, against 3 unused items. After `b a`, the load
//! of `c` is still 2, but only 1 item is unused: `c` would have to stay where it was.
//!
//! Loads never rise on the way down, so a test looks only at the classes whose first load is too much.

use std::cmp::Reverse;

use itertools::Itertools;
use selections::{Pool, Supply};

use super::classes::Classes;

#[derive(Clone)]
pub(crate) struct Lookahead<'a> {
    classes: &'a Classes,
    items: usize,
    repeats: bool,
    /// The load of each class, after the picks in `placed`.
    loads: Vec<usize>,
    /// Each class with its load at the root, the heaviest first.
    heaviest: Vec<(usize, usize)>,
    /// The class in each place of the prefix that was tested last.
    placed: Vec<usize>,
}

impl<'a> Lookahead<'a> {
    /// For results of `size` items.
    pub(crate) fn new<T: Clone>(pool: &Pool<T>, classes: &'a Classes, size: usize) -> Self {
        let loads =
            classes.sizes(size).iter().map(|class| class.items + class.places).collect_vec();
        let mut heaviest = loads.iter().copied().enumerate().collect_vec();
        heaviest.sort_by_key(|&(_, load)| Reverse(load));
        let repeats = pool.supply() == Supply::Unlimited;
        Self { classes, items: pool.items().len(), repeats, loads, heaviest, placed: Vec::new() }
    }

    /// Whether the later places can be filled, once `place` holds an item of `class`.
    /// The earlier places must hold what the latest calls for them said.
    #[inline]
    pub(crate) fn can_finish_after(&mut self, place: usize, class: usize) -> bool {
        // With repetition, a pick takes nothing away from the later places.
        if self.repeats {
            return true;
        }
        // The search has backed up to `place` since the previous call, so take those picks back.
        let refused_at = &self.classes.refused_at;
        for (undone, class) in (place..).zip(self.placed.drain(place..)) {
            self.loads[class] += 1;
            self.loads[refused_at[undone]] += 1;
        }
        // The new pick uses up one item of its class, and one place that refuses another class.
        self.placed.push(class);
        self.loads[class] -= 1;
        self.loads[refused_at[place]] -= 1;

        let unused = self.items - self.placed.len();
        let mut suspects = self.heaviest.iter().take_while(|&&(_, at_root)| at_root > unused);
        suspects.all(|&(class, _)| self.loads[class] <= unused)
    }
}
