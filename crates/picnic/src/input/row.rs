//! A line of the input, as the reader leaves it for the warnings.

use puzzle_input::Span;

/// What can stand between names. In a tie the later one wins, since names hold commas more often
/// than semicolons.
pub(super) const SEPARATORS: [char; 3] = [',', '\t', ';'];

/// One line, and the people on it by number.
pub(super) struct Row<'a> {
    pub(super) line: Span<'a>,
    pub(super) people: Vec<usize>,
}

/// The parts of a line that are outside quotes.
pub(super) fn unquoted(line: Span<'_>) -> impl Iterator<Item = &str> {
    line.text().split('"').step_by(2)
}
