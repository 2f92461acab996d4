//! The line `---` between the layers of a piece.

use puzzle_input::{InputError, Span};

use crate::error::ErrorKind;

/// The rows of each layer. None is empty.
pub(super) fn split_layers<'r, 'a>(
    rows: &'r [Span<'a>],
) -> Result<Vec<&'r [Span<'a>]>, InputError> {
    for (index, &row) in rows.iter().enumerate() {
        let has_rows_around =
            index > 0 && rows.get(index + 1).is_some_and(|&next| !next.is_layer_break());
        if row.is_layer_break() && !has_rows_around {
            return Err(row.error_of(ErrorKind::EmptyLayer));
        }
    }
    Ok(rows.split(|&row| row.is_layer_break()).collect())
}
