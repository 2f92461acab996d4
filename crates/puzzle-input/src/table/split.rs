//! Splits lines into cells. The CSV parser is given the text between two separators at a time, so
//! that every cell has a place, and so that spaces before a quote can be left out.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use itertools::Either;

use super::ErrorKind;
use super::row::{Start, Store};
use crate::{InputError, Span};

/// Whether the line is Markdown's fence, or starts with `#` or `%`, once or more, as a word of its
/// own. `#1` is data.
pub(super) fn is_comment(line: Span<'_>) -> bool {
    let rest = line.text().trim_start_matches(['#', '%']);
    let has_sign = rest.len() < line.text().len();
    has_sign && (rest.is_empty() || rest.starts_with(' ')) || rest.starts_with("```")
}

pub(super) struct Splitter {
    parser: Reader,
    /// An ASCII character.
    separator: char,
    /// What the parser has put out for the current cell.
    cell: Vec<u8>,
}

impl Splitter {
    pub(super) fn new(separator: char) -> Self {
        let parser = ReaderBuilder::new().delimiter(separator as u8).build();
        Self { parser, separator, cell: Vec::new() }
    }

    /// Adds the cells of the row that starts on `line`. While a quote is open, it takes more lines.
    pub(super) fn read_row<'a>(
        &mut self,
        mut line: Span<'a>,
        next_lines: &mut impl Iterator<Item = Span<'a>>,
        store: &mut Store<'a>,
    ) -> Result<(), InputError> {
        self.parser.reset();
        self.cell.clear();
        let mut column = 0;
        // Where the current cell started, if its quote is still open.
        let mut open: Option<Start> = None;
        loop {
            // Untrimmed, because a tab at the start of a line ends an empty cell.
            line = line.whole_line();
            let line_index = store.add_line(line);
            for piece in pieces(line, self.separator) {
                let piece = if open.is_some() { piece } else { trim_start(piece) };
                let start = open.unwrap_or(Start { line: line_index, byte: offset(piece) });
                // Feed the piece and a separator. If that does not end the cell, the separator lies
                // inside quotes, and the cell goes on in the next piece.
                self.feed(piece.text().as_bytes());
                let has_ended = self.feed(&[self.separator as u8]);
                if !has_ended {
                    open = Some(start);
                    continue;
                }
                // Two stray quotes must not swallow the rows between them.
                if start.line != line_index && !ends_in_closing_quote(piece) {
                    return Err(unclosed(store.span_at(start)));
                }
                let text = str::from_utf8(&self.cell).expect("only ASCII quotes were taken out");
                store.add_cell(column, start, text);
                self.cell.clear();
                open = None;
                column += 1;
            }
            let Some(start) = open else { return Ok(()) };
            // The last separator that was fed stood for the end of the line.
            self.cell.pop();
            self.cell.push(b'\n');
            line = next_lines.next().ok_or_else(|| unclosed(store.span_at(start)))?;
        }
    }

    /// Gives the parser more of a cell, and tells whether that ended the cell.
    fn feed(&mut self, bytes: &[u8]) -> bool {
        // To the parser, no bytes would mean the end of the file.
        if bytes.is_empty() {
            return false;
        }
        let length = self.cell.len();
        self.cell.resize(length + bytes.len(), 0);
        let (result, _, written) = self.parser.read_field(bytes, &mut self.cell[length..]);
        self.cell.truncate(length + written);
        matches!(result, ReadFieldResult::Field { .. })
    }
}

/// The parts of a line between separators, whether those are inside quotes or not.
fn pieces(line: Span<'_>, separator: char) -> impl Iterator<Item = Span<'_>> {
    if separator == ' ' && !line.trim().is_empty() {
        Either::Left(line.words())
    } else {
        Either::Right(line.split(move |character| character == separator))
    }
}

/// White space at the end stays, since it may be inside a quote.
fn trim_start(piece: Span<'_>) -> Span<'_> {
    let spaces = offset(piece.trim()) - offset(piece);
    piece.slice(spaces..piece.text().len())
}

fn unclosed(cell: Span<'_>) -> InputError {
    cell.whole_line().trim().error_of(ErrorKind::UnclosedQuote)
}

/// How many bytes of its line come before `piece`.
fn offset(piece: Span<'_>) -> usize {
    piece.text().as_ptr().addr() - piece.whole_line().text().as_ptr().addr()
}

/// Whether the only quote that is not doubled is the last character.
fn ends_in_closing_quote(piece: Span<'_>) -> bool {
    let inside = piece.trim().text().strip_suffix('"');
    inside.is_some_and(|inside| !inside.replace("\"\"", "").contains('"'))
}
