//! Reads a word and a board together.

use std::iter::once;
use std::str::FromStr;

use itertools::Itertools;
use puzzle_input::{InputError, Span, lines};

use super::board::read_board;
use crate::{Boggle, ErrorKind, ReadOptions, Rules};

/// Reads a word, then `in`, then a board as [`Board`](crate::Board)'s `FromStr` reads it, which
/// may go on over later lines. The rules are the classic ones, and accents are kept.
///
/// # Examples
/// ```
/// use boggle::Boggle;
///
/// assert_eq!("cats in ca/ts".parse::<Boggle>()?, "CATS in\nC A\nT S".parse()?);
/// # Ok::<(), boggle::InputError>(())
/// ```
impl FromStr for Boggle {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut lines = lines(text).filter(|line| !line.is_empty());
        let Some(first_line) = lines.next() else {
            return Err(InputError::of(ErrorKind::EmptyWord));
        };
        let Some((word, first_rows)) = split_at_in(first_line) else {
            let found = first_line.excerpt();
            return Err(first_line.error_of(ErrorKind::NotWordInBoard { found }));
        };
        let (board, _notes) = read_board(once(first_rows).chain(lines), &ReadOptions::default())?;
        Ok(Self::new(board, word.parse()?, Rules::default()))
    }
}

/// The word before `in`, and the rest of the line after it.
fn split_at_in(line: Span<'_>) -> Option<(&str, Span<'_>)> {
    let (word, keyword) = line.words().next_tuple()?;
    // The rows stay a part of the line, so that an error in them names the right column.
    let rest = line.slice(word.text().len()..line.text().len()).trim();
    let rows = rest.slice(keyword.text().len()..rest.text().len()).trim();
    (keyword.text() == "in").then_some((word.text(), rows))
}
