//! Which lines of a file hold numbers.

use puzzle_input::{Span, lines};

/// The lines of a file of numbers, without empty ones and a title above them.
pub(super) fn data_lines(text: &str) -> impl Iterator<Item = Span<'_>> {
    let filled = lines(text).filter(|line| !line.is_blank());
    // With nothing below it, a title is more likely wrong data, and is kept so as to be reported.
    let titles = filled.clone().position(|line| !line.is_title()).unwrap_or(0);
    filled.skip(titles)
}
