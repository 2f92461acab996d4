//! boj-1182.

use combination::Combinations;

use super::prelude::*;

const AMOUNT: RangeInclusive<usize> = 1..=20;
const LARGEST_NUMBER: i64 = 100_000;
const LARGEST_SUM: i64 = 1_000_000;
/// Each half of this many numbers has a million subsets, which is what the count has to list.
const MOST_ANSWERED: usize = 40;

#[derive(Debug, Clone)]
pub(super) struct Task {
    sum: i64,
    numbers: Vec<i64>,
}

impl Task {
    fn new(sum: i64, numbers: &[i64]) -> Self {
        Self { sum, numbers: numbers.to_vec() }
    }

    /// Numbers within `reach` of 0, and a sum that some of them are likely to have.
    fn random(dice: &mut Dice, amount: usize, reach: usize) -> Self {
        let numbers: Vec<i64> =
            (0..amount).map(|_| dice.roll(0..=2 * reach) as i64 - reach as i64).collect();
        let sum: i64 = numbers.iter().filter(|_| dice.chance(50)).sum();
        Self { sum: sum.clamp(-LARGEST_SUM, LARGEST_SUM), numbers }
    }
}

fn nearer_zero(number: i64) -> impl Iterator<Item = i64> {
    smaller(number.unsigned_abs() as usize, 0).map(move |size| number.signum() * size as i64)
}

pub(super) const SUBSET_SUMS: Format<Task> = Format {
    example: || Task::new(4, &[3, -2, 1, 6, 5]),
    read: |tokens| {
        let amount = tokens.number("N, the amount of numbers")?;
        LimitError::check_size(amount, MOST_ANSWERED, "numbers")?;
        let sum = tokens.number("S, the sum")?;
        Ok(Task { sum, numbers: tokens.repeat(amount, |tokens| tokens.number("an integer"))? })
    },
    write: |task| format!("{} {}\n{}", task.numbers.len(), task.sum, line(&task.numbers)),
    is_within_limits: |task| {
        AMOUNT.contains(&task.numbers.len())
            && (-LARGEST_SUM..=LARGEST_SUM).contains(&task.sum)
            && task.numbers.iter().all(|number| (-LARGEST_NUMBER..=LARGEST_NUMBER).contains(number))
    },
    answer: |task, limits, output| {
        let subsets = Combinations::with_sizes(task.numbers.iter().copied(), 1..)?;
        write_line(output, subsets.with_sum(task.sum.into()).count(limits)?)
    },
    searches: filling,
    edge_cases: || {
        vec![
            // Only the empty choice has the sum 0.
            Task::new(0, &[1]),
            Task::new(0, &[0]),
            Task::new(-1, &[-1]),
            Task::new(1, &[1, 1]),
            // A choice may go on after it has reached the sum, or passed it.
            Task::new(1, &[1, 0]),
            Task::new(1, &[2, -1]),
            Task::new(-3, &[-1, -2]),
            Task::new(2, &[1, 5, 1]),
        ]
    },
    worst_cases: |dice| {
        let most = *AMOUNT.end();
        vec![
            Task::new(0, &vec![0; most]),
            Task::new(LARGEST_SUM, &vec![LARGEST_NUMBER; most]),
            Task::new(-LARGEST_SUM, &vec![-LARGEST_NUMBER; most]),
            Task::random(dice, most, LARGEST_NUMBER as usize),
        ]
    },
    generate: |dice| {
        let amount = dice.size(AMOUNT);
        // Small numbers give many subsets one sum.
        let reach = if dice.chance(50) { 5 } else { dice.size(1..=LARGEST_NUMBER as usize) };
        let task = Task::random(dice, amount, reach);
        if dice.chance(20) { Task { sum: 0, ..task } } else { task }
    },
    shrink: |&Task { sum, ref numbers }| {
        let total = |numbers: &[i64]| numbers.iter().sum::<i64>();
        // What a number loses may have been a part of the sum, so try it both ways.
        let with_both_sums = |simpler: Vec<i64>| {
            let lost = total(numbers) - total(&simpler);
            [Task::new(sum, &simpler), Task::new(sum - lost, &simpler)]
        };
        shorter(numbers)
            .chain(one_simpler(numbers, |&number| nearer_zero(number)))
            .flat_map(with_both_sums)
            .chain(nearer_zero(sum).map(|sum| Task::new(sum, numbers)))
            .collect()
    },
};

const TAKE: usize = 0;

/// Each number is taken or left out.
impl Filling for Task {
    fn outline(&self) -> Outline {
        let numbers = self.numbers.iter().join(" ");
        Outline {
            title: format!("Find the subsets of {numbers} whose sum is {}", self.sum),
            rules: "Each number in turn is taken or left out. Numbers may be negative, so the sum is \
                compared only at the end. The empty subset does not count.",
            items: vec!["take".to_owned(), "leave".to_owned()],
            places: self.numbers.len(),
        }
    }

    fn copies(&self) -> Option<&[usize]> {
        None
    }

    fn describe(&self, picked: &[usize], item: usize) -> String {
        let verb = if item == TAKE { "take" } else { "leave out" };
        format!("{verb} {}", self.numbers[picked.len() - 1])
    }

    fn outcome(&self, picked: &[usize]) -> Result<String, String> {
        let taken = picked.iter().positions(|&item| item == TAKE);
        let taken = taken.map(|place| i128::from(self.numbers[place])).collect_vec();
        match taken.iter().sum::<i128>() {
            _ if taken.is_empty() => Err("the empty subset does not count".to_owned()),
            sum if sum == self.sum.into() => Ok(taken.iter().join(" ")),
            sum => Err(format!("the sum is {sum}")),
        }
    }
}
