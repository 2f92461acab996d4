//! The determinant of a matrix with a few entries ±1 in each row, all near the diagonal.
//!
//! Gaussian elimination clears one column after another. It picks a *pivot* row with an entry there,
//! subtracts multiples of it from the other rows, and sets it aside. The determinant is the product
//! of the pivots' entries. Only the rows that have begun and are not yet set aside are in memory:
//! the *front*. They fill up with large numbers, so an untouched row is the better pivot:
//!
//! ```text
//!  1  1  0      Rows 1 and 2 begin in the first column. Row 2 is the pivot, and row 1 joins the
//!  1  0  1      front, where it becomes (0 1 -1). Row 3 begins in the second column, so it is the
//!  0  1  1      next pivot, and leaves (0 0 -2). No row begins in the third: the pivot is that -2.
//! ```
//!
//! On a board, a row begins in nearly every column, and clearing it takes three additions for each
//! row of the front. Only at an edge or a hole must the pivot come from the front, which takes a
//! multiplication for each of the front's entries.
//!
//! **Cost:** for n cells and a width of w, O(n · w) for each prime, and up to O(n · w²) among many
//! holes. There is a prime for every 122 cells or so. The memory is O(w²).

use std::collections::VecDeque;

use backtracking_core::{BigUint, LimitError, Limits, Meter};

use super::primes::{BITS_PER_PRIME, Prime, absolute_value};

/// What some work costs, in *steps*. A step is one addition modulo a prime.
const STEPS_PER_COLUMN: u64 = 20;
const STEPS_PER_PRODUCT: u64 = 2;
const STEPS_PER_INVERSE: u64 = 400;

/// A 1 or a −1.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) column: usize,
    pub(crate) is_negative: bool,
}

/// One to four entries.
type Row = Vec<Entry>;

/// A square matrix, up to the order and the signs of its rows.
pub(crate) struct Matrix {
    /// For each column, the rows that begin in it. They are sorted, and begin with +1.
    beginning: Vec<Vec<Row>>,
    /// The determinant is at most 2 to this power.
    bits: u64,
    steps_per_prime: u64,
    front_bytes: usize,
}

impl Matrix {
    pub(crate) fn new(rows: Vec<Row>) -> Self {
        // Hadamard's bound: a determinant is at most the product of its rows' lengths. These are
        // the logarithms of √1 to √4 in tenths of a bit, rounded up.
        let tenths: u64 = rows.iter().map(|row| [0, 5, 8, 10][row.len() - 1]).sum();
        let mut beginning = vec![Vec::new(); rows.len()];
        for mut row in rows {
            row.sort_by_key(|entry| entry.column);
            let first = row[0];
            row.iter_mut().for_each(|entry| entry.is_negative ^= first.is_negative);
            beginning[first.column].push(row);
        }
        let (steps_per_prime, front_bytes) = measure(&beginning);
        Self { beginning, bits: tenths.div_ceil(10), steps_per_prime, front_bytes }
    }

    /// About how many steps the determinant takes.
    pub(crate) fn steps(&self) -> u64 {
        self.steps_per_prime.saturating_mul(self.bits / BITS_PER_PRIME + 1)
    }

    pub(crate) fn absolute_determinant(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        let _memory = limits.reserve(self.front_bytes)?;
        absolute_value(self.bits, |prime| self.determinant(prime, &mut limits.meter()), limits)
    }

    /// The determinant modulo `prime`. Its sign may be wrong, but then it is wrong for every prime.
    fn determinant(&self, prime: Prime, meter: &mut Meter<'_>) -> Result<u64, LimitError> {
        let mut front = Front { prime, first: 0, rows: 0, columns: VecDeque::new(), spare: vec![] };
        let mut determinant = prime.one();
        for rows in &self.beginning {
            meter.tick()?;
            if let Some((pivot, others)) = rows.split_last() {
                // An untouched pivot begins with 1, so it leaves the product as it is.
                others.iter().for_each(|row| front.admit(row));
                front.clear_column_with(pivot);
            } else if let Some(factor) = front.clear_column() {
                determinant = prime.multiply(determinant, factor);
            } else {
                return Ok(0);
            }
        }
        Ok(determinant)
    }
}

/// The steps of one elimination and the bytes of its front, which depend only on where rows lie.
fn measure(beginning: &[Vec<Row>]) -> (u64, usize) {
    let (mut steps, mut most_rows, mut most_columns) = (0, 0, 0);
    let (mut rows, mut end) = (0, 0);
    for (column, begun) in beginning.iter().enumerate() {
        // Follow only the size of the front: these rows join it, and below, the pivot leaves.
        rows += begun.len();
        end = begun.iter().flatten().map(|entry| entry.column).fold(end.max(column), usize::max);
        let columns = end + 1 - column;
        most_rows = most_rows.max(rows);
        most_columns = most_columns.max(columns);
        rows = rows.saturating_sub(1);
        steps += STEPS_PER_COLUMN;
        if !begun.is_empty() {
            steps += 3 * rows as u64;
        } else if rows > 0 {
            steps += STEPS_PER_INVERSE + STEPS_PER_PRODUCT * rows as u64 * columns as u64;
        }
    }
    // A growing vector may hold room for twice its length.
    let column_bytes = size_of::<Vec<u64>>() + 2 * most_rows * size_of::<u64>();
    (steps, most_columns.saturating_mul(column_bytes))
}

