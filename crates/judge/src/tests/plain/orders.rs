//! The problems about permutations and combinations.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::tests::reader::Reader;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Given {
    OneToN,
    List,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Order {
    Any,
    Ascending,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Repeats {
    Never,
    Freely,
}

fn line(values: &[usize]) -> String {
    values.iter().join(" ") + "\n"
}

/// Every sequence of `length` values that the rules allow, one a line.
fn sequences(values: &[usize], length: usize, order: Order, repeats: Repeats) -> String {
    let times = |value: usize, list: &[usize]| list.iter().filter(|&&other| other == value).count();
    // The sequences grow by one value a round. A set keeps them sorted, and each of them once.
    let mut sequences = BTreeSet::from([Vec::new()]);
    for _ in 0..length {
        let mut longer = BTreeSet::new();
        for (start, &value) in sequences.iter().cartesian_product(values) {
            let is_in_order = order == Order::Any || start.iter().all(|&earlier| earlier <= value);
            let is_left = repeats == Repeats::Freely || times(value, start) < times(value, values);
            if is_in_order && is_left {
                longer.insert([start, &[value][..]].concat());
            }
        }
        sequences = longer;
    }
    sequences.iter().map(|sequence| line(sequence)).collect()
}

/// boj-15649 to boj-15666.
pub(crate) fn n_and_m(
    input: &mut Reader<'_>,
    given: Given,
    order: Order,
    repeats: Repeats,
) -> String {
    let amount = input.number();
    let length = input.number();
    let values = match given {
        Given::OneToN => (1..=amount).collect(),
        Given::List => input.numbers(amount),
    };
    sequences(&values, length, order, repeats)
}

/// boj-10974.
pub(crate) fn all(input: &mut Reader<'_>) -> String {
    let length = input.number();
    sequences(&(1..=length).collect_vec(), length, Order::Any, Repeats::Never)
}

/// boj-6603.
pub(crate) fn lotto(input: &mut Reader<'_>) -> String {
    let mut cases = Vec::new();
    while let amount @ 1.. = input.number() {
        cases.push(sequences(&input.numbers(amount), 6, Order::Ascending, Repeats::Never));
    }
    cases.join("\n")
}

/// Keeps as long a start as it can, raises the next value as little as it can, and sorts the rest.
fn successor(order: &[usize]) -> Option<Vec<usize>> {
    let mut tail = BTreeSet::new();
    for (place, &value) in order.iter().enumerate().rev() {
        tail.insert(value);
        if let Some(&larger) = tail.range(value + 1..).next() {
            tail.remove(&larger);
            let mut next = order[..place].to_vec();
            next.push(larger);
            next.extend(tail);
            return Some(next);
        }
    }
    None
}

/// boj-10972.
pub(crate) fn next(input: &mut Reader<'_>) -> String {
    let length = input.number();
    match successor(&input.numbers(length)) {
        Some(next) => line(&next),
        None => "-1\n".to_owned(),
    }
}

/// boj-10973. Swapping small values with large ones turns the list of permutations upside down.
pub(crate) fn previous(input: &mut Reader<'_>) -> String {
    let length = input.number();
    let mirrored = |order: Vec<usize>| order.iter().map(|value| length + 1 - value).collect_vec();
    match successor(&mirrored(input.numbers(length))) {
        Some(next) => line(&mirrored(next)),
        None => "-1\n".to_owned(),
    }
}

pub(crate) fn factorial(number: usize) -> u64 {
    (1..=number as u64).product()
}

/// boj-1722. Each value that a place passes over skips every order of the later places.
pub(crate) fn rank_or_unrank(input: &mut Reader<'_>) -> String {
    let length = input.number();
    let mut unused = (1..=length).collect_vec();
    if input.number() == 1 {
        let mut skipped = input.word().parse::<u64>().unwrap() - 1;
        let mut order = Vec::new();
        for later_places in (0..length).rev() {
            order.push(unused.remove((skipped / factorial(later_places)) as usize));
            skipped %= factorial(later_places);
        }
        return line(&order);
    }
    let mut number = 1;
    for value in input.numbers(length) {
        let passed_over = unused.binary_search(&value).unwrap();
        unused.remove(passed_over);
        number += passed_over as u64 * factorial(unused.len());
    }
    format!("{number}\n")
}

/// boj-2407.
pub(crate) fn binomial(input: &mut Reader<'_>) -> String {
    let row = pascal_row(input.number(), 1u128, |left, right| left + right);
    format!("{}\n", row[input.number()])
}

/// Row `n` of Pascal's triangle, in any type of number.
pub(crate) fn pascal_row<N: Copy>(n: usize, one: N, add: fn(N, N) -> N) -> Vec<N> {
    let mut row = vec![one];
    for _ in 0..n {
        let mut next = vec![one];
        next.extend(row.windows(2).map(|pair| add(pair[0], pair[1])));
        next.push(one);
        row = next;
    }
    row
}
