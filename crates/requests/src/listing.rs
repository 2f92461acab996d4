//! Which results of a list are wanted, and a visitor that obeys.

use std::ops::ControlFlow;

use backtracking_core::{BigUint, LimitError, Random, Shard};

use crate::Result;

/// Why a visit ended early: with `Ok` because it had enough.
pub(crate) type Flow = ControlFlow<Result>;

pub(crate) fn outcome(flow: Flow) -> Result {
    flow.break_value().unwrap_or(Ok(()))
}

/// No machine lives to walk through more results than this holds.
fn saturated(number: &BigUint) -> u64 {
    number.try_into().unwrap_or(u64::MAX)
}

/// A stretch of a list. The default is all of it.
#[derive(Debug, Clone)]
pub struct Cut {
    /// The share of the list. The stretch lies within it.
    pub shard: Shard,
    /// How many results to leave out first.
    pub skip: BigUint,
    /// The most results after those.
    pub limit: Option<BigUint>,
}

impl Default for Cut {
    fn default() -> Self {
        Self { shard: Shard::WHOLE, skip: BigUint::ZERO, limit: None }
    }
}

impl Cut {
    fn most(&self) -> u64 {
        self.limit.as_ref().map_or(u64::MAX, saturated)
    }

    /// For a list with ranks: the first rank that is wanted, and how many at most.
    pub(crate) fn jump(
        &self,
        count: impl FnOnce() -> Result<BigUint, LimitError>,
    ) -> Result<(BigUint, u64)> {
        // The whole list needs no count, which can take longer than its first results.
        if self.shard == Shard::WHOLE {
            return Ok((self.skip.clone(), self.most()));
        }
        let ranks = self.shard.ranks(&count()?);
        let start = (ranks.start + &self.skip).min(ranks.end.clone());
        let most = saturated(&(ranks.end - &start)).min(self.most());
        Ok((start, most))
    }

    /// For a list without ranks.
    pub(crate) fn countdown(&self) -> Countdown {
        Countdown { to_skip: saturated(&self.skip), to_give: self.most(), seen: false }
    }
}

/// Independent, uniformly random results.
#[derive(Debug, Clone, Copy)]
pub struct Sampling {
    /// How many.
    pub amount: u64,
    /// The same seed gives the same results.
    pub seed: u64,
}

impl Sampling {
    pub(crate) fn random(self) -> Random {
        Random::new(self.seed)
    }

    pub(crate) fn countdown(self) -> Countdown {
        Countdown { to_skip: 0, to_give: self.amount, seen: false }
    }
}

/// Passes over some results, gives some, and then breaks.
pub(crate) struct Countdown {
    to_skip: u64,
    to_give: u64,
    seen: bool,
}

impl Countdown {
    /// Calls `give` if the next result is wanted.
    #[inline]
    pub(crate) fn offer(&mut self, give: impl FnOnce() -> Result) -> Flow {
        self.seen = true;
        if self.to_give > 0 {
            if self.to_skip > 0 {
                self.to_skip -= 1;
            } else if let Err(error) = give() {
                return ControlFlow::Break(Err(error));
            } else {
                self.to_give -= 1;
            }
        }
        if self.to_give == 0 { ControlFlow::Break(Ok(())) } else { ControlFlow::Continue(()) }
    }

    pub(crate) fn saw_none(&self) -> bool {
        !self.seen
    }
}
