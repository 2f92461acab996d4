//! boj-6603.

use combination::Combinations;

use super::prelude::*;

const CHOSEN: usize = 6;
const AMOUNT: RangeInclusive<usize> = 7..=12;
const VALUE: RangeInclusive<usize> = 1..=49;

type Sets = Vec<Vec<usize>>;

pub(super) const LOTTO: Format<Sets> = Format {
    example: || vec![vec![1, 2, 3, 4, 6, 8, 9]],
    read: |tokens| {
        let mut sets = Vec::new();
        while let amount @ 1.. = tokens.number("k, or the closing 0")? {
            sets.push(tokens.repeat(amount, |tokens| tokens.number("a number"))?);
        }
        Ok(sets)
    },
    write: |sets| sets.iter().map(|set| format!("{} {}", set.len(), line(set))).join("") + "0\n",
    is_within_limits: |sets| {
        let is_valid = |set: &Vec<usize>| {
            AMOUNT.contains(&set.len())
                && set.is_sorted_by(|a, b| a < b)
                && set.iter().all(|value| VALUE.contains(value))
        };
        !sets.is_empty() && sets.iter().all(is_valid)
    },
    answer: |sets, limits, output| {
        sets.iter().enumerate().try_for_each(|(case, set)| {
            if case > 0 {
                writeln!(output)?;
            }
            let choices = Combinations::new(set.iter().copied().sorted(), CHOSEN)?;
            finished(choices.visit(write_each(limits, output)))
        })
    },
    searches: |sets| {
        Box::new(sets.into_iter().map(|mut values| {
            values.sort_unstable();
            Ok(CaseSearch::Selections { values, length: CHOSEN, ordered: false, repeat: false })
        }))
    },
    edge_cases: || {
        vec![
            vec![(1..=7).collect(); 2],
            vec![(5..=12).collect(), (43..=49).collect()],
            // 1 and 33 share a bit in a mask of 32.
            vec![vec![1, 2, 3, 4, 5, 33, 49]],
        ]
    },
    worst_cases: |_| vec![vec![VALUE.rev().take(*AMOUNT.end()).sorted().collect(); 20]],
    generate: |dice| {
        let set = |dice: &mut Dice| {
            let amount = dice.size(AMOUNT);
            dice.distinct(amount, VALUE).into_iter().sorted().collect()
        };
        (0..dice.size(1..=10)).map(|_| set(dice)).collect()
    },
    shrink: |sets| {
        let simpler = |set: &Vec<_>| shorter(set).chain([(1..=set.len()).collect()]).collect_vec();
        shorter(sets).chain(one_simpler(sets, simpler)).collect()
    },
};
