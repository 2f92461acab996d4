//! Items as exact numbers, for a sum.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use itertools::Itertools;
use puzzle_input::Decimal;

use crate::{ErrorKind, Result};

/// The sums that are wanted, both ends included. An end that is `None` is open.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sums {
    /// The least.
    pub least: Option<Decimal>,
    /// The greatest.
    pub most: Option<Decimal>,
}

/// An item with its worth. Items of equal worth are equal, as `3` and `3.00` are.
#[derive(Clone, Copy, Eq)]
pub(super) struct Amount<'a> {
    pub(super) text: &'a str,
    /// In the smallest unit that any item or end of the sums has, such as cents.
    pub(super) units: i64,
}

impl PartialEq for Amount<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.units == other.units
    }
}

impl Hash for Amount<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.units.hash(hasher);
    }
}

impl fmt::Display for Amount<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.text)
    }
}

/// If all items are integers, they are printed plainly, as `7` for `+007`. Otherwise they stay as given.
pub(super) fn tidied(items: Vec<String>) -> Vec<String> {
    let plain = |item: &String| item.parse::<i64>().ok().map(|number| number.to_string());
    items.iter().map(plain).collect::<Option<_>>().unwrap_or(items)
}

/// The items and the sums, in one unit.
pub(super) fn read(
    items: &[String],
    sums: Sums,
) -> Result<(Vec<Amount<'_>>, RangeInclusive<i128>)> {
    let number = |item: &String| {
        Decimal::read(item, false).ok_or_else(|| ErrorKind::NotAnAmount { item: item.clone() })
    };
    let numbers: Vec<Decimal> = items.iter().map(number).try_collect()?;
    let all = numbers.iter().chain(&sums.least).chain(&sums.most);
    let places = all.map(|number| number.parts().1).max().unwrap_or(0);

    let mut amounts = Vec::new();
    for (text, number) in items.iter().zip(numbers) {
        let units = number.scaled(places).and_then(|units| units.try_into().ok());
        let units = units.ok_or_else(|| ErrorKind::LongAmount { item: text.clone(), places })?;
        amounts.push(Amount { text, units });
    }
    // An end that is too large to scale lies beyond every sum, on its own side of 0.
    let scaled = |end: Decimal| end.scaled(places).unwrap_or(end.parts().0.signum() * i128::MAX);
    Ok((amounts, sums.least.map_or(i128::MIN, scaled)..=sums.most.map_or(i128::MAX, scaled)))
}
