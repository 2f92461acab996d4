//! Finds the rows of a drawing among the lines of a text.

use std::cell::LazyCell;

use itertools::Itertools;

use super::cells::{cells, has_groups, sign_of};
use super::legend::Legend;
use super::preamble::Preamble;
use super::reader::GridReader;
use super::rectangle::SizeLine;
use crate::{Span, Warning, WarningKind, below_title, lines};

/// The rows of `text`, and the size that is stated above them.
pub(super) fn find_rows<'a>(
    text: &'a str,
    reader: &GridReader,
    legend: &Legend<'_>,
    warnings: &mut Vec<Warning>,
) -> (Vec<Span<'a>>, Option<SizeLine<'a>>) {
    let all_rows = reader.rows(lines(text));
    // A `LazyCell` is worked out on first use. Most texts start with a row, and never need this.
    let preamble = LazyCell::new(|| {
        let last_row = all_rows.clone().last().expect("it is asked about one of the rows");
        Preamble::new(reader, legend, last_row)
    });
    // A shape in the top row can go on in the row below it, or in the first row of the next layer.
    let first_of_next_layer =
        LazyCell::new(|| all_rows.clone().skip_while(|row| !row.is_layer_break()).nth(1));
    let mut rows_below = all_rows.clone().skip(1);
    let mut touching = |line: Span<'a>| {
        let below = rows_below.find(|row| row.line_number() > line.line_number());
        below.into_iter().chain(*first_of_next_layer).collect_vec()
    };
    let (rows, title) = below_title(all_rows.clone(), |line| {
        reader.borders.unframed(line).is_title()
            && preamble.is_title(line)
            && !(legend.allows_letters && preamble.is_row_of_shapes(line, &touching(line)))
    });
    warnings.extend(title);

    // Stop early in a huge text, but keep enough lines to show that it is too large: one row more
    // than `most_cells`, a size line, a Markdown rule, and a break between each two layers.
    let mut rows = rows
        .take(
            reader
                .most_cells
                .saturating_mul(1 + usize::from(legend.allows_layers))
                .saturating_add(3),
        )
        .collect_vec();
    let size_line = SizeLine::candidate(&rows).filter(|&size| preamble.is_size(size, &rows));
    if size_line.is_some() {
        rows.remove(0);
    }
    if let Some(index) = doubtful_rule(text, reader, &rows) {
        if has_two_signs_without_dashes(reader, &rows, index) {
            rows.remove(index);
        } else {
            warnings.push(rows[index].warning_of(WarningKind::RuleAsRow));
        }
    }
    if let [line] = rows[..]
        && size_line.is_none_or(|size| size.stated.0 > 1)
    {
        rows = rows_in_one_line(line, reader, legend);
        if rows.len() > 1 {
            warnings.push(line.note_of(WarningKind::RowsInOneLine { rows: rows.len() }));
        }
    }
    (rows, size_line)
}

/// The index of a row like `|-|-|` on the second line of a table, where Markdown has a rule.
fn doubtful_rule(text: &str, reader: &GridReader, rows: &[Span<'_>]) -> Option<usize> {
    let borders = &reader.borders;
    let is_like_rule =
        |&row: &Span<'_>| borders.is_all_strokes(row) && borders.has_bars(borders.unframed(row));
    let index = rows.iter().take(2).position(is_like_rule)?;
    let second_line = lines(text).filter(|&line| borders.has_bars(line)).nth(1)?;
    (second_line.line_number() == rows[index].line_number()).then_some(index)
}

/// Whether the rows other than `rule` need no dash, for they have two signs without it.
fn has_two_signs_without_dashes(reader: &GridReader, rows: &[Span<'_>], rule: usize) -> bool {
    let others = || rows[..rule].iter().chain(&rows[rule + 1..]);
    let signs = || others().flat_map(|&row| cells(reader, row)).map(sign_of);
    !signs().all_equal() && !signs().contains(&"-")
}

/// Splits `010/111/010` and `010,111,010`, but not `0,1,0`.
fn rows_in_one_line<'a>(line: Span<'a>, reader: &GridReader, legend: &Legend<'_>) -> Vec<Span<'a>> {
    let past_the_limit = reader.most_cells.saturating_add(1);
    if line.text().contains('/') && !legend.lists("/") {
        let parts = line.split(|character| character == '/');
        let filled = parts.filter(|&part| reader.words(part).next().is_some());
        filled.take(past_the_limit).collect()
    } else if has_groups(reader, line, cells(reader, line).take(past_the_limit).count()) {
        reader.words(line).take(past_the_limit).collect()
    } else {
        vec![line]
    }
}
