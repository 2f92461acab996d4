//! boj-1074.

use super::prelude::*;

const POWER: RangeInclusive<usize> = 1..=15;
/// The cells of these squares have numbers that fit in 64 bits.
const ANSWERED_POWER: RangeInclusive<usize> = 1..=32;

/// N, the row and the column.
type Cell = [usize; 3];

/// The last row, and column, of the square of side 2^`power`.
fn last(power: usize) -> usize {
    ((1u64 << power) - 1) as usize
}

fn number([power, row, column]: Cell) -> u64 {
    if power == 0 {
        return 0;
    }
    // The quarters before the cell's own are passed over whole.
    let half = 1 << (power - 1);
    let quarters_before = 2 * (row / half) + column / half;
    let passed_over = quarters_before as u64 * (half as u64).pow(2);
    passed_over + number([power - 1, row % half, column % half])
}

pub(super) const Z_ORDER: Format<Cell> = Format {
    example: || [3, 2, 5],
    read: |tokens| {
        let power = tokens.number_in(ANSWERED_POWER, "N")?;
        let row = tokens.number_in(0..=last(power), "a row")?;
        let column = tokens.number_in(0..=last(power), "a column")?;
        Ok([power, row, column])
    },
    write: |cell| line(cell),
    is_within_limits: |[power, ..]| POWER.contains(power),
    answer: |&cell, limits, output| {
        limits.check()?;
        write_line(output, number(cell))
    },
    searches: no_search,
    edge_cases: || {
        // The smallest square, and the cells that meet in the middle of the next.
        let smallest = [[1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 1, 1]];
        [smallest, [[2, 1, 1], [2, 1, 2], [2, 2, 1], [2, 2, 2]]].concat()
    },
    worst_cases: |_| {
        let power = *POWER.end();
        let far = last(power);
        vec![[power, 0, 0], [power, 0, far], [power, far, 0], [power, far, far]]
    },
    generate: |dice| {
        let power = dice.size(POWER);
        [power, dice.roll(0..=last(power)), dice.roll(0..=last(power))]
    },
    shrink: |&[power, row, column]| {
        smaller(power, 1)
            .map(|power| [power, row & last(power), column & last(power)])
            .chain(smaller(row, 0).map(|row| [power, row, column]))
            .chain(smaller(column, 0).map(|column| [power, row, column]))
            .collect()
    },
};
