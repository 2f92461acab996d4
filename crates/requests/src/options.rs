//! The options that the verbs of several problems share, and a visitor that obeys them.

use std::ops::ControlFlow;
use std::path::PathBuf;

use backtracking_core::{BigUint, LimitError, Random, Shard};
use clap::Args;

use crate::values::{big_number, shard};
use crate::{Host, Result};

/// The end of a command's help, with these command lines.
pub fn examples(lines: &[&str]) -> String {
    lines.iter().fold("Examples:".to_owned(), |text, line| format!("{text}\n  backtrack {line}"))
}

/// The options that every verb takes, wherever it runs.
#[derive(Args, Clone, Copy, Default)]
#[group(skip)]
pub struct Common {
    /// Print one JSON value a line
    #[arg(long, global = true)]
    pub json: bool,
    /// Take the input literally, by its plain format, where it would be refused as unclear
    #[arg(long, global = true)]
    pub as_written: bool,
}

#[derive(Args)]
pub struct Sharding {
    /// Do share I of N. The shares' lists, joined, are the whole list
    #[arg(long, value_name = "I/N", value_parser = shard, default_value = "1/1", hide_default_value = true)]
    pub(crate) shard: Shard,
}

#[derive(Args)]
pub struct Cut {
    /// Leave out the first N results
    #[arg(long, value_name = "N", value_parser = big_number, default_value = "0", hide_default_value = true)]
    skip: BigUint,
    /// Print at most N results
    #[arg(long, value_name = "N", value_parser = big_number)]
    limit: Option<BigUint>,
}

/// No machine lives to walk through more results than this holds.
fn saturated(number: &BigUint) -> u64 {
    number.try_into().unwrap_or(u64::MAX)
}

impl Cut {
    fn most(&self) -> u64 {
        self.limit.as_ref().map_or(u64::MAX, saturated)
    }

    /// For a list with ranks: the first rank that is wanted of a share, and how many at most.
    pub(crate) fn jump(
        &self,
        shard: Shard,
        count: impl FnOnce() -> Result<BigUint, LimitError>,
    ) -> Result<(BigUint, u64)> {
        // The whole list needs no count, which can take longer than its first results.
        if shard == Shard::WHOLE {
            return Ok((self.skip.clone(), self.most()));
        }
        let ranks = shard.ranks(&count()?);
        let start = (ranks.start + &self.skip).min(ranks.end.clone());
        let most = saturated(&(ranks.end - &start)).min(self.most());
        Ok((start, most))
    }

    /// For a list without ranks.
    pub(crate) fn countdown(&self) -> Countdown {
        Countdown { to_skip: saturated(&self.skip), to_give: self.most(), seen: false }
    }
}

#[derive(Args)]
pub struct Sampling {
    /// How many results to draw
    #[arg(short = 'n', value_name = "M", default_value_t = 1)]
    pub(crate) amount: u64,
    #[command(flatten)]
    pub(crate) seed: Seed,
}

impl Sampling {
    pub(crate) fn countdown(&self) -> Countdown {
        Countdown { to_skip: 0, to_give: self.amount, seen: false }
    }
}

/// The option that makes a random run repeatable.
#[derive(Args)]
pub struct Seed {
    /// The seed, for a repeatable run [default: a new one, named on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Seed {
    /// The one that was given, or else a new one.
    pub fn get(&self, host: &dyn Host) -> u64 {
        self.seed.unwrap_or_else(|| host.new_seed())
    }

    pub(crate) fn random(&self, host: &dyn Host) -> Random {
        Random::new(self.get(host))
    }
}

#[derive(Args)]
pub struct Drawing {
    /// Also draw the result, or the first of several, to an SVG file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl Drawing {
    /// This comes before any input is read, so that none is one which the picture would replace.
    pub(crate) fn prepare(&self, host: &mut dyn Host) -> Result {
        self.svg.as_deref().map_or(Ok(()), |path| host.draw_to(path))
    }
}

/// Why a visit ended early: with `Ok` because it had enough.
pub(crate) type Flow = ControlFlow<Result>;

pub(crate) fn outcome(flow: Flow) -> Result {
    flow.break_value().unwrap_or(Ok(()))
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
