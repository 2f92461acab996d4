//! The twelve "N and M" problems.

use combination::Combinations;
use permutation::{MAX_ITEMS, Permutations};

use super::prelude::*;

const VALUE: RangeInclusive<usize> = 1..=10_000;

#[derive(PartialEq)]
pub(super) enum Order {
    Any,
    Ascending,
}

#[derive(PartialEq)]
pub(super) enum Repeats {
    Never,
    Freely,
}

#[derive(PartialEq)]
pub(super) enum Values {
    OneToN,
    Different,
    MaybeEqual,
}

pub(super) struct NAndM(pub(super) Order, pub(super) Repeats, pub(super) Values);

/// The values, and M.
type Case = (Vec<usize>, usize);

impl NAndM {
    fn amounts(&self) -> RangeInclusive<usize> {
        if self.0 == Order::Any && self.1 == Repeats::Freely { 1..=7 } else { 1..=8 }
    }

    /// The nearest case that this problem can have.
    fn fitted(&self, values: &[usize], length: usize) -> Case {
        let values = match self.2 {
            Values::OneToN => (1..=values.len()).collect(),
            Values::Different => values.iter().copied().unique().collect(),
            Values::MaybeEqual => values.to_vec(),
        };
        let length = length.min(values.len());
        (values, length)
    }
}

impl Format for NAndM {
    type Input = Case;

    fn example(&self) -> Case {
        self.fitted(&[7, 2, 5], 2)
    }

    fn read(&self, tokens: &mut Tokens<'_>) -> Result<Case, InputError> {
        let (amount, length) = (tokens.number("N")?, tokens.number("M")?);
        if self.2 == Values::OneToN {
            LimitError::check_size(amount, MAX_ITEMS, "items")?;
            return Ok(((1..=amount).collect(), length));
        }
        Ok((tokens.repeat(amount, |tokens| tokens.number("a value"))?, length))
    }

    fn write(&self, (values, length): &Case) -> String {
        line([values.len(), *length])
            + &if self.2 == Values::OneToN { String::new() } else { line(values) }
    }

    fn is_within_limits(&self, (values, length): &Case) -> bool {
        self.amounts().contains(&values.len())
            && (1..=values.len()).contains(length)
            && values.iter().all(|value| VALUE.contains(value))
            && (self.2 == Values::MaybeEqual || values.iter().all_unique())
    }

    fn answer(&self, (values, length): &Case, limits: &Limits, output: &mut dyn Write) -> Answered {
        let (values, write) = (values.iter().copied().sorted(), write_each(limits, output));
        let stopped = match (&self.0, &self.1) {
            (Order::Any, Repeats::Never) => {
                Permutations::new(values, *length)?.distinct().visit(write)
            }
            (Order::Any, Repeats::Freely) => {
                Permutations::new(values, *length)?.distinct().with_repetition()?.visit(write)
            }
            (Order::Ascending, Repeats::Never) => {
                Combinations::new(values, *length)?.distinct().visit(write)
            }
            (Order::Ascending, Repeats::Freely) => {
                Combinations::new(values, *length)?.distinct().with_repetition()?.visit(write)
            }
        };
        stopped.break_value().map_or(Ok(()), Err)
    }

    fn searches(&self, (mut values, length): Case) -> impl Iterator<Item = Searched> {
        values.sort_unstable();
        let (ordered, repeat) = (self.0 == Order::Any, self.1 == Repeats::Freely);
        once(Ok(CaseSearch::Selections { values, length, ordered, repeat }))
    }

    fn edge_cases(&self) -> Vec<Case> {
        let most = *self.amounts().end();
        let cases: [(&[usize], usize); 9] = [
            (&[1], 1),
            (&[10, 9], 1),
            (&[4, 4], 2),
            (&[3, 1, 3, 1], 3),
            (&[*VALUE.end(), 1, 2], 3),
            // Different results with the same digits: `1 11` and `11 1`, `1 112` and `11 12`.
            (&[1, 11], 2),
            (&[1, 11, 12, 112], 2),
            // The most values: descending and of several widths, and then all equal.
            (&[9_999, 1_000, 999, 100, 99, 10, 9, 1][..most], 2),
            (&vec![5; most], 3),
        ];
        cases.into_iter().map(|(values, length)| self.fitted(values, length)).unique().collect()
    }

    fn worst_cases(&self, dice: &mut Dice) -> Vec<Case> {
        let most = *self.amounts().end();
        let values = dice.distinct(most, VALUE);
        vec![self.fitted(&values, most / 2), self.fitted(&values, most)]
    }

    fn generate(&self, dice: &mut Dice) -> Case {
        let (amount, mut values) = (dice.size(2..=*self.amounts().end()), Vec::new());
        while values.len() < amount {
            // Values of different widths sort differently as text.
            let (repeat, most) = (
                self.2 == Values::MaybeEqual && dice.chance(35),
                dice.pick(&[9, 99, *VALUE.end()]),
            );
            values.push(if repeat && !values.is_empty() {
                dice.pick(&values)
            } else {
                dice.roll(1..=most)
            });
        }
        self.fitted(&values, dice.roll(1..=amount))
    }

    fn shrink(&self, (values, length): &Case) -> Vec<Case> {
        let lower = one_simpler(values, |&value| {
            [1, 2, 3, 9, 10].into_iter().filter(move |&lower| lower < value)
        });
        let shorter_results = smaller(*length, 1).map(|length| (values.clone(), length));
        shorter_results
            .chain(shorter(values).chain(lower).map(|values| self.fitted(&values, *length)))
            .collect()
    }
}
