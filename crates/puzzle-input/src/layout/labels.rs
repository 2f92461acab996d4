//! Notices labels along an edge of a drawing, such as `1 2 3` or `A B C`.

use itertools::Itertools;

use super::legend::Legend;
use super::row::{Row, sign_of};
use super::spacing::outline;
use crate::{Span, Warning, WarningKind};

/// A doubt if an edge counts like labels, up to a sign that the inside of the grid does not have.
///
/// It asks the rows as they are written. So it can name the labels before they cause another
/// fault, such as an unknown sign or a row that is too short.
pub(super) fn labels(rows: &[Row<'_>], legend: &Legend<'_>) -> Option<Warning> {
    let [top, .., bottom] = rows else { return None };
    let signs = rows.iter().flat_map(Row::signs);
    let left = rows.iter().map(|row| row.cells[0]).collect_vec();
    let right = rows.iter().map(|row| row.cells[row.width() - 1]).collect_vec();
    // An outline may be wider than any of its rows.
    let outlined = outline(rows).into_iter().flatten().flatten().map(|column| column + 1);
    let (height, width) = (rows.len(), rows.iter().map(Row::width).chain(outlined).max()?);
    // Few put their labels on the right, so there it takes three of them.
    let edges =
        [(&*top.cells, width), (&left, height), (&bottom.cells, width), (&right, height.max(4))];
    edges.into_iter().find_map(|(edge, length)| {
        let cell = highest_label(edge, length)?;
        let last = sign_of(cell);
        // The last number may label both a row and a column. A letter that repeats is a piece.
        let times = signs.clone().filter(|&sign| sign == last).count();
        let is_rare = !legend.lists(last) && times <= 1 + usize::from(last.parse::<u8>().is_ok());
        // A grid of nothing but 0 and 1 has no sign left over for the cells that they would label.
        let has_cells = || signs.clone().unique().nth(2).is_some();
        (is_rare && has_cells()).then(|| cell.warning_of(WarningKind::Labels))
    })
}

/// The highest cell of a run that counts from 0, 1 or A along a whole `edge`.
/// A corner may hold anything, and past 9 a label is no longer one sign.
fn highest_label<'a>(edge: &[Span<'a>], length: usize) -> Option<Span<'a>> {
    let code = |cell: &Span<'_>| sign_of(*cell).parse::<char>().map_or(0, |sign| sign as usize);
    let runs = edge.chunk_by(|one, next| code(one).abs_diff(code(next)) == 1);
    let run =
        runs.max_by_key(|run| run.len()).filter(|run| run.len() + 1 >= length.clamp(3, 10))?;
    let (low, high) = run.iter().copied().minmax_by_key(code).into_option()?;
    let counts = code(&high) - code(&low) + 1 == run.len() && "01Aa".contains(sign_of(low));
    counts.then_some(high)
}
