//! The options of `list` and `sample`, and visitors that obey them.

use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;

use backtracking_core::{BigUint, LimitError, Random, Shard};
use clap::Args;

use crate::arguments::{big_number, shard};
use crate::context::Context;
use crate::error::Result;

/// Why a visit ended early: with `Ok` because it had enough.
pub(crate) type Flow = ControlFlow<Result>;

pub(crate) fn outcome(flow: Flow) -> Result {
    flow.break_value().unwrap_or(Ok(()))
}

/// No machine lives to walk through more results than this holds.
fn saturated(number: &BigUint) -> u64 {
    number.try_into().unwrap_or(u64::MAX)
}

#[derive(Args)]
pub(crate) struct Cut {
    /// Leave out the first N results
    #[arg(long, value_name = "N", value_parser = big_number, default_value = "0", hide_default_value = true)]
    skip: BigUint,
    /// Print at most N results
    #[arg(long, value_name = "N", value_parser = big_number)]
    limit: Option<BigUint>,
}

#[derive(Args)]
pub(crate) struct Sharding {
    /// Do share I of N. The shares' lists, joined, are the whole list
    #[arg(long, value_name = "I/N", value_parser = shard, default_value = "1/1", hide_default_value = true)]
    pub(crate) shard: Shard,
}

impl Cut {
    pub(crate) fn most(&self) -> u64 {
        self.limit.as_ref().map_or(u64::MAX, saturated)
    }

    /// For a list with ranks: the first rank to print, and how many at most. The cut is within the shard.
    pub(crate) fn jump(
        &self,
        shard: Shard,
        count: impl FnOnce() -> std::result::Result<BigUint, LimitError>,
    ) -> Result<(BigUint, u64)> {
        if shard == Shard::WHOLE {
            return Ok((self.skip.clone(), self.most()));
        }
        let ranks = shard.ranks(&count()?);
        let start = (ranks.start + &self.skip).min(ranks.end.clone());
        let most = saturated(&(ranks.end - &start)).min(self.most());
        Ok((start, most))
    }

    /// For a list without ranks.
    pub(crate) fn walk(&self) -> Countdown {
        Countdown { to_skip: saturated(&self.skip), to_print: self.most(), seen: false }
    }
}

/// Passes over some results, prints some, and then breaks.
pub(crate) struct Countdown {
    to_skip: u64,
    to_print: u64,
    seen: bool,
}

impl Countdown {
    pub(crate) fn of(to_print: u64) -> Self {
        Self { to_skip: 0, to_print, seen: false }
    }

    #[inline]
    pub(crate) fn offer(&mut self, print: impl FnOnce() -> Result) -> Flow {
        self.seen = true;
        if self.to_print > 0 {
            if self.to_skip > 0 {
                self.to_skip -= 1;
            } else if let Err(error) = print() {
                return ControlFlow::Break(Err(error));
            } else {
                self.to_print -= 1;
            }
        }
        if self.to_print == 0 { ControlFlow::Break(Ok(())) } else { ControlFlow::Continue(()) }
    }

    pub(crate) fn saw_none(&self) -> bool {
        !self.seen
    }
}

#[derive(Args)]
pub(crate) struct Sampling {
    /// How many results to draw
    #[arg(short = 'n', value_name = "M", default_value_t = 1)]
    pub(crate) amount: u64,
    #[command(flatten)]
    seed: Seed,
}

impl Sampling {
    pub(crate) fn random(&self, context: &Context) -> Random {
        Random::new(self.seed.get(context))
    }
}

#[derive(Args)]
pub(crate) struct Seed {
    /// The seed, for a repeatable run [default: a new one, named on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Seed {
    pub(crate) fn get(&self, context: &Context) -> u64 {
        self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) % 1_000_000_000;
            context.note(&format!("using --seed {seed}"));
            seed
        })
    }
}
