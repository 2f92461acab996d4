//! A stretch of permutations or combinations.

use std::marker::PhantomData;
use std::ops::ControlFlow;

use backtracking_core::{BigUint, LimitError, Limits};
use selections::{Pool, Selection, Supply, visit_from};

/// Some consecutive results of a list with ranks.
pub(super) struct Selections<'a, S> {
    /// The different items. A result is a list of indices into these.
    pub(super) items: &'a [&'a str],
    /// What stands between items in text.
    pub(super) separator: &'a str,
    pub(super) pool: Pool<u32>,
    pub(super) order: PhantomData<S>,
    /// How many results come before the first.
    pub(super) start: BigUint,
    pub(super) most: u64,
}

impl<S: Selection> Selections<'_, S> {
    /// The items, if the list is every order of them all.
    pub(super) fn all_orders_of(&self) -> Option<&[u32]> {
        let pool = &self.pool;
        let takes_all = pool.sizes() == (pool.items().len()..=pool.items().len());
        (S::IS_ORDERED && pool.supply() == Supply::Once && takes_all).then(|| pool.items())
    }

    /// Calls `visitor` with each result, until it breaks. It also learns how many leading places
    /// are sure to be as in its previous call.
    #[inline]
    pub(super) fn visit<B>(
        &self,
        limits: &Limits,
        mut visitor: impl FnMut(&[u32], usize) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let mut left = self.most;
        let flow = visit_from::<S, _, _>(
            &self.pool,
            &self.start,
            limits,
            #[inline(always)]
            |result, unchanged| {
                let Some(fewer) = left.checked_sub(1) else { return ControlFlow::Break(None) };
                left = fewer;
                visitor(result, unchanged).map_break(Some)
            },
        )?;
        Ok(flow.break_value().flatten().map_or(ControlFlow::Continue(()), ControlFlow::Break))
    }
}
