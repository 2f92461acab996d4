//! The line `---` between the layers of a board or a piece.

use puzzle_input::{InputError, Span};

use crate::error::ErrorKind;

/// Whether the line is three hyphens or more. A spreadsheet may add empty cells or quotes.
pub(super) fn is_layer_break(line: Span<'_>) -> bool {
    let mut fields = line.fields().map(Span::text);
    let is_rule = |text: &str| text.len() >= 3 && text.bytes().all(|byte| byte == b'-');
    fields.next().is_some_and(is_rule) && fields.next().is_none()
}

/// The rows of each layer. None is empty.
pub(super) fn split_layers<'r, 'a>(
    rows: &'r [Span<'a>],
) -> Result<Vec<&'r [Span<'a>]>, InputError> {
    for (index, &row) in rows.iter().enumerate() {
        let has_rows_around =
            index > 0 && rows.get(index + 1).is_some_and(|&next| !is_layer_break(next));
        if is_layer_break(row) && !has_rows_around {
            return Err(row.error_of(ErrorKind::EmptyLayer));
        }
    }
    Ok(rows.split(|&row| is_layer_break(row)).collect())
}
