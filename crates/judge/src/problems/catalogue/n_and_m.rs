//! The twelve "N and M" problems.

use combination::Combinations;
use permutation::{MAX_ITEMS, Permutations};

use super::prelude::*;

const VALUE: RangeInclusive<usize> = 1..=10_000;

// Whether the values of a result may come in any order.
pub(super) const ANY: bool = true;
pub(super) const ASCENDING: bool = false;

// Whether a value may be taken again.
pub(super) const FREELY: bool = true;
pub(super) const NEVER: bool = false;

// What the values are.
pub(super) const ONE_TO_N: u8 = 0;
pub(super) const DIFFERENT: u8 = 1;
pub(super) const MAYBE_EQUAL: u8 = 2;

/// The values, and M.
type Case = (Vec<usize>, usize);

fn most_values(order: bool, repeats: bool) -> usize {
    if order == ANY && repeats == FREELY { 7 } else { 8 }
}

/// The nearest case that a problem with this `kind` of values can have.
fn fitted(kind: u8, values: &[usize], length: usize) -> Case {
    let values: Vec<_> = match kind {
        ONE_TO_N => (1..=values.len()).collect(),
        DIFFERENT => values.iter().copied().unique().collect(),
        _ => values.to_vec(),
    };
    let length = length.min(values.len());
    (values, length)
}

/// One of the twelve. A format's functions can hold no variables, so the three settings are
/// constants, which the table gives in angle brackets.
pub(super) const fn n_and_m<const ORDER: bool, const REPEATS: bool, const KIND: u8>() -> Format<Case>
{
    Format {
        example: || fitted(KIND, &[7, 2, 5], 2),
        read: |tokens| {
            let (amount, length) = (tokens.number("N")?, tokens.number("M")?);
            if KIND == ONE_TO_N {
                LimitError::check_size(amount, MAX_ITEMS, "items")?;
                return Ok(((1..=amount).collect(), length));
            }
            Ok((tokens.repeat(amount, |tokens| tokens.number("a value"))?, length))
        },
        write: |(values, length)| {
            line([values.len(), *length])
                + &if KIND == ONE_TO_N { String::new() } else { line(values) }
        },
        is_within_limits: |(values, length)| {
            (1..=most_values(ORDER, REPEATS)).contains(&values.len())
                && (1..=values.len()).contains(length)
                && values.iter().all(|value| VALUE.contains(value))
                && (KIND == MAYBE_EQUAL || values.iter().all_unique())
        },
        answer: |(values, length), limits, output| {
            let (values, write) = (values.iter().copied().sorted(), write_each(limits, output));
            finished(match (ORDER, REPEATS) {
                (ANY, NEVER) => Permutations::new(values, *length)?.distinct().visit(write),
                (ANY, FREELY) => {
                    Permutations::new(values, *length)?.distinct().with_repetition()?.visit(write)
                }
                (ASCENDING, NEVER) => Combinations::new(values, *length)?.distinct().visit(write),
                (ASCENDING, FREELY) => {
                    Combinations::new(values, *length)?.distinct().with_repetition()?.visit(write)
                }
            })
        },
        searches: |(mut values, length)| {
            values.sort_unstable();
            let (ordered, repeat) = (ORDER == ANY, REPEATS == FREELY);
            one_search(Ok(CaseSearch::Selections { values, length, ordered, repeat }))
        },
        edge_cases: || {
            let most = most_values(ORDER, REPEATS);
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
            let cases = cases.map(|(values, length)| fitted(KIND, values, length));
            cases.into_iter().unique().collect()
        },
        worst_cases: |dice| {
            let most = most_values(ORDER, REPEATS);
            let values = dice.distinct(most, VALUE);
            vec![fitted(KIND, &values, most / 2), fitted(KIND, &values, most)]
        },
        generate: |dice| {
            let (amount, mut values) = (dice.size(2..=most_values(ORDER, REPEATS)), Vec::new());
            while values.len() < amount {
                let repeat = KIND == MAYBE_EQUAL && dice.chance(35) && !values.is_empty();
                // Values of different widths sort differently as text.
                let most = dice.pick(&[9, 99, *VALUE.end()]);
                values.push(if repeat { dice.pick(&values) } else { dice.roll(1..=most) });
            }
            fitted(KIND, &values, dice.roll(1..=amount))
        },
        shrink: |(values, length)| {
            let lower = one_simpler(values, |&value| {
                [1, 2, 3, 9, 10].into_iter().filter(move |&lower| lower < value)
            });
            let shorter_results = smaller(*length, 1).map(|length| (values.clone(), length));
            let simpler = shorter(values).chain(lower).map(|values| fitted(KIND, &values, *length));
            shorter_results.chain(simpler).collect()
        },
    }
}
