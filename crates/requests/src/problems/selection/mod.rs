//! Requests about permutations and combinations.

mod amounts;
mod item_file;
mod items;
mod readings;
mod shape;

use std::ops::RangeInclusive;

use amounts::Amount;
pub use amounts::{Sums, TypedSums};
use backtracking_core::selection::Selection;
use backtracking_core::{BigUint, LimitError, Limits, Random, Steps};
use combination::Combinations;
pub use items::Items;
use items::{Listed, intern};
use itertools::Itertools;
use permutation::Permutations;
use pictures::Scene;
use puzzle_input::ThreeDigits;
use readings::readings;
use shape::Shape;

use crate::listing::outcome;
use crate::{
    Answer, Cut, ErrorKind, Finding, Lesson, Listener, Reading, Result, Rule, Sampling, Selections,
    Text, Watching,
};

/// Some items, how to pick from them, and what is wanted.
#[derive(Debug)]
pub struct Request {
    /// What there is to pick from.
    pub items: Items,
    /// Which picks are results.
    pub family: Family,
    /// How many items a result may have. Otherwise an order has all, and a set any number.
    pub sizes: Option<RangeInclusive<usize>>,
    /// Whether equal items are one value.
    pub distinct: bool,
    /// Whether an item may be taken any number of times.
    pub repeat: bool,
    /// Whether an amount such as `1.500` or `1,500` is fifteen hundred.
    pub thousands: bool,
    /// What stands between the items of a result in text.
    pub separator: String,
    /// What is wanted.
    pub verb: Verb,
}

/// Which picks are results. Only the first two families have ranks.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Family {
    /// Every order.
    Permutations,
    /// Every set.
    Combinations,
    /// The orders in which no place keeps the value that the input has there.
    Derangements,
    /// The sets of numbers that have one of these sums.
    WithSum(TypedSums),
}

/// What can be asked of some items.
#[derive(Debug)]
pub enum Verb {
    /// The number of results.
    Count,
    /// The results.
    List(Cut),
    /// Random results.
    Sample(Sampling),
    /// How many results come before this one, as text gives it.
    Rank(String),
    /// Some steps of the plain search.
    Explain(Watching),
    /// Nothing but how the input was read.
    Read,
}

/// A request whose items are read.
struct Job<'a> {
    request: &'a Request,
    items: &'a [String],
    shape: Shape,
    /// What the search does besides picking.
    twist: Option<Rule>,
    limits: &'a Limits,
}

impl Request {
    pub(super) fn answer(&self, limits: &Limits, listener: &mut dyn Listener) -> Result {
        let has_sums = matches!(self.family, Family::WithSum(_));
        let listed = self.items.read(has_sums.then_some(self.thousands), listener)?;
        let items = &listed.names;
        listener.before_search(items.len())?;
        let ordered = matches!(self.family, Family::Permutations | Family::Derangements);
        let shortest = if ordered { items.len() } else { 0 };
        let shape = Shape {
            ordered,
            sizes: self.sizes.clone().unwrap_or(shortest..=items.len()),
            distinct: self.distinct,
            repeat: self.repeat,
        };
        let job = Job { request: self, items, shape, twist: None, limits };
        match &self.family {
            Family::Permutations | Family::Combinations => job.ranked(listener),
            Family::Derangements => {
                Job { twist: Some(Rule::Derangements), ..job }.derangements(listener)
            }
            Family::WithSum(typed) => {
                let sums = Text::new("the sum", "").read(listener, |_, as_written| {
                    let three_digits = ThreeDigits::said(self.thousands, as_written);
                    Ok((typed.read(listed.amounts.sign, three_digits)?, vec![]))
                })?;
                Job { twist: Some(Rule::Sum(sums)), ..job }.with_sum(&listed, sums, listener)
            }
        }
    }
}

