//! Reads a word and a board together.

use std::iter::once;
use std::str::FromStr;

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
    let (word, rest) = line.text().split_once(char::is_whitespace)?;
    let rest = rest.trim_start();
    let (keyword, rows) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    if keyword != "in" {
        return None;
    }
    // The rows stay a part of the line, so that an error in them names the right column.
    let end = line.text().len();
    Some((word, line.slice(end - rows.len()..end).trim()))
}
