//! Grids that can be read, but may be meant otherwise.

use std::collections::HashSet;

use itertools::Itertools;

use super::cells::cells;
use super::legend::Legend;
use super::reader::GridReader;
use super::signs::Sign;
use crate::{Grid, Span, Warning, WarningKind};

impl GridReader {
    /// A doubt if blank lines part the `rows` of some `lines` into blocks, as between two layers or
    /// two boards. Lone rows make no blocks, so a grid may be double-spaced.
    pub fn blocks<'a>(lines: impl Iterator<Item = Span<'a>>, rows: &[Span<'a>]) -> Option<Warning> {
        let apart = rows.iter().tuple_windows().filter(|(row, next)| {
            row.line_number() + 1 < next.line_number()
                && !row.is_layer_break()
                && !next.is_layer_break()
        });
        let mut gaps: HashSet<usize> = apart.map(|(row, _)| row.line_number() + 1).collect();
        // A gap may be the line of a box too.
        for line in lines.take(*gaps.iter().max()?).filter(|line| !line.is_blank()) {
            gaps.remove(&line.line_number());
        }
        let blocks = rows.chunk_by(|row, _| !gaps.contains(&(row.line_number() + 1)));
        let second = blocks.filter(|block| block.len() > 1).nth(1)?;
        Some(second[0].warning_of(WarningKind::Blocks))
    }
}

/// Where any sign may be used, a mistyped name is no error, and would go unseen.
pub(super) fn unused_signs(signs: &[Sign<'_>], legend: &Legend<'_>) -> Option<Warning> {
    let used: HashSet<_> = signs.iter().map(|sign| legend.listed_form(sign.text)).collect();
    let unused = legend.listed().iter().filter(|sign| !used.contains(sign.as_str()));
    let unused = unused.cloned().collect_vec();
    (!unused.is_empty())
        .then(|| signs[0].first.warning_of(WarningKind::UnusedSigns { signs: unused }))
}

/// A doubt if an edge counts like labels, up to a sign that the inside of the grid does not have.
pub(super) fn labels(grid: &Grid<Option<u32>>, signs: &[Sign<'_>]) -> Option<Warning> {
    let (rows, columns) = (grid.rows(), grid.columns());
    // Each edge is its first cell, the step to the next, and its length.
    let edges = [(0, 1, columns), (0, columns, rows), ((rows - 1) * columns, 1, columns)];
    edges.into_iter().find_map(|(first, step, length)| {
        let edge = (0..length).filter_map(|index| grid[first + index * step]);
        // A corner may hold anything, so look for the run that starts at 0, 1 or A.
        let code = |sign: &u32| signs[*sign as usize].text.parse::<char>().map_or(0, u32::from);
        let edge = edge.collect_vec();
        let runs = edge.chunk_by(|one, next| code(one).abs_diff(code(next)) == 1);
        let run =
            runs.max_by_key(|run| run.len()).filter(|run| run.len() + 1 >= length.clamp(3, 10))?;
        let (low, high) = run.iter().minmax_by_key(|sign| code(sign)).into_option()?;
        let counts = code(high) - code(low) + 1 == run.len() as u32
            && "01Aa".contains(signs[*low as usize].text);
        // The last number may label both a row and a column. A letter that repeats is a piece.
        let last = &signs[*high as usize];
        let times = grid.cells().iter().filter(|&&sign| sign == Some(*high)).count();
        let is_rare = !last.is_listed && times <= 1 + usize::from(last.text.parse::<u8>().is_ok());
        (counts && is_rare).then(|| signs[*low as usize].first.warning_of(WarningKind::Labels))
    })
}

/// A spreadsheet's row with empty cells at an end, which may stand for a second sign. Around an
/// outline, a margin that all `rows` share changes nothing.
pub(super) fn empty_cells<'a>(
    reader: &GridReader,
    rows: &[Span<'a>],
    legend: &Legend<'_>,
) -> Option<Span<'a>> {
    let separators = |text: &str| text.matches([',', ';', '\t']).count();
    let margin = |row: Span<'_>| {
        Some(separators(&row.whole_line().text()[..cells(reader, row).next()?.offset()]))
    };
    let has_empty =
        |row: &Span<'_>| separators(row.whole_line().text()) >= cells(reader, *row).count();
    let is_margin = legend.allows_outline && rows.iter().copied().map(margin).all_equal();
    rows.iter().copied().find(has_empty).filter(|_| !is_margin)
}
