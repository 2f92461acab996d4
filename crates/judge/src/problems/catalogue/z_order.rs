//! boj-1074.

use super::prelude::*;

const POWER: RangeInclusive<usize> = 1..=15;
/// The cells of these squares have numbers that fit in 64 bits.
const ANSWERED_POWER: RangeInclusive<usize> = 1..=32;

pub(super) struct ZOrder;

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

impl Format for ZOrder {
    type Input = Cell;

    fn example(&self) -> Cell {
        [3, 2, 5]
    }

    fn read(&self, tokens: &mut Tokens<'_>) -> Result<Cell, InputError> {
        let power = tokens.number_in(ANSWERED_POWER, "N")?;
        let row = tokens.number_in(0..=last(power), "a row")?;
        let column = tokens.number_in(0..=last(power), "a column")?;
        Ok([power, row, column])
    }

    fn write(&self, cell: &Cell) -> String {
        line(cell)
    }

    fn is_within_limits(&self, [power, ..]: &Cell) -> bool {
        POWER.contains(power)
    }

    fn answer(&self, &cell: &Cell, limits: &Limits, output: &mut dyn Write) -> Answered {
        limits.check()?;
        Ok(writeln!(output, "{}", number(cell))?)
    }

    fn edge_cases(&self) -> Vec<Cell> {
        // The smallest square, and the cells that meet in the middle of the next.
        let smallest = [[1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 1, 1]];
        [smallest, [[2, 1, 1], [2, 1, 2], [2, 2, 1], [2, 2, 2]]].concat()
    }

    fn worst_cases(&self, _: &mut Dice) -> Vec<Cell> {
        let power = *POWER.end();
        let far = last(power);
        vec![[power, 0, 0], [power, 0, far], [power, far, 0], [power, far, far]]
    }

    fn generate(&self, dice: &mut Dice) -> Cell {
        let power = dice.size(POWER);
        [power, dice.roll(0..=last(power)), dice.roll(0..=last(power))]
    }

    fn shrink(&self, &[power, row, column]: &Cell) -> Vec<Cell> {
        smaller(power, 1)
            .map(|power| [power, row & last(power), column & last(power)])
            .chain(smaller(row, 0).map(|row| [power, row, column]))
            .chain(smaller(column, 0).map(|column| [power, row, column]))
            .collect()
    }
}
