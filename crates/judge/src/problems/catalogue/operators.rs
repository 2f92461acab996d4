//! boj-14888.

use std::iter::{repeat_n, zip};

use permutation::Permutations;

use super::prelude::*;

const AMOUNT: RangeInclusive<usize> = 2..=11;
const NUMBER: RangeInclusive<usize> = 1..=100;
const LARGEST_VALUE: u128 = 1_000_000_000;
/// The operators between this many numbers have up to 16 million orders.
const MOST_ANSWERED: usize = 16;

const SIGNS: [&str; 4] = ["+", "−", "×", "÷"];

/// What each makes of two values, unless that overflows. Rust divides toward zero, as the problem does.
const OPERATORS: [fn(i128, i128) -> Option<i128>; 4] =
    [i128::checked_add, i128::checked_sub, i128::checked_mul, i128::checked_div];

#[derive(Debug, Clone)]
pub(super) struct Task {
    numbers: Vec<usize>,
    /// How many there are of each of the [`OPERATORS`].
    counts: [usize; 4],
}

struct Extremes {
    largest: i128,
    smallest: i128,
    /// The furthest from 0 that any value gets on the way.
    furthest: u128,
}

impl Task {
    fn new(numbers: &[usize], counts: [usize; 4]) -> Self {
        Self { numbers: numbers.to_vec(), counts }
    }

    /// Random numbers up to `most`, lowered until no value is too large.
    fn random(dice: &mut Dice, counts: [usize; 4], most: usize) -> Self {
        let numbers = (0..=counts.iter().sum()).map(|_| dice.roll(1..=most)).collect();
        let mut task = Self { numbers, counts };
        while !task.is_within_limits() {
            for number in &mut task.numbers {
                *number -= number.div_ceil(4).min(*number - 1);
            }
        }
        task
    }

    fn value(&self, picked: &[usize]) -> String {
        let mut steps = picked.iter().zip(&self.numbers[1..]);
        let value = steps.try_fold(self.numbers[0] as i128, |value, (&operator, &number)| {
            OPERATORS[operator](value, number as i128)
        });
        value.map_or("a value of over 128 bits".to_owned(), |value| value.to_string())
    }

    fn is_within_limits(&self) -> bool {
        AMOUNT.contains(&self.numbers.len())
            && self.numbers.iter().all(|number| NUMBER.contains(number))
            && self.extremes(&Limits::none()).is_ok_and(|found| found.furthest <= LARGEST_VALUE)
    }

    /// Works out every order of the operators.
    fn extremes(&self, limits: &Limits) -> Result<Extremes, InputError> {
        let mut found = Extremes { largest: i128::MIN, smallest: i128::MAX, furthest: 0 };
        let mut meter = limits.meter();
        let mut work_out = |order: &[usize]| -> Result<(), InputError> {
            meter.tick()?;
            let mut value = self.numbers[0] as i128;
            for (&operator, &number) in zip(order, &self.numbers[1..]) {
                let next = OPERATORS[operator](value, number as i128);
                value = next.ok_or_else(|| LimitError::size("bits in a value", 128))?;
                found.furthest = found.furthest.max(value.unsigned_abs());
            }
            found.largest = found.largest.max(value);
            found.smallest = found.smallest.min(value);
            Ok(())
        };
        let operators =
            zip(0.., self.counts).flat_map(|(operator, count)| repeat_n(operator, count));
        let failure = Permutations::new(operators, self.numbers.len() - 1)?
            .distinct()
            .visit(|order| work_out(order).map_or_else(ControlFlow::Break, ControlFlow::Continue));
        finished(failure).map(|()| found)
    }
}

