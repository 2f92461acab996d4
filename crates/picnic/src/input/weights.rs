//! Reads pairs with their weights: rows that end in a number, or a matrix of numbers.

use puzzle_input::table::{Cell, Table};
use puzzle_input::{InputError, Warning};
use rustc_hash::FxHashMap;

use super::matrix::Matrix;
use super::options::ReadOptions;
use super::people::People;
use crate::{ErrorKind, WarningKind, Weight, Weighted};

impl Weighted {
    /// Reads a table whose rows each have two names and their weight, or a matrix of weights in which
    /// an empty cell is a pair that may not meet. A name alone adds a person.
    ///
    /// # Errors
    /// If a weight is missing or no number, one pair has two weights, or as
    /// [`Picnic::read`](crate::Picnic::read).
    pub fn read(text: &str, options: &ReadOptions) -> Result<(Self, Vec<Warning>), InputError> {
        let (table, mut warnings) = Table::read(text, &options.for_table())?;
        // Where commas separate the cells, one inside a number more likely sets off thousands.
        let mut weights = Weights { takes_comma: table.separator() != ',', ..Weights::default() };
        if options.columns.is_empty()
            && let Some(matrix) = Matrix::find(&table, true)
        {
            warnings.extend(matrix.notes());
            matrix.meetings().try_for_each(|(pair, cell)| weights.add(pair, cell))?;
            warnings.extend(weights.doubt());
            return Ok((Self::new(matrix.names(), weights.in_order)?, warnings));
        }
        let mut people = People::default();
        for (index, row) in table.rows().enumerate() {
            let mut cells = row.cells();
            match (cells.next(), cells.next(), cells.next(), cells.next()) {
                (Some(alone), None, ..) => _ = people.add(alone.text())?,
                (Some(one), Some(other), Some(weight), None) => {
                    weights.is_first_row = index == 0 && table.header().is_none();
                    weights.add((people.add(one.text())?, people.add(other.text())?), weight)?;
                }
                _ => {
                    return Err(row
                        .line()
                        .error_of(ErrorKind::NotAWeightedPair { cells: row.cells().len() }));
                }
            }
        }
        if people.names().is_empty() {
            return Err(InputError::of(ErrorKind::Nobody));
        }
        warnings.extend(weights.doubt());
        Ok((Self::new(people.names(), weights.in_order)?, warnings))
    }
}

/// The weights read so far, and what is needed to check the next one against them.
#[derive(Default)]
struct Weights {
    in_order: Vec<((usize, usize), Weight)>,
    /// Where each pair is in that list.
    known: FxHashMap<(u32, u32), u32>,
    takes_comma: bool,
    /// Whether the row at hand is the first, so that a word in it may be a header.
    is_first_row: bool,
    /// The first point or comma in a weight.
    decimal_sign: Option<char>,
    /// The warning about the first weight such as `1,500`.
    like_thousands: Option<Warning>,
    /// Whether a weight such as `1,5` shows that commas start the decimals.
    has_decimal_comma: bool,
}

impl Weights {
    /// A warning, if every comma in the weights might set off thousands.
    fn doubt(&mut self) -> Option<Warning> {
        self.like_thousands.take().filter(|_| !self.has_decimal_comma)
    }

    fn add(&mut self, (one, other): (usize, usize), cell: Cell<'_>) -> Result<(), InputError> {
        let Some(weight) = Weight::read(cell.text(), self.takes_comma) else {
            let kind = ErrorKind::NotAWeight { found: cell.excerpt(), is_first: self.is_first_row };
            return Err(cell.start().error_of(kind));
        };
        // In a file that has both signs, one of them may set off thousands.
        if let Some(sign) = cell.text().chars().find(|symbol| ['.', ','].contains(symbol))
            && sign != *self.decimal_sign.get_or_insert(sign)
        {
            return Err(cell.start().error_of(ErrorKind::TwoDecimalSigns));
        }
        if let Some((whole, fraction)) = cell.text().split_once(',') {
            let whole = whole.trim_start_matches(['-', '−', '+']);
            if fraction.len() != 3 || !(1..=3).contains(&whole.len()) || whole.starts_with('0') {
                self.has_decimal_comma = true;
            } else if self.like_thousands.is_none() {
                let kind = WarningKind::CommaAsDecimal { found: cell.excerpt(), read: weight };
                self.like_thousands = Some(cell.start().warning_of(kind));
            }
        }
        let pair = (one.min(other) as u32, one.max(other) as u32);
        // A new pair gets the place just past the end of the list. A known one must keep its
        // weight.
        let index = *self.known.entry(pair).or_insert(self.in_order.len() as u32) as usize;
        match self.in_order.get(index) {
            None => self.in_order.push(((one, other), weight)),
            Some(&(_, earlier)) if earlier != weight => {
                return Err(cell
                    .start()
                    .error_of(ErrorKind::TwoWeights { earlier, later: weight }));
            }
            Some(_) => {}
        }
        Ok(())
    }
}