struct Front {
    prime: Prime,
    /// The number of the first column that is not yet cleared.
    first: usize,
    rows: usize,
    /// That column and those after it, each with a residue for every row of the front.
    columns: VecDeque<Vec<u64>>,
    /// Cleared columns, whose memory is used again.
    spare: Vec<Vec<u64>>,
}

impl Front {
    /// The column with this number in the matrix. The front grows to hold it.
    fn column(&mut self, number: usize) -> &mut Vec<u64> {
        while self.first + self.columns.len() <= number {
            let mut zeros = self.spare.pop().unwrap_or_default();
            zeros.clear();
            zeros.resize(self.rows, 0);
            self.columns.push_back(zeros);
        }
        &mut self.columns[number - self.first]
    }

    fn take_first_column(&mut self) -> Vec<u64> {
        self.first += 1;
        self.columns.pop_front().unwrap_or_else(|| vec![0; self.rows])
    }

    fn admit(&mut self, row: &Row) {
        let slot = self.rows;
        self.rows += 1;
        self.columns.iter_mut().for_each(|column| column.push(0));
        let one = self.prime.one();
        let minus_one = self.prime.subtract(0, one);
        for entry in row {
            self.column(entry.column)[slot] = if entry.is_negative { minus_one } else { one };
        }
    }

    /// Each row loses the untouched `pivot` as many times as its first entry says.
    fn clear_column_with(&mut self, pivot: &Row) {
        let prime = self.prime;
        let multiples = self.take_first_column();
        for entry in &pivot[1..] {
            let pairs = self.column(entry.column).iter_mut().zip(&multiples);
            if entry.is_negative {
                pairs.for_each(|(value, &multiple)| *value = prime.add(*value, multiple));
            } else {
                pairs.for_each(|(value, &multiple)| *value = prime.subtract(*value, multiple));
            }
        }
        self.spare.push(multiples);
    }

    /// Takes the pivot from the front, and returns its factor of the determinant. There is none if
    /// the whole column is 0. Which entries are 0 depends on the prime, and so does the pivot.
    fn clear_column(&mut self) -> Option<u64> {
        let prime = self.prime;
        let mut multiples = self.take_first_column();
        let slot = multiples.iter().rposition(|&value| value != 0)?;
        let pivot = multiples.swap_remove(slot);
        self.rows -= 1;
        if self.rows > 0 {
            let inverse = prime.inverse(pivot);
            multiples.iter_mut().for_each(|value| *value = prime.multiply(*value, inverse));
        }
        for column in &mut self.columns {
            let in_pivot_row = column.swap_remove(slot);
            if in_pivot_row != 0 {
                for (value, &multiple) in column.iter_mut().zip(&multiples) {
                    *value = prime.subtract(*value, prime.multiply(multiple, in_pivot_row));
                }
            }
        }
        self.spare.push(multiples);
        // The pivot changed places with the last row, unless it was the last. That flips the sign.
        Some(if slot == self.rows { pivot } else { prime.subtract(0, pivot) })
    }
}

#[cfg(test)]
mod tests {
    use backtracking_core::Random;

    use super::*;

    /// By expansion along the first row.
    fn plain_determinant(rows: &[Row], used: u32) -> i64 {
        let Some((first, rest)) = rows.split_first() else { return 1 };
        let term = |entry: &Entry| {
            let crossings = (used >> entry.column).count_ones() + u32::from(entry.is_negative);
            (-1i64).pow(crossings) * plain_determinant(rest, used | 1 << entry.column)
        };
        first.iter().filter(|entry| used >> entry.column & 1 == 0).map(term).sum()
    }

    /// A tiny prime often divides a pivot, and so takes another than a large one does.
    #[test]
    fn all_primes_agree_on_the_sign_whatever_their_pivots() {
        let mut random = Random::new(1);
        let limits = Limits::default();
        for _ in 0..1000 {
            let mut row = |_| {
                let columns = random.distinct(4, 9).into_iter();
                columns.map(|column| Entry { column, is_negative: random.below(2) == 0 }).collect()
            };
            let rows: Vec<Row> = (0..9).map(&mut row).collect();
            let expected = plain_determinant(&rows, 0);
            let matrix = Matrix::new(rows);
            assert_eq!(matrix.absolute_determinant(&limits), Ok(expected.unsigned_abs().into()));
            let agree_on = |signed: i64| {
                [3, 5, 7, 1009].into_iter().all(|modulus| {
                    let prime = Prime::new(modulus);
                    let found = matrix.determinant(prime, &mut limits.meter()).unwrap();
                    prime.plain(found) == signed.rem_euclid(modulus as i64) as u64
                })
            };
            assert!(agree_on(expected) || agree_on(-expected));
        }
    }
}
