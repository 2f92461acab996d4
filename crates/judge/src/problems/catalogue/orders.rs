//! boj-10972, boj-10973 and boj-10974.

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

pub(super) struct Step {
    pub(super) forward: bool,
}

const STEP_LENGTH: RangeInclusive<usize> = 1..=10_000;

impl Format for Step {
    type Input = Vec<usize>;

    fn example(&self) -> Vec<usize> {
        vec![2, 1, 4, 3]
    }

    fn read(&self, tokens: &mut Tokens<'_>) -> Result<Vec<usize>, InputError> {
        let length = tokens.number("N")?;
        read_order(tokens, length)
    }

    fn write(&self, order: &Vec<usize>) -> String {
        line([order.len()]) + &line(order)
    }

    fn is_within_limits(&self, order: &Vec<usize>) -> bool {
        STEP_LENGTH.contains(&order.len())
    }

    fn answer(&self, order: &Vec<usize>, _: &Limits, output: &mut dyn Write) -> Answered {
        let mut order = order.clone();
        let exists = if self.forward {
            next_permutation(&mut order)
        } else {
            previous_permutation(&mut order)
        };
        Ok(output.write_all(if exists { line(order) } else { line([-1]) }.as_bytes())?)
    }

    fn edge_cases(&self) -> Vec<Vec<usize>> {
        let small = [vec![1], vec![1, 2], vec![2, 1], vec![1, 4, 3, 2], vec![4, 1, 2, 3]];
        // As text, 10 comes before 9.
        let two_digits = [[9, 10], [10, 9]].map(|end| (1..=8).chain(end).collect());
        small.into_iter().chain(two_digits).collect()
    }

    fn worst_cases(&self, _: &mut Dice) -> Vec<Vec<usize>> {
        let most = *STEP_LENGTH.end();
        vec![
            STEP_LENGTH.collect(),
            STEP_LENGTH.rev().collect(),
            [1].into_iter().chain((2..=most).rev()).collect(),
            [most].into_iter().chain(1..most).collect(),
        ]
    }

    /// A random order changes only at its very end, so give it a long tail that is already done.
    fn generate(&self, dice: &mut Dice) -> Vec<usize> {
        let length = dice.size(STEP_LENGTH);
        let mut order = dice.distinct(length, 1..=length);
        order[dice.roll(0..=length - 1)..]
            .sort_by(|a, b| if self.forward { b.cmp(a) } else { a.cmp(b) });
        order
    }

    fn shrink(&self, order: &Vec<usize>) -> Vec<Vec<usize>> {
        shorter_orders(order).collect()
    }
}

pub(super) struct All;

const ALL_LENGTH: RangeInclusive<usize> = 1..=8;

impl Format for All {
    type Input = usize;

    fn example(&self) -> usize {
        3
    }

    fn read(&self, tokens: &mut Tokens<'_>) -> Result<usize, InputError> {
        tokens.number("N")
    }

    fn write(&self, length: &usize) -> String {
        line([length])
    }

    fn is_within_limits(&self, length: &usize) -> bool {
        ALL_LENGTH.contains(length)
    }

    fn answer(&self, &length: &usize, limits: &Limits, output: &mut dyn Write) -> Answered {
        Permutations::new(1..=length, length)?
            .visit(write_each(limits, output))
            .break_value()
            .map_or(Ok(()), Err)
    }

    fn searches(&self, length: usize) -> impl Iterator<Item = Searched> {
        once(length).map(|length| {
            LimitError::check_size(length, MAX_ITEMS, "items")?;
            let values = (1..=length).collect();
            Ok(CaseSearch::Selections { values, length, ordered: true, repeat: false })
        })
    }

    fn edge_cases(&self) -> Vec<usize> {
        // With 5, a step first has to turn round more than three values.
        vec![1, 2, 5]
    }

    fn worst_cases(&self, _: &mut Dice) -> Vec<usize> {
        vec![*ALL_LENGTH.end()]
    }

    fn generate(&self, dice: &mut Dice) -> usize {
        dice.size(ALL_LENGTH)
    }

    fn shrink(&self, &length: &usize) -> Vec<usize> {
        smaller(length, 1).collect()
    }
}