pub(super) const EXPRESSIONS: Format<Task> = Format {
    example: || Task::new(&[8, 3, 2, 5], [1, 1, 1, 0]),
    read: |tokens| {
        let amount = tokens.number_in(1..=usize::MAX, "the amount of numbers")?;
        LimitError::check_size(amount, MOST_ANSWERED, "numbers")?;
        let numbers =
            tokens.repeat(amount, |tokens| tokens.number_in(1..=usize::MAX, "a number"))?;
        let gaps = amount - 1;
        let mut counts = [0; 4];
        for count in &mut counts {
            *count = tokens.number_in(0..=gaps, "a count of operators")?;
        }
        match counts.iter().sum() {
            found if found == gaps => Ok(Task { numbers, counts }),
            found => Err(tokens.error(ErrorKind::WrongOperatorCount { found, gaps })),
        }
    },
    write: |task| [line([task.numbers.len()]), line(&task.numbers), line(task.counts)].concat(),
    is_within_limits: Task::is_within_limits,
    answer: |task, limits, output| {
        let Extremes { largest, smallest, .. } = task.extremes(limits)?;
        Ok(writeln!(output, "{largest}\n{smallest}")?)
    },
    searches: filling,
    edge_cases: || {
        vec![
            // There is one result, which is both the largest and the smallest.
            Task::new(&[1, 1], [1, 0, 0, 0]),
            Task::new(&[1, 3], [0, 1, 0, 0]),
            Task::new(&[1, 2], [0, 0, 0, 1]),
            // A negative value is divided, with a remainder and without.
            Task::new(&[1, 2, 2], [0, 1, 0, 1]),
            Task::new(&[1, 5, 2], [0, 1, 0, 1]),
            // The remainder is dropped at once, and not at the end.
            Task::new(&[3, 2, 4], [0, 0, 1, 1]),
        ]
    },
    worst_cases: |dice| {
        vec![
            // The largest value there may be, the smallest, and a low largest result.
            Task::new(&[10, 100, 100, 100, 100], [0, 0, 4, 0]),
            Task::new(&[1, 11, 100, 100, 100, 100], [0, 1, 4, 0]),
            Task::new(&[1, 100, 100, 100, 100, 100], [0, 5, 0, 0]),
            // The most orders.
            Task::random(dice, [3, 3, 2, 2], *NUMBER.end()),
            Task::random(dice, [2, 2, 3, 3], *NUMBER.end()),
        ]
    },
    generate: |dice| {
        let mut counts = [0; 4];
        for _ in 1..dice.size(AMOUNT) {
            counts[dice.roll(0..=3)] += 1;
        }
        let most = dice.size(5..=*NUMBER.end());
        Task::random(dice, counts, most)
    },
    shrink: |Task { numbers, counts }| {
        // A number leaves together with an operator.
        let kinds = counts.iter().positions(|&count| count > 0);
        let shorter = iproduct!(0..numbers.len(), kinds).map(|(place, kind)| {
            let mut task = Task::new(numbers, *counts);
            task.numbers.remove(place);
            task.counts[kind] -= 1;
            task
        });
        let lower = one_simpler(numbers, |&number| smaller(number, 1));
        shorter.chain(lower.iter().map(|numbers| Task::new(numbers, *counts))).collect()
    },
};

/// Each gap between two numbers takes an operator.
impl Filling for Task {
    fn outline(&self) -> Outline {
        Outline {
            title: format!("Put operators between {}", self.numbers.iter().join(" ")),
            rules: "Each operator is used as often as the input says. Work goes from left to right, and \
                division rounds toward zero. The largest and the smallest value are wanted.",
            items: SIGNS.map(str::to_owned).to_vec(),
            places: self.numbers.len() - 1,
        }
    }

    fn copies(&self) -> Option<&[usize]> {
        Some(&self.counts)
    }

    fn allows(&self, picked: &[usize], operator: usize) -> bool {
        picked.iter().filter(|&&used| used == operator).count() < self.counts[operator]
    }

    fn describe(&self, picked: &[usize], operator: usize) -> String {
        format!("{} {} gives {}", SIGNS[operator], self.numbers[picked.len()], self.value(picked))
    }

    fn outcome(&self, picked: &[usize]) -> Result<String, String> {
        let steps = picked.iter().zip(&self.numbers[1..]);
        let steps =
            steps.map(|(&operator, number)| format!(" {} {number}", SIGNS[operator])).join("");
        Ok(format!("{} from {}{steps}", self.value(picked), self.numbers[0]))
    }
}
