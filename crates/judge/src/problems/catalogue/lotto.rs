//! boj-6603.

use combination::Combinations;

use super::prelude::*;

const CHOSEN: usize = 6;
const AMOUNT: RangeInclusive<usize> = 7..=12;
const VALUE: RangeInclusive<usize> = 1..=49;

pub(super) struct Lotto;

type Sets = Vec<Vec<usize>>;

impl Format for Lotto {
    type Input = Sets;

    fn example(&self) -> Sets {
        vec![vec![1, 2, 3, 4, 6, 8, 9]]
    }

    fn read(&self, tokens: &mut Tokens<'_>) -> Result<Sets, InputError> {
        let mut sets = Vec::new();
        while let amount @ 1.. = tokens.number("k, or the closing 0")? {
            sets.push(tokens.repeat(amount, |tokens| tokens.number("a number"))?);
        }
        Ok(sets)
    }

    fn write(&self, sets: &Sets) -> String {
        sets.iter().map(|set| format!("{} {}", set.len(), line(set))).join("") + "0\n"
    }

    fn is_within_limits(&self, sets: &Sets) -> bool {
        let is_valid = |set: &Vec<usize>| {
            AMOUNT.contains(&set.len())
                && set.is_sorted_by(|a, b| a < b)
                && set.iter().all(|value| VALUE.contains(value))
        };
        !sets.is_empty() && sets.iter().all(is_valid)
    }

    fn answer(&self, sets: &Sets, limits: &Limits, output: &mut dyn Write) -> Answered {
        sets.iter().enumerate().try_for_each(|(case, set)| {
            if case > 0 {
                writeln!(output)?;
            }
            Combinations::new(set.iter().copied().sorted(), CHOSEN)?
                .visit(write_each(limits, output))
                .break_value()
                .map_or(Ok(()), Err)
        })
    }

    fn searches(&self, sets: Sets) -> impl Iterator<Item = Searched> {
        sets.into_iter().map(|mut values| {
            values.sort_unstable();
            Ok(CaseSearch::Selections { values, length: CHOSEN, ordered: false, repeat: false })
        })
    }

    fn edge_cases(&self) -> Vec<Sets> {
        vec![
            vec![(1..=7).collect(); 2],
            vec![(5..=12).collect(), (43..=49).collect()],
            // 1 and 33 share a bit in a mask of 32.
            vec![vec![1, 2, 3, 4, 5, 33, 49]],
        ]
    }

    fn worst_cases(&self, _: &mut Dice) -> Vec<Sets> {
        vec![vec![VALUE.rev().take(*AMOUNT.end()).sorted().collect(); 20]]
    }

    fn generate(&self, dice: &mut Dice) -> Sets {
        let set = |dice: &mut Dice| {
            let amount = dice.size(AMOUNT);
            dice.distinct(amount, VALUE).into_iter().sorted().collect()
        };
        (0..dice.size(1..=10)).map(|_| set(dice)).collect()
    }

    fn shrink(&self, sets: &Sets) -> Vec<Sets> {
        shorter(sets)
            .chain(one_simpler(sets, |set| {
                shorter(set).chain([(1..=set.len()).collect()]).collect_vec()
            }))
            .collect()
    }
}
