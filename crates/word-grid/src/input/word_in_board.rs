//! Reads a word and a board together.

use std::iter::once;

use itertools::Itertools;
use puzzle_input::{InputError, Span, lines};

use super::board::read_board;
use crate::{Board, ErrorKind, ReadOptions, Word};

/// Reads a word, then `in`, then a board, as in `cats in ca/ts`.
///
/// # Errors
/// If the text does not start with a word and `in`, or as the `FromStr` of [`Word`] and [`Board`].
pub fn read_word_in_board(text: &str) -> Result<(Word, Board), InputError> {
    let mut lines = lines(text).filter(|line| !line.is_empty());
    let Some(first_line) = lines.next() else {
        return Err(InputError::of(ErrorKind::EmptyWord));
    };
    let Some((word, first_rows)) = split_at_in(first_line) else {
        let found = first_line.excerpt();
        return Err(first_line.error_of(ErrorKind::NotWordInBoard { found }));
    };
    let (board, _notes) = read_board(once(first_rows).chain(lines), &ReadOptions::default())?;
    Ok((word.parse()?, board))
}

/// The word before `in`, and the rest of the line after it.
fn split_at_in(line: Span<'_>) -> Option<(&str, Span<'_>)> {
    let (word, keyword) = line.words().next_tuple()?;
    // The rows stay a part of the line, so that an error in them names the right column.
    let rest = line.slice(word.text().len()..line.text().len()).trim();
    let rows = rest.slice(keyword.text().len()..rest.text().len()).trim();
    (keyword.text() == "in").then_some((word.text(), rows))
}
