//! boj-1722.

use backtracking_core::BigUint;
use permutation::Permutations;

use super::orders::{read_order, shorter_orders};
use super::prelude::*;

const LENGTH: RangeInclusive<usize> = 1..=20;

#[derive(Clone)]
pub(super) enum Question {
    /// Which permutation of this length has this number?
    Order(usize, BigUint),
    /// Which number has this permutation?
    Number(Vec<usize>),
}

impl Question {
    fn length(&self) -> usize {
        match self {
            Self::Order(length, _) => *length,
            Self::Number(order) => order.len(),
        }
    }
}

fn factorial(length: usize) -> BigUint {
    (1..=length).map(BigUint::from).product()
}

pub(super) const RANKS: Format<Question> = Format {
    example: || Question::Order(3, 4u32.into()),
    read: |tokens| {
        let length = tokens.number("N")?;
        if tokens.number_in(1..=2, "the kind of question")? == 2 {
            return read_order(tokens, length).map(Question::Number);
        }
        let number: BigUint = tokens.number("the number of a permutation")?;
        // Only as much of the factorial is needed as it takes to pass the number.
        if number == BigUint::ZERO || number > factorial(length.min(number.bits() as usize + 1)) {
            return Err(tokens.error(ErrorKind::NoSuchPermutation { length }));
        }
        Ok(Question::Order(length, number))
    },
    write: |question| match question {
        Question::Order(length, number) => format!("{length}\n1 {number}\n"),
        Question::Number(order) => format!("{}\n2 {}", order.len(), line(order)),
    },
    is_within_limits: |question| LENGTH.contains(&question.length()),
    answer: |question, limits, output| {
        let all = Permutations::new(1..=question.length(), question.length())?;
        let answer = match question {
            Question::Order(_, number) => {
                line(all.unrank(&(number - 1u32), limits)?.into_iter().flatten())
            }
            Question::Number(order) => line(all.rank(order, limits)?.map(|rank| rank + 1u32)),
        };
        Ok(output.write_all(answer.as_bytes())?)
    },
    searches: no_search,
    edge_cases: || {
        let orders = [(1, 1u64), (3, 1), (3, 2), (3, 6), (13, 1 << 32)]
            .map(|(length, number)| Question::Order(length, number.into()));
        // Floating point holds the number of the last permutation, but not that of the one before.
        let last_but_one = (3..=*LENGTH.end()).rev().chain([1, 2]).collect();
        let numbers = [vec![1], vec![1, 2, 3], vec![3, 2, 1], last_but_one].map(Question::Number);
        orders.into_iter().chain(numbers).collect()
    },
    worst_cases: |_| {
        let length = *LENGTH.end();
        let last =
            [Question::Order(length, factorial(length)), Question::Number(LENGTH.rev().collect())];
        // The first value changes after each multiple of 19!. Floating point cannot tell such a
        // number from its neighbours.
        let changes = [1, length - 1].map(|multiple| factorial(length - 1) * multiple);
        let around = changes.into_iter().flat_map(|at| [&at - 1u32, at.clone(), at + 1u32]);
        last.into_iter().chain(around.map(|number| Question::Order(length, number))).collect()
    },
    generate: |dice| {
        let length = dice.size(LENGTH);
        if dice.chance(50) {
            Question::Order(length, dice.roll_big(&factorial(length)))
        } else {
            Question::Number(dice.distinct(length, 1..=length))
        }
    },
    shrink: |question| match question {
        Question::Number(order) => shorter_orders(order).map(Question::Number).collect(),
        Question::Order(length, number) => {
            let shorter = smaller(*length, 1)
                .map(|length| Question::Order(length, factorial(length).min(number.clone())));
            let lower = [number >> 8, number >> 1].map(|number| Question::Order(*length, number));
            shorter.chain(lower).collect()
        }
    },
};
