//! Permutations and combinations.

mod amounts;
mod item_file;
mod items;
pub mod lesson;
mod lines;
mod options;
mod readings;
mod remarks;
mod shape;
mod source;
mod stretch;
mod writing;

pub use amounts::Sums;
#[cfg(test)]
pub(crate) use amounts::TypedSums;
use std::marker::PhantomData;

use backtracking_core::{BigUint, LimitError, Limits, Random, Shard};
use combination::WithSum;
use items::{Listed, intern};
use itertools::Itertools;
use lesson::Briefing;
use options::{Filter, Input, Twist};
pub(super) use options::{Ordered, Unordered, Verb};
use permutation::Derangements;
use pictures::Scene;
use puzzle_input::{InputError, ThreeDigits};
pub use remarks::ErrorKind;
pub(crate) use remarks::{advice, reworded};
use selections::{Order, Selection, sizes};
use serde::Serialize;
use shape::Shape;
pub use source::{SHIELD, shield_negative_ranges};
use stretch::Selections;

use crate::answer::{NOTHING, Plain, counting};
use crate::explain::there_are;
use crate::options::{Cut, Sampling, outcome};
use crate::{Error, Host, Lesson, Result, Text, Watching};

/// What the verbs with a filter ask, in either command.
#[derive(Clone, Copy)]
enum Wanted<'a> {
    Count,
    List(&'a Cut, Shard),
    Sample(&'a Sampling),
    Explain(Watching),
}

/// How many results come before a given one.
#[derive(Serialize)]
struct Rank<'a> {
    rank: &'a str,
}

/// Some items that are read, and how to pick from them.
struct Job<'a> {
    listed: Listed,
    shape: Shape,
    /// What stands between the items of a result in text.
    separator: &'a str,
    limits: Limits,
}

impl<F: Filter> Verb<F> {
    pub(super) fn answer(&self, host: &mut dyn Host) -> Result {
        let (input, filter, wanted) = match self {
            Self::Count { input, filter } => (input, filter, Wanted::Count),
            Self::List { input, filter, cut, sharding } => {
                (input, filter, Wanted::List(cut, sharding.shard))
            }
            Self::Sample { input, filter, sampling } => (input, filter, Wanted::Sample(sampling)),
            Self::Explain { input, filter, explaining } => {
                (input, filter, Wanted::Explain(explaining.prepare(host)?))
            }
            Self::Rank { input, of } => {
                let job = input.read(F::Order::IS_ORDERED, None, host)?;
                let rank = job.rank::<F::Order>(of)?.to_string();
                return host.answer(&Plain(&rank, Rank { rank: &rank }));
            }
        };
        match filter.twist() {
            None => input.read(F::Order::IS_ORDERED, None, host)?.ranked::<F::Order>(wanted, host),
            Some(Twist::Derangements) => input.read(true, None, host)?.derangements(wanted, host),
            Some(Twist::Sum { sums, thousands }) => {
                let job = input.read(false, Some(thousands), host)?;
                let sums = Text::given("sum", "the sum", "").read(host, |_, as_written| {
                    let three_digits = ThreeDigits::said(thousands, as_written);
                    Ok((sums.read(job.listed.amounts.sign, three_digits)?, vec![]))
                })?;
                job.with_sum(sums, wanted, host)
            }
        }
    }
}

impl Input {
    /// With `amounts`, the items are numbers. It says whether the sign in `3.000` sets off thousands.
    fn read(&self, ordered: bool, amounts: Option<bool>, host: &mut dyn Host) -> Result<Job<'_>> {
        let sizes = self.k.clone().or(self.source.example.then_some(3..=3));
        if sizes.is_none() && self.repeat && !ordered {
            return Err(Error::in_argument("k", InputError::of(ErrorKind::RepeatWithoutSize)));
        }
        let listed = self.source.read(amounts, host)?;
        let values = listed.names.iter().map(String::as_str).collect_vec();
        // Otherwise an order has all the items, and a set any number.
        let sizes = sizes.unwrap_or(if ordered { values.len() } else { 0 }..=values.len());
        let shape = Shape { ordered, sizes, distinct: self.distinct, repeat: self.repeat };
        let places = *shape.sizes_among(values.len()).end();
        host.before_search(
            Scene::Picks { values: &values, places, ordered, repeat: self.repeat }.into(),
        )?;
        Ok(Job { listed, shape, separator: &self.sep, limits: host.limits() })
    }
}

