//! Tells a title and a size from the first rows of a drawing.
//!
//! Where any sign may be used, every line could be read as a row. The last row is surely one, so it
//! shows what the rows look like.

use std::collections::HashSet;

use itertools::Itertools;

use super::cells::{cells, sign_of};
use super::legend::Legend;
use super::reader::GridReader;
use super::rectangle::SizeLine;
use crate::Span;

pub(super) struct Preamble<'r, 'a> {
    reader: &'r GridReader,
    legend: &'r Legend<'r>,
    /// The numbers of words and of cells in the last row.
    row_shape: (usize, usize),
    /// The signs of the last row, where any sign may be used.
    row_signs: HashSet<&'a str>,
}

impl<'r, 'a> Preamble<'r, 'a> {
    pub(super) fn new(reader: &'r GridReader, legend: &'r Legend<'r>, last_row: Span<'a>) -> Self {
        let mut row_signs = HashSet::new();
        if legend.takes_any_sign() {
            row_signs.extend(cells(reader, last_row).take(reader.most_cells).map(sign_of));
        }
        Self { reader, legend, row_shape: shape(reader, last_row), row_signs }
    }

    /// Whether a sign is listed, or shown by the last row to be a cell.
    fn is_known(&self, sign: &str) -> bool {
        self.legend.lists(sign) || self.row_signs.contains(sign)
    }

    /// Whether a line that starts with a word is a title, and not a row in letters.
    pub(super) fn is_title(&self, line: Span<'_>) -> bool {
        let known = || cells(self.reader, line).map(|cell| self.is_known(sign_of(cell)));
        if known().all(|is_known| is_known) {
            return false;
        }
        let known_cells = known().filter(|&is_known| is_known).count();
        let is_mostly_unknown = 2 * known_cells < line.text().chars().count();
        let starts_unknown = known().next() == Some(false);
        // It would not fit as a row. Yet if it starts with a known sign and has many, it is more
        // likely a mistyped row, and is kept so as to be reported.
        if shape(self.reader, line) != self.row_shape {
            return is_mostly_unknown || starts_unknown;
        }
        // It would fit as a row, so it is a title only if most of it cannot be read.
        is_mostly_unknown && !self.legend.takes_any_sign()
    }

    /// Whether a line of letters is the top of some shapes. In a shape a letter is the same as one
    /// beside it or in the `touching` rows, which in a word it seldom is.
    pub(super) fn is_row_of_shapes(&self, line: Span<'_>, touching: &[Span<'_>]) -> bool {
        let signs =
            |row| cells(self.reader, row).take(self.reader.most_cells).map(sign_of).collect_vec();
        let (row, touching) = (signs(line), touching.iter().map(|&row| signs(row)).collect_vec());
        if !row.iter().all(|sign| self.is_readable(sign)) {
            return false;
        }
        let has_twin = |&index: &usize| {
            let beside = [row.get(index.wrapping_sub(1)), row.get(index + 1)];
            let mut around =
                beside.into_iter().chain(touching.iter().map(|other| other.get(index)));
            around.contains(&Some(&row[index]))
        };
        let letters =
            row.iter().positions(|sign| self.legend.is_allowed_letter(sign)).collect_vec();
        let lone = letters.iter().filter(|index| !has_twin(index)).count();
        // A shape of one cell has no twin, so a line that fits as a row may have a few lone letters.
        let fits = shape(self.reader, line) == self.row_shape;
        !letters.is_empty() && (lone == 0 || (fits && 3 * lone < letters.len()))
    }

    fn is_readable(&self, sign: &str) -> bool {
        self.is_known(sign) || self.legend.is_allowed_letter(sign)
    }

    /// Whether the first of `rows`, which could be this `size`, is that and not a row.
    pub(super) fn is_size(&self, size: SizeLine<'_>, rows: &[Span<'a>]) -> bool {
        let is_known = |row| cells(self.reader, row).all(|cell| self.is_readable(sign_of(cell)));
        // `2 2` could be a row of two other signs, but not where it is so exactly right.
        if size.stated == (rows.len() - 1, self.row_shape.1) && !is_known(rows[0]) {
            return true;
        }
        let width = |row| {
            let is_readable = self.legend.takes_any_sign() || is_known(row);
            is_readable.then(|| cells(self.reader, row).count())
        };
        SizeLine::above(rows, width).is_some()
    }
}

fn shape(reader: &GridReader, row: Span<'_>) -> (usize, usize) {
    (reader.words(row).count(), cells(reader, row).count())
}
