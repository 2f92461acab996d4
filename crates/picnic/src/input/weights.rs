//! Reads pairs with their weights: rows that end in a number, or a matrix of numbers.

use itertools::Itertools;
use puzzle_input::table::{Cell, Heading};
use puzzle_input::{InputError, ThreeDigits, Warning, decimal_sign};
use rustc_hash::FxHashMap;

use super::matrix::Matrix;
use super::options::ReadOptions;
use super::people::{People, is_nobody};
use crate::{ErrorKind, TableWarningKind, WarningKind, Weight, Weighted};

impl Weighted {
    /// Reads a table whose rows each have two names and their weight, or a matrix of weights in which
    /// an empty cell is a pair that may not meet. A name alone adds a person.
    ///
    /// # Errors
    /// If a weight is missing, no number or [could go either way](puzzle_input::decimal_sign), one
    /// pair has two weights, or as [`Picnic::read`](crate::Picnic::read).
    pub fn read(text: &str, options: &ReadOptions) -> Result<(Self, Vec<Warning>), InputError> {
        let (mut table, mut notes) = options.table(text, false)?;
        if options.columns.is_empty()
            && let Some(matrix) = Matrix::find(&table, true)
        {
            notes.extend(matrix.notes());
            let cells = matrix.meetings().filter(|(_, cell)| !is_nobody(cell.text()));
            return Ok((
                Self::new(matrix.names(), weights(&cells.collect_vec(), options)?)?,
                notes,
            ));
        }
        notes.extend(options.find_header(&mut table));
        let mut people = People::default();
        let mut cells = Vec::new();
        for (index, row) in table.rows().enumerate() {
            let is_total =
                !options.as_written && Heading::of(row.first().text()) == Some(Heading::Total);
            match row.cells().collect_array() {
                None if is_total => notes.push(row.line().note_of(TableWarningKind::Total)),
                None if row.cells().len() == 1 => {
                    let name = row.first().text();
                    if index == 0 && !options.as_written && Heading::is_title(name) {
                        return Err(row
                            .line()
                            .error_of(WarningKind::MayBeHeader { rows: row.number() }));
                    }
                    if options.as_written || !is_nobody(name) {
                        people.add(name)?;
                    }
                }
                None => {
                    let kind = ErrorKind::NotAWeightedPair { cells: row.cells().len() };
                    return Err(row.line().error_of(kind));
                }
                Some([_, _, weight]) if !Weight::is_amount(weight.text()) => {
                    let is_first = index == 0 && table.header().is_none();
                    let kind = ErrorKind::NotAWeight { found: weight.excerpt(), is_first };
                    return Err(weight.start().error_of(kind));
                }
                Some([one, other, weight]) => {
                    cells.push(((people.add(one.text())?, people.add(other.text())?), weight));
                }
            }
        }
        if people.names().is_empty() {
            return Err(InputError::of(ErrorKind::Nobody));
        }
        if let Some((person, kind)) = people.near_twin().filter(|_| !options.as_written) {
            let is_theirs = |cell: &Cell<'_>| people.find(cell.text()) == Some(person);
            let cell = table.rows().flat_map(|row| row.cells()).find(is_theirs);
            return Err(cell.expect("each name is in a cell").start().error_of(kind));
        }
        Ok((Self::new(people.names(), weights(&cells, options)?)?, notes))
    }
}

/// Two people, by number.
type Pair = (usize, usize);

/// Reads the cells as one column of amounts. A pair that is given twice must keep its weight.
fn weights(
    cells: &[(Pair, Cell<'_>)],
    options: &ReadOptions,
) -> Result<Vec<(Pair, Weight)>, InputError> {
    let column = cells.iter().map(|&(_, cell)| (cell, cell.text()));
    let sign = decimal_sign(column, ThreeDigits::said(options.thousands, options.as_written))
        .map_err(|(cell, kind)| cell.start().error_of(kind))?;
    let mut weights = Vec::with_capacity(cells.len());
    // Where each pair first is in that list.
    let mut firsts = FxHashMap::default();
    for (index, &((one, other), cell)) in cells.iter().enumerate() {
        let later =
            Weight::read_amount(cell.text(), sign.unwrap_or('.')).expect("the sign fits all");
        weights.push(((one, other), later));
        let (_, earlier) =
            weights[*firsts.entry((one.min(other), one.max(other))).or_insert(index)];
        if earlier != later {
            return Err(cell.start().error_of(ErrorKind::TwoWeights { earlier, later }));
        }
    }
    Ok(weights)
}
