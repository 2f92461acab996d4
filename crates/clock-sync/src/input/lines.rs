//! Which lines of a file hold numbers.

use puzzle_input::{Span, Warning, below_title, lines};

/// The lines of a file of numbers, without empty ones and a title above them, which gets a note.
/// A `/` ends a line too.
pub(super) fn data_lines(text: &str) -> (impl Iterator<Item = Span<'_>> + Clone, Vec<Warning>) {
    let filled = lines(text).filter(|line| !line.is_blank());
    let (data, title) = below_title(filled, Span::is_title);
    (data.flat_map(|line| line.split(|symbol| symbol == '/')), Vec::from_iter(title))
}
