//! Requests about permutations and combinations.

mod items;
mod readings;
mod shape;

use backtracking_core::{BigUint, Limits, Trace};
use combination::Combinations;
pub use items::Items;
use items::intern;
use itertools::Itertools;
use permutation::Permutations;
use pictures::Scene;
use readings::readings;
use shape::Shape;

use crate::listing::outcome;
use crate::{
    Answer, Cut, ErrorKind, Explanation, Listener, Note, Result, Sampling, Selections, Task,
};

/// Some items, how to pick from them, and what is wanted.
#[derive(Debug)]
pub struct Request {
    /// What there is to pick from.
    pub items: Items,
    /// Which picks are results.
    pub family: Family,
    /// The items in a result, or else all of them.
    pub k: Option<usize>,
    /// Whether equal items are one value.
    pub distinct: bool,
    /// Whether an item may be taken any number of times.
    pub repeat: bool,
    /// What stands between the items of a result in text.
    pub separator: String,
    /// What is wanted.
    pub verb: Verb,
}

/// Which picks are results. Only the first two families have ranks and samples.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Family {
    /// Every order.
    Permutations,
    /// Every set.
    Combinations,
    /// The orders in which no place keeps the value that the input has there.
    Derangements,
    /// The sets of integers with this sum.
    WithSum(i128),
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
    /// At most this many steps of the plain search.
    Explain(usize),
}

/// A request whose items are read.
struct Job<'a> {
    request: &'a Request,
    items: Vec<String>,
    shape: Shape,
    limits: &'a Limits,
}

impl Request {
    pub(super) fn answer(&self, limits: &Limits, listener: &mut dyn Listener) -> Result {
        let items = self.items.read()?;
        match &items[..] {
            [] => listener.note(Note::NoItems),
            [only] if only.len() > 1 && only.contains(',') => {
                listener.note(Note::CommasInItem(only.clone()));
            }
            _ => {}
        }
        listener.before_search(items.len())?;
        let shape = Shape {
            ordered: matches!(self.family, Family::Permutations | Family::Derangements),
            k: self.k.unwrap_or(items.len()),
            distinct: self.distinct,
            repeat: self.repeat,
        };
        let job = Job { request: self, items, shape, limits };
        match self.family {
            Family::Permutations | Family::Combinations => job.ranked(listener),
            Family::Derangements => job.derangements(listener),
            Family::WithSum(sum) => job.with_sum(sum, listener),
        }
    }
}

impl Job<'_> {
    fn ranked(&self, listener: &mut dyn Listener) -> Result {
        let limits = self.limits;
        let (texts, numbered) = intern(&self.items);
        let list = self.shape.list(numbered)?;
        match &self.request.verb {
            Verb::Count => listener.answer(Answer::Count(list.count(limits)?), limits),
            Verb::List(cut) => {
                let (start, most) = cut.jump(|| list.count(limits))?;
                let separator = &self.request.separator;
                let stretch = Selections { items: &texts, separator, list, start, most };
                listener.answer(Answer::Selections(stretch), limits)
            }
            Verb::Sample(sampling) => {
                let mut random = sampling.random();
                for _ in 0..sampling.amount {
                    limits.check()?;
                    let Some(result) = list.sample(&mut random, limits)? else {
                        return listener.answer(Answer::None, limits);
                    };
                    let result = result.iter().map(|&item| texts[item as usize]).collect_vec();
                    self.give(&result, listener)?;
                }
                Ok(())
            }
            Verb::Rank(result) => {
                let rank = self.rank(result, &texts, |reading| Ok(list.rank(reading, limits)?))?;
                listener.answer(Answer::Rank(rank), limits)
            }
            Verb::Explain(most_steps) => {
                let trace = self.shape.list(&self.items)?.explain(*most_steps, limits)?;
                self.explain(trace, &self.items, listener)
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
            Verb::Explain(most_steps) => {
                self.explain(list.explain(*most_steps, limits)?, &self.items, listener)
            }
            Verb::Sample(_) | Verb::Rank(_) => Err(ErrorKind::NoRanks.into()),
        }
    }

    fn with_sum(&self, sum: i128, listener: &mut dyn Listener) -> Result {
        let limits = self.limits;
        let integer = |item: &String| {
            item.parse().map_err(|_| ErrorKind::NotAnInteger { item: item.clone() })
        };
        let numbers: Vec<i64> = self.items.iter().map(integer).try_collect()?;
        let texts = |numbers: &[i64]| numbers.iter().map(i64::to_string).collect_vec();
        let all: Combinations<_> = self.shape.select(numbers.iter().copied())?;
        let list = all.with_sum(sum);
        match &self.request.verb {
            Verb::Count => listener.answer(Answer::Count(list.count(limits)?), limits),
            Verb::List(cut) => {
                let mut countdown = cut.countdown();
                outcome(list.visit(cut.shard, limits, |result| {
                    countdown.offer(|| {
                        self.give(&texts(result).iter().map(String::as_str).collect_vec(), listener)
                    })
                })?)
            }
            Verb::Explain(most_steps) => {
                self.explain(list.explain(*most_steps, limits)?, &texts(&numbers), listener)
            }
            Verb::Sample(_) | Verb::Rank(_) => Err(ErrorKind::NoRanks.into()),
        }
    }

    fn give(&self, items: &[&str], listener: &mut dyn Listener) -> Result {
        let separator = &self.request.separator;
        listener.answer(Answer::Selection { items, separator }, self.limits)
    }

    fn explain(&self, trace: Trace, items: &[String], listener: &mut dyn Listener) -> Result {
        let Shape { ordered, k, distinct, .. } = self.shape;
        // The trace's marks count among the different values, if equal items are one.
        let values = items.iter().map(String::as_str);
        let values = if distinct { values.unique().collect_vec() } else { values.collect() };
        let task = Task::Select { ordered, k, items: items.len() };
        let explanation =
            Explanation { task, scene: Scene::Slots(&values, k), trace, remark: None };
        listener.answer(Answer::Explanation(explanation), self.limits)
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
            let readings = readings(text, separator, texts, self.shape.k)?;
            let ranks: Vec<_> = readings.iter().map(|reading| rank_of(reading)).try_collect()?;
            if let Some(first) = ranks.into_iter().flatten().min() {
                return Ok(first);
            }
        }
        Err(ErrorKind::NotAResult { result: result.to_owned() }.into())
    }
}
