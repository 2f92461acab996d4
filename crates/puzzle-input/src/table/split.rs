//! Splits lines into cells. Unlike a CSV library, it gives each cell its place, allows spaces before
//! a quote, and does not let two stray quotes swallow the rows between them.

use std::borrow::Cow;

use itertools::Itertools;

use super::ErrorKind;
use super::row::StoredCell;
use crate::span::is_space;
use crate::{InputError, Span, lines};

/// Whether the line is Markdown's fence, or starts with `#` or `%`, once or more, as a word of its
/// own. `#1` is data.
pub(super) fn is_comment(line: Span<'_>) -> bool {
    let rest = line.text().trim_start_matches(['#', '%']);
    let has_sign = rest.len() < line.text().len();
    has_sign && (rest.is_empty() || rest.starts_with(' ')) || rest.starts_with("```")
}

/// The filled cells of the row that starts on `line`. While a quote is open, it takes more lines.
pub(super) fn cells<'a>(
    line: Span<'a>,
    next_lines: &mut impl Iterator<Item = Span<'a>>,
    separator: char,
) -> Result<Box<[StoredCell<'a>]>, InputError> {
    let is_separator = |sign| sign == separator || (separator == ' ' && is_space(sign));
    // Each tab that separates ends a cell, even an empty one, while a run of spaces ends only one.
    let is_padding = |sign| is_space(sign) && (sign != '\t' || separator != '\t');
    let mut cells = Vec::new();
    let mut rest = line.whole_line();
    for column in 0.. {
        rest = rest.split_before(|sign| !is_padding(sign)).1;
        let start = rest.slice(0..0);
        let unclosed = || start.whole_line().trim().error_of(ErrorKind::UnclosedQuote);

        // A cell is a quoted part and then a plain one. Nearly always, one of the two is empty.
        let quoted = take_quoted(&mut rest, next_lines).ok_or_else(unclosed)?;
        let (plain, after) = rest.split_before(is_separator);
        // A quote on a later line that does not end the cell is a second stray one.
        if quoted.contains('\n') && !plain.trim().is_empty() {
            return Err(unclosed());
        }
        let text = if quoted.is_empty() && is_tidy(plain.trim().text()) {
            Cow::Borrowed(plain.trim().text())
        } else {
            Cow::Owned(tidy(&(quoted + plain.text())))
        };
        if !text.is_empty() {
            cells.push(StoredCell { column, start, text });
        }
        let Some(sign) = after.text().chars().next() else { break };
        rest = after.skip(sign.len_utf8());
    }
    // A table may have millions of short rows, and a box keeps no spare room.
    Ok(cells.into())
}

/// If `rest` starts with a quote, moves it past the closing one and returns what is between them.
/// Otherwise returns an empty text. It is `None` if the quote is never closed.
fn take_quoted<'a>(
    rest: &mut Span<'a>,
    next_lines: &mut impl Iterator<Item = Span<'a>>,
) -> Option<String> {
    let mut text = String::new();
    while rest.text().starts_with('"') {
        *rest = rest.skip(1);
        while !rest.text().contains('"') {
            text.extend([rest.text(), "\n"]);
            *rest = next_lines.next()?.whole_line();
        }
        let (inside, closing) = rest.split_before(|sign| sign == '"');
        text.push_str(inside.text());
        *rest = closing.skip(1);
        // Two quotes in a row stand for one, and the second opens the text again.
        if rest.text().starts_with('"') {
            text.push('"');
        }
    }
    Some(text)
}

/// Whether only single spaces stand between the words of `text`.
fn is_tidy(text: &str) -> bool {
    text.split(' ').all(|word| !word.is_empty() && !word.contains(is_space))
}

/// `text` with one space or one line break between its words, and none around them.
fn tidy(text: &str) -> String {
    let filled = lines(text).filter(|line| !line.is_empty());
    filled.map(|line| line.words().map(Span::text).join(" ")).join("\n")
}
