//! Puts the two libraries behind one face.

use std::fmt::Display;
use std::hash::Hash;

use backtracking_core::{BigUint, LimitError, Limits, Random, Shard, Trace};
use clap::Args;
use combination::Combinations;
use itertools::Itertools;
use permutation::Permutations;

use crate::error::{Error, Result};
use crate::listing::Flow;

type Limited<T> = std::result::Result<T, LimitError>;

pub(crate) struct Request {
    pub(super) items: Vec<String>,
    pub(super) k: usize,
    pub(super) distinct: bool,
    pub(super) repeat: bool,
}

impl Request {
    /// The selection of `items`, which stand for the request's own.
    pub(super) fn select<F: Family, T: Item>(
        &self,
        items: impl IntoIterator<Item = T>,
    ) -> Limited<F::Of<T>> {
        Selection::new(items, self)
    }
}

pub(crate) trait Item: Copy + Eq + Hash + Display {}

impl<T: Copy + Eq + Hash + Display> Item for T {}

pub(crate) trait Selection<T>: Sized {
    fn new(items: impl IntoIterator<Item = T>, request: &Request) -> Limited<Self>;
    fn count(&self, limits: &Limits) -> Limited<BigUint>;
    fn visit_from(
        &self,
        rank: &BigUint,
        limits: &Limits,
        visitor: impl FnMut(&[T], usize) -> Flow,
    ) -> Limited<Flow>;
    fn sample(&self, random: &mut Random, limits: &Limits) -> Limited<Option<Vec<T>>>;
    fn rank(&self, result: &[T], limits: &Limits) -> Limited<Option<BigUint>>;
    fn explain(&self, most_steps: usize, limits: &Limits) -> Limited<Trace>;
}

/// The two types have the same methods by design, but share no trait that their users must import.
macro_rules! impl_selection {
    ($($library:ident),*) => {$(
        impl<T: Item> Selection<T> for $library<T> {
            fn new(items: impl IntoIterator<Item = T>, request: &Request) -> Limited<Self> {
                let plain = Self::new(items, request.k)?;
                let merged = if request.distinct { plain.distinct() } else { plain };
                if request.repeat { merged.with_repetition() } else { Ok(merged) }
            }
            fn count(&self, limits: &Limits) -> Limited<BigUint> {
                self.count(limits)
            }
            fn visit_from(&self, rank: &BigUint, limits: &Limits, visitor: impl FnMut(&[T], usize) -> Flow) -> Limited<Flow> {
                self.visit_from(rank, limits, visitor)
            }
            fn sample(&self, random: &mut Random, limits: &Limits) -> Limited<Option<Vec<T>>> {
                self.sample(random, limits)
            }
            fn rank(&self, result: &[T], limits: &Limits) -> Limited<Option<BigUint>> {
                self.rank(result, limits)
            }
            fn explain(&self, most_steps: usize, limits: &Limits) -> Limited<Trace> {
                self.explain(most_steps, limits)
            }
        }
    )*};
}
impl_selection!(Permutations, Combinations);

/// One of the two commands. As arguments, it is that command's filter.
pub(crate) trait Family: Args {
    const NAME: &str;
    const ACTION: &str;
    const IS_ORDERED: bool;
    type Of<T: Item>: Selection<T>;

    /// `None` if the filter is off.
    fn filtered<'a>(&self, request: &'a Request) -> Result<Option<Filtered<'a>>>;
}

#[derive(Args)]
pub(crate) struct Ordered {
    /// Keep only results that have, at no place, the value that the input has there
    #[arg(long)]
    derangements: bool,
}

impl Family for Ordered {
    const NAME: &str = "permutation";
    const ACTION: &str = "Line up";
    const IS_ORDERED: bool = true;
    type Of<T: Item> = Permutations<T>;

    fn filtered<'a>(&self, request: &'a Request) -> Result<Option<Filtered<'a>>> {
        let all =
            self.derangements.then(|| request.select::<Self, _>(&request.items)).transpose()?;
        Ok(all.map(|all| Filtered::Derangements(all, &request.items)))
    }
}

#[derive(Args)]
pub(crate) struct Unordered {
    /// Keep only results whose items, which must be integers, add up to S
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    sum: Option<i128>,
}

impl Family for Unordered {
    const NAME: &str = "combination";
    const ACTION: &str = "Choose";
    const IS_ORDERED: bool = false;
    type Of<T: Item> = Combinations<T>;

    fn filtered<'a>(&self, request: &'a Request) -> Result<Option<Filtered<'a>>> {
        let Some(sum) = self.sum else { return Ok(None) };
        let integer = |item: &String| {
            item.parse().map_err(|_| {
                Error::Invalid(format!("--sum needs integers of 64 bits, but one item is {item:?}"))
            })
        };
        let numbers: Vec<i64> = request.items.iter().map(integer).try_collect()?;
        Ok(Some(Filtered::Sum(request.select::<Self, _>(numbers.clone())?, sum, numbers)))
    }
}

/// A list without ranks, with the items that it was made from.
pub(crate) enum Filtered<'a> {
    Derangements(Permutations<&'a String>, &'a [String]),
    Sum(Combinations<i64>, i128, Vec<i64>),
}

impl Filtered<'_> {
    pub(super) fn items(&self) -> Vec<String> {
        match self {
            Self::Derangements(_, items) => items.to_vec(),
            Self::Sum(_, _, numbers) => numbers.iter().map(i64::to_string).collect(),
        }
    }

    pub(super) fn count(&self, limits: &Limits) -> Limited<BigUint> {
        match self {
            Self::Derangements(all, _) => all.derangements().count(limits),
            Self::Sum(all, sum, _) => all.with_sum(*sum).count(limits),
        }
    }

    pub(super) fn visit(
        &self,
        shard: Shard,
        limits: &Limits,
        visitor: &mut dyn FnMut(&[&dyn Display]) -> Flow,
    ) -> Limited<Flow> {
        fn shown<T: Display>(result: &[T]) -> Vec<&dyn Display> {
            result.iter().map(|item| item as &dyn Display).collect()
        }
        match self {
            Self::Derangements(all, _) => {
                all.derangements().visit(shard, limits, |result| visitor(&shown(result)))
            }
            Self::Sum(all, sum, _) => {
                all.with_sum(*sum).visit(shard, limits, |result| visitor(&shown(result)))
            }
        }
    }

    pub(super) fn explain(&self, most_steps: usize, limits: &Limits) -> Limited<Trace> {
        match self {
            Self::Derangements(all, _) => all.derangements().explain(most_steps, limits),
            Self::Sum(all, sum, _) => all.with_sum(*sum).explain(most_steps, limits),
        }
    }
}
