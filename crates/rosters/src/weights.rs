//! Reads pairs with their weights: rows that end in a number, or a matrix of numbers.

use itertools::Itertools;
use puzzle_input::table::{self, Cell, Heading};
use puzzle_input::{Amounts, InputError, ThreeDigits, Warning};
use rustc_hash::FxHashMap;

use crate::matrix::Matrix;
use crate::options::ReadOptions;
use crate::people::{People, is_nobody};
use crate::{ErrorKind, WarningKind, Weight};

/// Two people, by number.
type Pair = (usize, usize);

/// Some people, numbered from 0, and a weight for each pair that may meet.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Weights {
    /// The names, by number.
    pub names: Vec<String>,
    /// The pairs as they were given. One that comes twice has the same weight both times.
    pub pairs: Vec<(Pair, Weight)>,
}

impl Weights {
    /// Reads a table whose rows each have two names and their weight, or a matrix of weights in which
    /// an empty cell is a pair that may not meet. A name alone adds a person.
    ///
    /// # Errors
    /// If a weight is missing, no number or [could go either way](Amounts::read), one
    /// pair has two weights, or as [`Friends::read`](crate::Friends::read).
    pub fn read(text: &str, options: &ReadOptions) -> Result<(Self, Vec<Warning>), InputError> {
        let (mut table, mut notes) = options.table(text, false)?;
        if options.columns.is_empty()
            && let Some(matrix) = Matrix::find(&table, true)
        {
            notes.extend(matrix.notes());
            let cells = matrix.meetings().filter(|(_, cell)| !is_nobody(cell.text())).collect_vec();
            let pairs = weights(&cells, options)?;
            return Ok((Self { names: matrix.names().to_vec(), pairs }, notes));
        }
        notes.extend(options.find_header(&mut table));
        let mut people = People::default();
        let mut cells = Vec::new();
        for (index, row) in table.rows().enumerate() {
            let (first, count) = (row.first().text(), row.cells().len());
            if let Some([one, other, weight]) = row.cells().collect_array() {
                if !Weight::is_amount(weight.text()) {
                    let is_first = index == 0 && table.header().is_none();
                    let kind = ErrorKind::NotAWeight { found: weight.excerpt(), is_first };
                    return Err(weight.start().error_of(kind));
                }
                cells.push(((people.add(one.text())?, people.add(other.text())?), weight));
            } else if !options.as_written && Heading::of(first) == Some(Heading::Total) {
                notes.push(row.line().note_of(table::WarningKind::Total));
            } else if count > 1 {
                return Err(row.line().error_of(ErrorKind::NotAWeightedPair { cells: count }));
            } else if !options.as_written && index == 0 && Heading::is_title(first) {
                return Err(row.line().error_of(WarningKind::MayBeHeader { rows: row.number() }));
            } else if options.as_written || !is_nobody(first) {
                people.add(first)?;
            }
        }
        people.expect_somebody()?;
        if let Some((person, kind)) = people.near_twin().filter(|_| !options.as_written) {
            let is_theirs = |cell: &Cell<'_>| people.find(cell.text()) == Some(person);
            let cell = table.rows().flat_map(|row| row.cells()).find(is_theirs);
            return Err(cell.expect("each name is in a cell").start().error_of(kind));
        }
        Ok((Self { names: people.names().to_vec(), pairs: weights(&cells, options)? }, notes))
    }
}

/// Reads the cells as one column of amounts. A pair that is given twice must keep its weight.
fn weights(
    cells: &[(Pair, Cell<'_>)],
    options: &ReadOptions,
) -> Result<Vec<(Pair, Weight)>, InputError> {
    let column = cells.iter().map(|(_, cell)| (Some(cell.start()), cell.text()));
    let amounts = Amounts::read(column, ThreeDigits::said(options.thousands, options.as_written))?;
    let mut firsts = FxHashMap::default();
    for (&((one, other), cell), &later) in cells.iter().zip(&amounts.values) {
        let earlier = *firsts.entry((one.min(other), one.max(other))).or_insert(later);
        if earlier != later {
            return Err(cell.start().error_of(ErrorKind::TwoWeights { earlier, later }));
        }
    }
    Ok(cells.iter().map(|&(pair, _)| pair).zip(amounts.values).collect())
}
