//! boj-10972, boj-10973 and boj-10974.

use std::cmp::Ordering;

use permutation::{MAX_ITEMS, Permutations, next_permutation, previous_permutation};

use super::prelude::*;

pub(super) fn read_order(tokens: &mut Tokens<'_>, length: usize) -> Result<Vec<usize>, InputError> {
    let order = tokens.repeat(length, |tokens| tokens.number_in(1..=length, "a number"))?;
    if let Some(&number) = order.iter().duplicates().next() {
        return Err(tokens.error(ErrorKind::RepeatedNumber { number }));
    }
    Ok(order)
}

/// Permutations with some places cut out, renumbered from 1.
pub(super) fn shorter_orders(order: &[usize]) -> impl Iterator<Item = Vec<usize>> {
    shorter(order).map(|kept| {
        let sorted = kept.iter().sorted().collect_vec();
        kept.iter().map(|value| sorted.partition_point(|&other| other <= value)).collect()
    })
}

const STEP_LENGTH: RangeInclusive<usize> = 1..=10_000;

fn write_step(order: &[usize], step: fn(&mut [usize]) -> bool, output: &mut dyn Write) -> Answered {
    let mut order = order.to_vec();
    let answer = if step(&mut order) { line(order) } else { line([-1]) };
    Ok(output.write_all(answer.as_bytes())?)
}

/// A random order changes only at its very end, so give it a long tail that is already done.
fn with_sorted_tail(dice: &mut Dice, compare: fn(&usize, &usize) -> Ordering) -> Vec<usize> {
    let length = dice.size(STEP_LENGTH);
    let mut order = dice.distinct(length, 1..=length);
    order[dice.roll(0..=length - 1)..].sort_by(compare);
    order
}

pub(super) const NEXT: Format<Vec<usize>> = Format {
    example: || vec![2, 1, 4, 3],
    read: |tokens| {
        let length = tokens.number("N")?;
        read_order(tokens, length)
    },
    write: |order| line([order.len()]) + &line(order),
    is_within_limits: |order| STEP_LENGTH.contains(&order.len()),
    answer: |order, _, output| write_step(order, next_permutation, output),
    searches: no_search,
    edge_cases: || {
        let small = [vec![1], vec![1, 2], vec![2, 1], vec![1, 4, 3, 2], vec![4, 1, 2, 3]];
        // As text, 10 comes before 9.
        let two_digits = [[9, 10], [10, 9]].map(|end| (1..=8).chain(end).collect());
        small.into_iter().chain(two_digits).collect()
    },
    worst_cases: |_| {
        let most = *STEP_LENGTH.end();
        vec![
            STEP_LENGTH.collect(),
            STEP_LENGTH.rev().collect(),
            [1].into_iter().chain((2..=most).rev()).collect(),
            [most].into_iter().chain(1..most).collect(),
        ]
    },
    generate: |dice| with_sorted_tail(dice, |a, b| b.cmp(a)),
    shrink: |order| shorter_orders(order).collect(),
};

pub(super) const PREVIOUS: Format<Vec<usize>> = Format {
    answer: |order, _, output| write_step(order, previous_permutation, output),
    generate: |dice| with_sorted_tail(dice, |a, b| a.cmp(b)),
    ..NEXT
};

const ALL_LENGTH: RangeInclusive<usize> = 1..=8;

pub(super) const ALL: Format<usize> = Format {
    example: || 3,
    read: |tokens| tokens.number("N"),
    write: |length| line([length]),
    is_within_limits: |length| ALL_LENGTH.contains(length),
    answer: |&length, limits, output| {
        finished(Permutations::new(1..=length, length)?.visit(write_each(limits, output)))
    },
    searches: |length| {
        let checked = LimitError::check_size(length, MAX_ITEMS, "items").map_err(InputError::from);
        one_search(checked.map(|()| {
            let values = (1..=length).collect();
            CaseSearch::Selections { values, length, ordered: true, repeat: false }
        }))
    },
    // With 5, a step first has to turn round more than three values.
    edge_cases: || vec![1, 2, 5],
    worst_cases: |_| vec![*ALL_LENGTH.end()],
    generate: |dice| dice.size(ALL_LENGTH),
    shrink: |&length| smaller(length, 1).collect(),
};