impl Job<'_> {
    fn ranked(&self, listener: &mut dyn Listener) -> Result {
        let limits = self.limits;
        let (texts, numbered) = intern(self.items);
        let list = self.shape.list(numbered)?;
        match &self.request.verb {
            Verb::Count => listener.answer(Answer::Count(list.count(limits)?), limits),
            Verb::List(cut) => {
                let (start, most) = cut.jump(|| list.count(limits))?;
                let separator = &self.request.separator;
                let stretch = Selections { items: &texts, separator, list, start, most };
                listener.answer(Answer::Selections(stretch), limits)
            }
            Verb::Sample(sampling) => self.give_samples(*sampling, listener, |random| {
                let drawn = list.sample(random, limits)?;
                Ok(drawn.map(|drawn| drawn.iter().map(|&item| texts[item as usize]).collect()))
            }),
            Verb::Rank(result) => {
                let rank = self.rank(result, &texts, |reading| Ok(list.rank(reading, limits)?))?;
                listener.answer(Answer::Rank(rank), limits)
            }
            Verb::Explain(_) | Verb::Read => {
                let named = self.shape.list(self.items)?;
                let values = if self.shape.distinct {
                    texts
                } else {
                    self.items.iter().map(String::as_str).collect()
                };
                self.show(&values, &named.steps(), |limits| named.count(limits), listener)
            }
        }
    }

    fn derangements(&self, listener: &mut dyn Listener) -> Result {
        let limits = self.limits;
        let all: Permutations<_> = self.shape.select(self.items.iter().map(String::as_str))?;
        let list = all.derangements();
        match &self.request.verb {
            Verb::Count => listener.answer(Answer::Count(list.count(limits)?), limits),
            Verb::List(cut) => {
                let mut countdown = cut.countdown();
                outcome(list.visit(cut.shard, limits, |result| {
                    countdown.offer(|| self.give(result, listener))
                })?)
            }
            Verb::Explain(_) | Verb::Read => {
                self.show(all.pool().values(), &list.steps(), |limits| list.count(limits), listener)
            }
            Verb::Sample(sampling) => {
                self.give_samples(*sampling, listener, |random| list.sample(random, limits))
            }
            Verb::Rank(_) => Err(ErrorKind::NoRanks.into()),
        }
    }

    fn with_sum(&self, listed: &Listed, sums: Sums, listener: &mut dyn Listener) -> Result {
        let limits = self.limits;
        let (amounts, sums) = amounts::in_one_unit(listed, sums)?;
        let all: Combinations<_> = self.shape.select(amounts.iter().copied())?;
        let list = all.with_sum_in(sums, |amount| amount.units);
        let mut give = |result: &[Amount<'_>]| {
            self.give(&result.iter().map(|amount| amount.text).collect_vec(), listener)
        };
        match &self.request.verb {
            Verb::Count => listener.answer(Answer::Count(list.count(limits)?), limits),
            Verb::List(cut) => {
                let mut countdown = cut.countdown();
                outcome(list.visit(cut.shard, limits, |result| countdown.offer(|| give(result)))?)
            }
            Verb::Sample(sampling) => {
                let mut countdown = sampling.countdown();
                let offer = |result: Vec<_>| countdown.offer(|| give(&result));
                outcome(list.samples(&mut sampling.random(), limits, offer)?)?;
                if countdown.saw_none() { listener.answer(Answer::None, limits) } else { Ok(()) }
            }
            Verb::Explain(_) | Verb::Read => {
                let values = all.pool().values().iter().map(|amount| amount.text).collect_vec();
                self.show(&values, &list.steps(), |limits| list.count(limits), listener)
            }
            Verb::Rank(_) => Err(ErrorKind::NoRanks.into()),
        }
    }

    fn give_samples<'t>(
        &self,
        sampling: Sampling,
        listener: &mut dyn Listener,
        draw: impl Fn(&mut Random) -> Result<Option<Vec<&'t str>>, LimitError>,
    ) -> Result {
        let mut random = sampling.random();
        for _ in 0..sampling.amount {
            self.limits.check()?;
            match draw(&mut random)? {
                Some(result) => self.give(&result, listener)?,
                None => return listener.answer(Answer::None, self.limits),
            }
        }
        Ok(())
    }

    fn give(&self, items: &[&str], listener: &mut dyn Listener) -> Result {
        let separator = &self.request.separator;
        listener.answer(Answer::Selection { items, separator }, self.limits)
    }

    /// Explains the search or, if no steps are wanted, gives only its scene.
    fn show(
        &self,
        values: &[&str],
        steps: &Steps<'_>,
        count: impl Fn(&Limits) -> Result<BigUint, LimitError>,
        listener: &mut dyn Listener,
    ) -> Result {
        let Shape { ordered, repeat, .. } = self.shape;
        let items = self.items.len();
        let (fewest, mut most) = self.shape.sizes.clone().into_inner();
        if !repeat {
            most = most.min(items).max(fewest);
        }
        let Verb::Explain(watching) = self.request.verb else {
            let scene = Scene::Picks { values, places: most, ordered, repeat };
            return listener.answer(Answer::Reading(Reading { scene, cover: None }), self.limits);
        };
        let lesson = Lesson::selection(values, items, fewest..=most, ordered, repeat)
            .answered_by(|limits| Ok(Finding::Count(count(limits)?, "result")));
        let lesson = match &self.twist {
            Some(rule) => lesson.with_twist(true, rule.clone()),
            None => lesson,
        };
        lesson.explain(steps, watching, self.limits, listener)
    }

    /// The lowest rank of any way to read `result` as a list of `texts`.
    fn rank(
        &self,
        result: &str,
        texts: &[&str],
        rank_of: impl Fn(&[u32]) -> Result<Option<BigUint>>,
    ) -> Result<BigUint> {
        // After the exact form, the ways in which people type a list.
        let spaced = result.split_whitespace().join(" ");
        let exact = (result, self.request.separator.as_str());
        let forms = [exact, (&spaced, " "), (&spaced, ", "), (result, ","), (result, "")];
        for (text, separator) in forms {
            let readings = readings(text, separator, texts, self.shape.sizes.clone())?;
            let ranks: Vec<_> = readings.iter().map(|reading| rank_of(reading)).try_collect()?;
            if let Some(first) = ranks.into_iter().flatten().min() {
                return Ok(first);
            }
        }
        Err(ErrorKind::NotAResult { result: result.to_owned() }.into())
    }
}
