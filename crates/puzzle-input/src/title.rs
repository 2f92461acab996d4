//! Passes over the lines of words above some data.

use crate::{Span, Warning, WarningKind};

/// The lines below a title, and a note if there is a title. The title is all the lines at the top
/// that `is_title` accepts.
///
/// # Examples
/// ```
/// use puzzle_input::{Span, below_title, lines};
///
/// let (mut data, note) = below_title(lines("My clocks\n3 6"), Span::is_title);
/// assert_eq!(data.next().unwrap().text(), "3 6");
/// assert_eq!(note.unwrap().to_string(), "1:1: this line is passed over as a title");
/// ```
pub fn below_title<'a, Lines: Iterator<Item = Span<'a>> + Clone>(
    lines: Lines,
    mut is_title: impl FnMut(Span<'a>) -> bool,
) -> (std::iter::Skip<Lines>, Option<Warning>) {
    // With nothing below it, a title is more likely wrong data, and is kept so as to be reported.
    let titles = lines.clone().position(|line| !is_title(line)).unwrap_or(0);
    let first_title = lines.clone().take(titles).next();
    let note = first_title.map(|line| line.note_of(WarningKind::Title { lines: titles }));
    (lines.skip(titles), note)
}
