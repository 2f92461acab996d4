//! Items as exact numbers, for a sum.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use puzzle_input::{Amounts, Decimal, InputError, ThreeDigits};

use super::ErrorKind;
use super::items::Listed;
use crate::values::{ValueError, ends};
use crate::{Error, Result};

/// The sums that are wanted, both ends included. An end that is `None` is open.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sums {
    /// The least.
    pub least: Option<Decimal>,
    /// The greatest.
    pub most: Option<Decimal>,
}

/// The same as they were typed. What `1,300` means may depend on the items.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TypedSums(String);

impl TypedSums {
    /// Takes a sum such as `99.95` or `$1,200`, or a range such as `100..170`.
    pub(crate) fn new(text: &str) -> Result<Self, ValueError> {
        let typed = Self(text.to_owned());
        typed.with('.').or_else(|error| typed.with(',').map_err(|_| error))?;
        Ok(typed)
    }

    fn with(&self, sign: char) -> Result<Sums, ValueError> {
        let read = |end: &str| Decimal::read_amount(end, sign).ok_or(ValueError::NotASum);
        ends(&self.0, read).map(|(least, most)| Sums { least, most })
    }

    /// Reads them with their own decimal sign or, if they show none, with that of the items.
    pub(super) fn read(
        &self,
        of_items: Option<char>,
        three_digits: ThreeDigits,
    ) -> Result<Sums, InputError> {
        let ends =
            self.0.split("..").map(|end| end.trim_matches(['=', ' '])).filter(|it| !it.is_empty());
        let own = match Amounts::read(ends.map(|end| (None, end)), three_digits) {
            Err(error) if of_items.is_none() => return Err(error),
            own => own.unwrap_or_default().sign,
        };
        self.with(own.or(of_items).unwrap_or('.')).map_err(InputError::of)
    }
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

pub(super) fn texts<'a>(amounts: &[Amount<'a>]) -> Vec<&'a str> {
    amounts.iter().map(|amount| amount.text).collect()
}

/// The items and the sums, in one unit.
pub(super) fn in_one_unit(
    items: &Listed,
    sums: Sums,
) -> Result<(Vec<Amount<'_>>, RangeInclusive<i128>)> {
    let all = items.amounts.values.iter().chain(&sums.least).chain(&sums.most);
    let places = all.map(|number| number.parts().1).max().unwrap_or(0);

    let mut amounts = Vec::new();
    for (text, number) in items.names.iter().zip(&items.amounts.values) {
        let units = number.scaled(places).and_then(|units| units.try_into().ok());
        let too_long = || InputError::of(ErrorKind::LongAmount { item: text.clone(), places });
        let units = units.ok_or_else(|| Error::in_argument("items", too_long()))?;
        amounts.push(Amount { text, units });
    }
    // An end that is too large to scale lies beyond every sum, on its own side of 0.
    let scaled = |end: Decimal| end.scaled(places).unwrap_or(end.parts().0.signum() * i128::MAX);
    Ok((amounts, sums.least.map_or(i128::MIN, scaled)..=sums.most.map_or(i128::MAX, scaled)))
}
