//! boj-9663.

use std::ops::Range;

use backtracking_core::BigUint;
use exact_cover::ExactCover;

use super::prelude::*;

const SIDE: RangeInclusive<usize> = 1..=14;
/// A right solution may take seconds on a larger board, so each of those is tried only once.
const RANDOM_SIDE: RangeInclusive<usize> = 1..=12;
/// Each further queen makes the count about six times as slow.
const MOST_ANSWERED: usize = 16;

/// The placements whose queen in the top row stands in one of `top_columns`.
fn count(side: usize, top_columns: Range<usize>, limits: &Limits) -> Result<BigUint, LimitError> {
    // Each row and each column has one queen, and each diagonal at most one.
    let items = [vec![1..=1; 2 * side], vec![0..=1; 4 * side]].concat();
    // An option is a square: a queen there takes its row, its column and its two diagonals.
    let options = iproduct!(0..side, 0..side)
        .filter(|(row, column)| *row > 0 || top_columns.contains(column))
        .map(|(row, column)| {
            let rising = row + column;
            let falling = row + side - column;
            [row, side + column, 2 * side + rising, 4 * side + falling]
        });
    ExactCover::new(items, options).expect("every line of a square is an item").count(limits)
}

pub(super) const QUEENS: Format<usize> = Format {
    example: || 7,
    read: |tokens| {
        let side = tokens.number_in(1..=usize::MAX, "the number of queens")?;
        LimitError::check_size(side, MOST_ANSWERED, "queens")?;
        Ok(side)
    },
    write: |side| line([side]),
    is_within_limits: |side| SIDE.contains(side),
    answer: |&side, limits, output| {
        // A mirror pairs the placements that start in the left half with those that start in the
        // right half. Only an odd board has a middle column.
        let left = count(side, 0..side / 2, limits)?;
        let middle = count(side, side / 2..side.div_ceil(2), limits)?;
        write_line(output, 2u32 * left + middle)
    },
    searches: |side| filling(QueenRows { side }),
    edge_cases: || (1..=6).collect(),
    worst_cases: |_| (*RANDOM_SIDE.end()..=*SIDE.end()).collect(),
    generate: |dice| dice.size(RANDOM_SIDE),
    shrink: |&side| (1..side).collect(),
};

/// Each row takes a column.
#[derive(Debug)]
struct QueenRows {
    side: usize,
}

impl Filling for QueenRows {
    fn outline(&self) -> Outline {
        Outline {
            title: format!("Place {} queens so that none attacks another", self.side),
            rules: "A queen attacks along its row, its column and both diagonals. So each row holds one \
                queen, and the rows are filled from the top.",
            items: (1..=self.side).map(|column| column.to_string()).collect(),
            places: self.side,
        }
    }

    fn allows(&self, picked: &[usize], column: usize) -> bool {
        // On a diagonal, two squares are as many rows apart as columns.
        let attacks = |(row, &other): (usize, &usize)| {
            other == column || picked.len() - row == other.abs_diff(column)
        };
        !picked.iter().enumerate().any(attacks)
    }

    fn describe(&self, picked: &[usize], column: usize) -> String {
        format!("put a queen on {},{}", picked.len(), column + 1)
    }

    fn why_stuck(&self, picked: &[usize]) -> String {
        format!("every square of row {} is attacked", picked.len() + 1)
    }

    fn outcome(&self, picked: &[usize]) -> Result<String, String> {
        Ok(format!("columns {}", picked.iter().map(|column| column + 1).join(" ")))
    }

    fn squares(&self) -> Option<Vec<char>> {
        Some(vec![' '; self.side * self.side])
    }

    fn marks(&self, picked: &[usize], column: usize) -> Vec<usize> {
        vec![(picked.len() - 1) * self.side + column, '♛' as usize]
    }
}