impl Job<'_> {
    fn ranked<S: Selection>(&self, wanted: Wanted<'_>, host: &mut dyn Host) -> Result {
        let (limits, names) = (&self.limits, &self.listed.names);
        let (texts, numbered) = intern(names);
        let pool = self.shape.pool(numbered)?;
        let count = |limits: &Limits| sizes::count::<S>(&pool, limits);
        match wanted {
            Wanted::Count => host.answer(&counting(&count(limits)?)),
            Wanted::List(cut, shard) => {
                let (start, most) = cut.jump(shard, || count(limits))?;
                let (items, separator, order) = (&texts[..], self.separator, PhantomData::<S>);
                host.stretch(&Selections { items, separator, pool, order, start, most })
            }
            Wanted::Sample(sampling) => self.give_samples(sampling, host, |random| {
                let drawn = sizes::sample::<S, _>(&pool, random, limits)?;
                Ok(drawn.map(|drawn| drawn.iter().map(|&item| texts[item as usize]).collect()))
            }),
            Wanted::Explain(watching) => {
                let named = self.shape.pool(names.iter().map(String::as_str))?;
                let lesson = self.lesson(named.values(), count).with_copies(named.copies());
                lesson.explain(&selections::steps::<S>(&named), watching, host)
            }
        }
    }

    fn derangements(&self, wanted: Wanted<'_>, host: &mut dyn Host) -> Result {
        let limits = &self.limits;
        let pool = self.shape.pool(self.listed.names.iter().map(String::as_str))?;
        let list = Derangements::new(&pool);
        match wanted {
            Wanted::Count => host.answer(&counting(&list.count(limits)?)),
            Wanted::List(cut, shard) => {
                let mut countdown = cut.countdown();
                let offer = |result: &[_]| countdown.offer(|| self.give(result, host));
                outcome(list.visit(shard, limits, offer)?)
            }
            Wanted::Sample(sampling) => {
                self.give_samples(sampling, host, |random| list.sample(random, limits))
            }
            Wanted::Explain(watching) => self
                .lesson(pool.values(), |limits| list.count(limits))
                .with_copies(pool.copies())
                .with_twist(true, Briefing::Derangements)
                .explain(&list.steps(), watching, host),
        }
    }

    fn with_sum(&self, sums: Sums, wanted: Wanted<'_>, host: &mut dyn Host) -> Result {
        let limits = &self.limits;
        let (amounts, range) = amounts::in_one_unit(&self.listed, sums)?;
        let pool = self.shape.pool(amounts)?;
        let list = WithSum::new(&pool, pool.values().iter().map(|it| it.units).collect(), range);
        match wanted {
            Wanted::Count => host.answer(&counting(&list.count(limits)?)),
            Wanted::List(cut, shard) => {
                let mut countdown = cut.countdown();
                outcome(list.visit(shard, limits, |result| {
                    countdown.offer(|| self.give(&amounts::texts(result), host))
                })?)
            }
            Wanted::Sample(sampling) => {
                let mut countdown = sampling.countdown();
                outcome(list.samples(&mut sampling.seed.random(host), limits, |result| {
                    countdown.offer(|| self.give(&amounts::texts(&result), host))
                })?)?;
                if countdown.saw_none() { host.answer(&NOTHING) } else { Ok(()) }
            }
            Wanted::Explain(watching) => self
                .lesson(&amounts::texts(pool.values()), |limits| list.count(limits))
                .with_copies(pool.copies())
                .with_twist(true, Briefing::Sum(sums))
                .explain(&list.steps(), watching, host),
        }
    }

    fn give_samples<'t>(
        &self,
        sampling: &Sampling,
        host: &mut dyn Host,
        draw: impl Fn(&mut Random) -> Result<Option<Vec<&'t str>>, LimitError>,
    ) -> Result {
        let mut random = sampling.seed.random(host);
        for _ in 0..sampling.amount {
            self.limits.check()?;
            let Some(result) = draw(&mut random)? else { return host.answer(&NOTHING) };
            self.give(&result, host)?;
        }
        Ok(())
    }

    fn give(&self, items: &[&str], host: &mut dyn Host) -> Result {
        host.answer(&Plain(items.join(self.separator), items))
    }

    /// The lesson of a search among some `values`.
    fn lesson<'a>(
        &self,
        values: &'a [&'a str],
        count: impl Fn(&Limits) -> Result<BigUint, LimitError> + 'a,
    ) -> Lesson<'a> {
        let (Shape { ordered, repeat, .. }, items) = (&self.shape, self.listed.names.len());
        lesson::picks(values, items, self.shape.sizes_among(items), *ordered, *repeat)
            .answered_by(move |limits| Ok(there_are(count(limits)?, "result")))
    }

    /// The lowest rank of any way to read `result` as a list of the items.
    fn rank<S: Selection>(&self, result: &str) -> Result<BigUint> {
        let (texts, numbered) = intern(&self.listed.names);
        let pool = self.shape.pool(numbered)?;
        // After the exact form, the ways in which people type a list.
        let spaced = result.split_whitespace().join(" ");
        let forms = [
            (result, self.separator),
            (&spaced, " "),
            (&spaced, ", "),
            (result, ","),
            (result, ""),
        ];
        for (text, separator) in forms {
            let readings = readings::readings(text, separator, &texts, self.shape.sizes.clone())?;
            let ranks: Vec<_> = readings
                .iter()
                .map(|it| sizes::rank::<S, _>(&pool, it, &self.limits))
                .try_collect()?;
            if let Some(first) = ranks.into_iter().flatten().min() {
                return Ok(first);
            }
        }
        Err(Error::of(ErrorKind::NotAResult { result: result.to_owned() }))
    }
}
