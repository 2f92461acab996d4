//! A square table with a number for each ordered pair, and 0 on its diagonal.

use super::prelude::*;

/// A whole table of such entries adds up to far less than 64 bits hold.
const READ_ENTRY: RangeInclusive<usize> = 0..=1_000_000_000;

pub(super) type Matrix = Vec<Vec<usize>>;

/// The table with `entry(row, column)` off its diagonal.
pub(super) fn from_fn(side: usize, mut entry: impl FnMut(usize, usize) -> usize) -> Matrix {
    let mut cell = |row, column| if row == column { 0 } else { entry(row, column) };
    (0..side).map(|row| (0..side).map(|column| cell(row, column)).collect()).collect()
}

pub(super) fn from_rows<const SIDE: usize>(rows: [[usize; SIDE]; SIDE]) -> Matrix {
    rows.map(Vec::from).to_vec()
}

/// Reads the rows. `what` names an entry in an error.
pub(super) fn read(
    tokens: &mut Tokens<'_>,
    side: usize,
    what: &'static str,
) -> Result<Matrix, InputError> {
    let mut read_entry = |row: usize, column: usize| match tokens.number_in(READ_ENTRY, what)? {
        1.. if row == column => Err(tokens.error(ErrorKind::DiagonalNotZero { row: row + 1 })),
        entry => Ok(entry),
    };
    (0..side).map(|row| (0..side).map(|column| read_entry(row, column)).collect()).collect()
}

/// The side on a line, and then the rows.
pub(super) fn write(matrix: &Matrix) -> String {
    line([matrix.len()]) + &matrix.iter().map(line).join("")
}

/// Whether every entry off the diagonal is in `range`.
pub(super) fn is_within(matrix: &Matrix, range: RangeInclusive<usize>) -> bool {
    iproduct!(0..matrix.len(), 0..matrix.len())
        .all(|(row, column)| row == column || range.contains(&matrix[row][column]))
}

/// The table without `step` of its rows and their columns, and then with lower entries. An entry
/// becomes 0 only if it was.
pub(super) fn simpler(matrix: &Matrix, step: usize) -> Vec<Matrix> {
    let side = matrix.len();
    let narrower = (0..side).combinations(step).map(|gone| {
        let kept = (0..side).filter(|index| !gone.contains(index)).collect_vec();
        from_fn(kept.len(), |row, column| matrix[kept[row]][kept[column]])
    });
    let divided = [1000, 10, 2]
        .map(|divisor| from_fn(side, |row, column| matrix[row][column].div_ceil(divisor)));
    let one_lower = iproduct!(0..side, 0..side).flat_map(|(row, column)| {
        let entry = matrix[row][column];
        [entry.min(1), entry.div_ceil(2)].map(|lower| {
            let mut simpler = matrix.clone();
            simpler[row][column] = lower;
            simpler
        })
    });
    narrower.chain(divided).chain(one_lower).filter(|simpler| simpler != matrix).collect()
}
