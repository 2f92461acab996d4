//! Elimination modulo any number.
//!
//! Write a row for each switch, with a 1 for each clock that it turns. A sum of rows is then what
//! some presses do. The aim is *echelon form*: rows with the same sums, each of which starts further
//! right than the one before. The row that starts in a column is that column's *pivot*.
//!
//! Modulo 4 there is no dividing by 2, so rows are combined as in Euclid's algorithm, which leaves
//! their greatest common divisor in the pivot. Each column's pivot starts as the modulus itself.
//! Thanks to that extra row, a row (2, 1) also yields its double, (0, 2), which plain elimination
//! would miss. An echelon form that misses no such row is called a *Howell form*.
//!
//! Take three switches on three clocks, modulo 4. Right of the bar stand the presses that make a row.
//!
//! ```text
//! 1 1 0 | 1 0 0         1 1 0 | 1 0 0
//! 0 1 1 | 0 1 0   ==>   0 1 1 | 0 1 0
//! 1 0 1 | 0 0 1         0 0 2 | 3 1 1
//!                       0 0 0 | 2 2 2
//! ```
//!
//! 1. The third row, less the first and plus the second, starts with 2.
//! 2. Its double turns no clock. So pressing every switch twice changes nothing: that is the kernel.
//! 3. To solve a state, clear its clocks from the left with these rows, and read the presses off the
//!    right. (3, 3, 0) takes the first row once. Nothing clears (0, 0, 1), so that has no solution.
//!
//! With `n` rows and columns the elimination takes about n³ steps, and each state then takes n².

use backtracking_core::{LimitError, Limits};

/// The echelon form of a matrix of zeros and ones, with the identity matrix to its right to record
/// which of the original rows each new one is made of.
#[derive(Debug, Clone)]
pub(crate) struct Howell {
    modulus: u32,
    /// The columns of the original matrix.
    width: usize,
    /// Its rows.
    height: usize,
    /// Each pivot with the column in which it starts. Its entry there divides the modulus.
    rows: Vec<(usize, Vec<u32>)>,
}

impl Howell {
    /// `ones` lists, for each row, the columns that hold a 1.
    pub(crate) fn new(
        ones: &[Vec<usize>],
        width: usize,
        modulus: u32,
        limits: &Limits,
    ) -> Result<Self, LimitError> {
        let columns = width + ones.len();
        let row_bytes = columns * size_of::<u32>();
        let mut memory = limits.reserve(ones.len() * row_bytes)?;
        let mut meter = limits.meter();
        // Write each row, with a 1 right of the bar that says which original row it is.
        let mut waiting = vec![vec![0; columns]; ones.len()];
        for (index, (row, ones)) in waiting.iter_mut().zip(ones).enumerate() {
            for &column in ones {
                row[column] = 1;
            }
            row[width + index] = 1;
        }
        // Clear one column after another. Going on past the bar puts the kernel in echelon form
        // too.
        let mut rows = Vec::new();
        for column in 0..columns {
            limits.report(column as u64, columns as u64);
            // The modulus counts as 0, so this extra row changes no sum.
            let mut pivot = vec![0; columns];
            pivot[column] = modulus;
            for row in &mut waiting {
                // Euclid: take the pivot from the row as often as it goes, and swap if some is left.
                while row[column] != 0 {
                    meter.tick()?;
                    let times = row[column] / pivot[column];
                    row[column] %= pivot[column];
                    // Adding it `modulus - times` times subtracts it, with no negative numbers.
                    let later = column + 1;
                    add_multiple(&mut row[later..], &pivot[later..], modulus - times, modulus);
                    if row[column] != 0 {
                        std::mem::swap(row, &mut pivot);
                    }
                }
            }
            // Every waiting row is 0 in this column. If they all were before, it needs no pivot.
            if pivot[column] != modulus {
                memory.grow(row_bytes)?;
                rows.push((column, pivot));
            }
        }
        Ok(Self { modulus, width, height: ones.len(), rows })
    }

    /// How often to take each original row so that `start` plus their sum is zero, if that can be done.
    pub(crate) fn cancel(&self, start: &[u32]) -> Option<Vec<u32>> {
        let mut sum = start.to_vec();
        sum.resize(self.width + self.height, 0);
        for (column, row) in self.rows.iter().take_while(|(column, _)| *column < self.width) {
            // No later row reaches this column, so a remainder here stays to the end.
            let times = sum[*column] / row[*column];
            add_multiple(&mut sum[*column..], &row[*column..], self.modulus - times, self.modulus);
        }
        // Right of the bar stands what was taken. It is a solution if the rest is all 0.
        let taken = sum.split_off(self.width);
        if sum.iter().all(|&rest| rest == 0) { Some(taken) } else { None }
    }

    /// The generators of the kernel: the pivots that are all 0 left of the bar. Each starts further
    /// right than the one before.
    pub(crate) fn kernel(&self) -> impl Iterator<Item = Generator<'_>> {
        let zero_on_the_left = self.rows.iter().filter(|(column, _)| *column >= self.width);
        zero_on_the_left.map(|(column, row)| Generator {
            entries: &row[self.width..],
            first: column - self.width,
            modulus: self.modulus,
        })
    }
}

/// One way to take the original rows that sums to zero. Every other is a sum of multiples of the
/// generators, in exactly one way if each is taken fewer times than its [`order`](Self::order).
pub(crate) struct Generator<'a> {
    /// How often it takes each row.
    pub(crate) entries: &'a [u32],
    /// The index of the first entry that is not 0. That entry divides the modulus.
    first: usize,
    modulus: u32,
}

impl Generator<'_> {
    /// How often it can be added before its first entry has come full circle.
    pub(crate) fn order(&self) -> u32 {
        self.modulus / self.entries[self.first]
    }

    /// How far round that circle `sum` is. Adding the generator raises it by one, modulo the order.
    pub(crate) fn digit(&self, sum: &[u32]) -> u32 {
        sum[self.first] / self.entries[self.first]
    }

    pub(crate) fn add_to(&self, sum: &mut [u32], times: u32) {
        add_multiple(sum, self.entries, times, self.modulus);
    }
}

/// Adds `row` to `sum` so many `times`, modulo `modulus`. A product may need 64 bits.
fn add_multiple(sum: &mut [u32], row: &[u32], times: u32, modulus: u32) {
    if times != 0 && times != modulus {
        for (sum, &entry) in sum.iter_mut().zip(row).filter(|(_, entry)| **entry != 0) {
            let total = u64::from(*sum) + u64::from(entry) * u64::from(times);
            *sum = (total % u64::from(modulus)) as u32;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(ones: &[Vec<usize>], width: usize) -> Vec<Vec<u32>> {
        let howell = Howell::new(ones, width, 4, &Limits::default()).unwrap();
        howell.rows.into_iter().map(|(_, row)| row).collect()
    }

    #[test]
    fn the_worked_examples_are_right() {
        assert_eq!(
            rows(&[vec![0, 1], vec![1, 2], vec![0, 2]], 3),
            [[1, 1, 0, 1, 0, 0], [0, 1, 1, 0, 1, 0], [0, 0, 2, 3, 1, 1], [0, 0, 0, 2, 2, 2]]
        );
        // The example of `ranks.rs` and `fewest.rs`.
        assert_eq!(
            rows(&[vec![0], vec![0], vec![0]], 1),
            [[1, 1, 0, 0], [0, 1, 3, 0], [0, 0, 1, 3]]
        );
    }
}
