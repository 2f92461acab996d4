//! Tells a title and a size from the first rows of a drawing.
//!
//! Where any sign may be used, every line could be read as a row. The last row is surely one, so it
//! shows what the rows look like.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::legend::Legend;
use super::reader::GridReader;
use super::rectangle::SizeLine;
use super::row::Row;
use crate::{Span, Warning, below_title, lines};

/// The rows of `text` below its title, the size that is stated above them, and a note on the title.
pub(super) fn below_preamble<'a>(
    text: &'a str,
    reader: &GridReader,
    legend: &Legend<'_>,
) -> Option<(Vec<Span<'a>>, Option<SizeLine<'a>>, Option<Warning>)> {
    let all = reader.rows(lines(text));
    let cut = |line| Row::cut(line, reader);
    let last = cut(all.clone().last()?);
    let last_signs = last.signs().filter(|_| legend.takes_any_sign()).collect();
    let model = Model { legend, last, last_signs };

    // A shape in the top row can go on in the row below it, or in the first row of the next layer.
    let next_layer = all.clone().skip_while(|line| !line.is_layer_break()).nth(1).map(cut);
    let mut lines_below = all.clone().skip(1);
    let (rows, title) = below_title(all, |line| {
        let (row, below) = (cut(line), lines_below.next().map(cut));
        reader.unframed(line).is_title()
            && model.is_title(&row)
            && !model.is_top_of_shapes(&row, &below.iter().chain(&next_layer).collect_vec())
    });

    // Stop early in a huge text, but keep enough lines to show that it is too large: one row more
    // than `most_cells`, a size line, a Markdown rule, and a break between each two layers.
    let mut rows = rows.take(reader.most_cells.saturating_mul(2).saturating_add(3)).collect_vec();
    let top = cut(rows[0]);
    // `2 2` could be a row of two other signs, but not where it is so exactly right.
    let is_exact = |size: &SizeLine<'_>| {
        size.stated == (rows.len() - 1, model.last.width()) && !model.can_read(&top)
    };
    let width =
        |row: Row<'_>| (legend.takes_any_sign() || model.can_read(&row)).then(|| row.width());
    let size_line = SizeLine::of(top.line)
        .filter(|size| is_exact(size) || size.is_no_row(&rows, |line| width(cut(line))));
    rows.drain(..usize::from(size_line.is_some()));
    Some((rows, size_line, title))
}

/// What the rows look like.
struct Model<'r, 'a> {
    legend: &'r Legend<'r>,
    last: Row<'a>,
    /// The signs of the last row, where any sign may be used.
    last_signs: BTreeSet<&'a str>,
}

impl Model<'_, '_> {
    /// Whether a sign is listed, or shown by the last row to be a cell.
    fn knows(&self, sign: &str) -> bool {
        self.legend.lists(sign) || self.last_signs.contains(sign)
    }

    fn can_read(&self, row: &Row<'_>) -> bool {
        row.signs().all(|sign| self.knows(sign) || self.legend.is_allowed_letter(sign))
    }

    fn fits(&self, row: &Row<'_>) -> bool {
        (row.words, row.width()) == (self.last.words, self.last.width())
    }

    /// Whether a line that starts with a word is a title, and not a row in letters.
    fn is_title(&self, row: &Row<'_>) -> bool {
        let known = row.signs().filter(|sign| self.knows(sign)).count();
        let is_mostly_unknown = known < row.width() && 2 * known < row.line.text().chars().count();
        if self.fits(row) {
            // It would fit as a row, so it is a title only if most of it cannot be read.
            is_mostly_unknown && !self.legend.takes_any_sign()
        } else {
            // It would not. Yet if it starts with a known sign and has many, it is more likely a
            // mistyped row, and is kept so as to be reported.
            is_mostly_unknown || row.signs().next().is_some_and(|first| !self.knows(first))
        }
    }

    /// Whether a line of letters is the top of some shapes. In a shape a letter is the same as one
    /// beside it or in the `touching` rows, which in a word it seldom is.
    fn is_top_of_shapes(&self, row: &Row<'_>, touching: &[&Row<'_>]) -> bool {
        let has_twin = |index: usize| {
            let beside = [row.cells.get(index.wrapping_sub(1)), row.cells.get(index + 1)];
            let around = touching.iter().map(|other| other.cells.get(index)).chain(beside);
            around.flatten().any(|cell| cell.text() == row.cells[index].text())
        };
        let letters =
            row.signs().positions(|sign| self.legend.is_allowed_letter(sign)).collect_vec();
        let lone = letters.iter().filter(|&&index| !has_twin(index)).count();
        // A shape of one cell has no twin, so a line that fits as a row may have a few lone letters.
        let are_shapes = lone == 0 || (self.fits(row) && 3 * lone < letters.len());
        self.can_read(row) && !letters.is_empty() && are_shapes
    }
}
