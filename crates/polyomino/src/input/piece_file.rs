//! Reads pictures of pieces.

use std::str::FromStr;

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::{InputError, Span, lines};

use super::heading::Heading;
use crate::board::MAX_CELLS;
use crate::error::ErrorKind;
use crate::motion::Point;
use crate::names::PieceName;
use crate::piece::{MAX_PIECE_CELLS, Piece, piece_shape};
use crate::pieces::{MAX_PIECES, Pieces};
use crate::shape::Shape;

impl FromStr for Pieces {
    type Err = InputError;

    /// Reads pictures in `#`, or each in one letter, separated by blank lines. An empty cell is `.` or a space.
    /// A line above a picture may name it and fix how many are used: `T`, `T x3`, or a range, `T x0-1`. A line `---` starts a picture's next layer.
    ///
    /// # Errors
    /// With an [`ErrorKind`] if a picture or a heading is wrong, and past [`MAX_PIECES`] or
    /// [`MAX_PIECE_CELLS`].
    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut lines = lines(text).peekable();
        let mut pictures = Vec::new();
        // The latest line of words, which waits for the picture below it.
        let mut heading = None;
        let is_lettered = !text.contains('#');
        // The pictures without a heading whose top row is a lone letter.
        let mut lone_letters = Vec::new();
        while let Some(line) = lines.find(|line| !line.is_blank()) {
            let ink = ink_of(line, is_lettered);
            let mut rows = vec![line];
            if let Some(ink) = ink {
                let is_alike = |own| own == ink || own == '.' || ink == '.';
                let goes_on = |row| ink_of(row, is_lettered).is_some_and(is_alike);
                rows.extend(lines.peeking_take_while(|&row| goes_on(row) || row.is_layer_break()));
            }
            // A lone letter directly above a picture in another letter is its name.
            let is_lone = is_lettered && line.whole_line().text().trim_end().chars().count() == 1;
            let is_name =
                is_lone && rows.len() == 1 && lines.peek().is_some_and(|it| !it.is_blank());
            if ink.is_some() && !is_name {
                lone_letters
                    .extend((is_lone && heading.is_none() && rows.len() > 1).then_some(line));
                let Heading { name, supply } =
                    heading.take().map(Heading::read).transpose()?.unwrap_or_default();
                let name = name.map_or(PieceName::Numbered(pictures.len() + 1), PieceName::Given);
                pictures.push(Piece { name, shape: read_shape(&rows)?, supply });
                LimitError::check_size(pictures.len(), MAX_PIECES, "pieces")?;
            } else if line.is_layer_break() {
                return Err(line.error_of(ErrorKind::EmptyLayer));
            } else if is_lettered && is_side_by_side(line) {
                return Err(line.error_of(ErrorKind::MistypedRow { found: line.excerpt() }));
            } else if let Some(unused) = heading.replace(line)
                // A heading that was still waiting has no picture. Only the file's title may lack one.
                && !(pictures.is_empty() && may_be_a_title(unused))
            {
                return Err(stray(unused));
            }
        }
        match heading {
            Some(unused) => Err(stray(unused)),
            None if !pictures.is_empty() && lone_letters.len() == pictures.len() => {
                Err(lone_letters[0].error_of(ErrorKind::NameOrCell))
            }
            None => Self::new(pictures),
        }
    }
}

/// The sign that a line is drawn in, if it is a row of a picture.
fn ink_of(line: Span<'_>, is_lettered: bool) -> Option<char> {
    if is_lettered {
        return letter_of(line);
    }
    line.bare().text().starts_with(['#', '.']).then_some('#')
}

/// The one letter that a line is drawn in, or `.` if it has only empty cells.
fn letter_of(line: Span<'_>) -> Option<char> {
    let signs = line.fields().flat_map(|field| field.text().chars());
    let mut filled = signs.filter(|&sign| sign != '.');
    match filled.next() {
        Some(letter) => (letter.is_alphabetic() && filled.all(|it| it == letter)).then_some(letter),
        None => (!line.is_blank()).then_some('.'),
    }
}

/// Whether a line is the top of several pictures in letters, as `AA BBBB` is.
fn is_side_by_side(line: Span<'_>) -> bool {
    line.words().nth(1).is_some() && line.words().all(|word| letter_of(word).is_some())
}

/// A line with a supply is no title: to pass over it would silently change the puzzle.
fn may_be_a_title(line: Span<'_>) -> bool {
    line.is_title() && !Heading::read(line).is_ok_and(|heading| heading.supply.is_some())
}

fn stray(line: Span<'_>) -> InputError {
    line.error_of(ErrorKind::StrayLine { found: line.excerpt() })
}

/// A sign of a picture, and where it stands.
struct Mark<'a> {
    cell: Span<'a>,
    layer: usize,
    row: usize,
    /// How many signs stand before it in its row.
    index: usize,
    /// How far it is from the start of its line.
    place: usize,
}

fn read_shape(rows: &[Span<'_>]) -> Result<Shape, InputError> {
    let marks = read_marks(rows)?;
    // The two closest signs of any row are neighbours, and every other must keep their step.
    let in_one_row = marks.iter().tuple_windows().filter(|(_, next)| next.index > 0);
    let step = in_one_row.map(|(mark, next)| next.place - mark.place).min().unwrap_or(1).max(1);
    let left = marks.iter().map(|mark| mark.place).min().unwrap_or(0);
    // A picture with dots shows its empty cells by them, so there an indent is a slip.
    let has_dots = marks.iter().any(|mark| mark.cell.text() == ".");
    let mut points: Vec<Point> = Vec::new();
    for Mark { cell, layer, row, index, place } in marks {
        let column = (place - left) / step;
        if (place - left) % step != 0 || (has_dots && column != index) {
            return Err(cell.error_of(ErrorKind::UnevenIndent));
        }
        points.extend((cell.text() != ".").then(|| [layer, row, column].map(|it| it as isize)));
        LimitError::check_size(points.len(), MAX_PIECE_CELLS, "cells in a piece")?;
    }
    piece_shape(points).map_err(|kind| rows[0].error_of(kind))
}

/// The signs of a picture, whose first line is a row.
fn read_marks<'a>(rows: &[Span<'a>]) -> Result<Vec<Mark<'a>>, InputError> {
    let mut marks = Vec::new();
    let (mut layer, mut row) = (0, 0);
    for (number, &line) in rows.iter().enumerate() {
        if line.is_layer_break() {
            if rows.get(number + 1).is_none_or(|next| next.is_layer_break()) {
                return Err(line.error_of(ErrorKind::EmptyLayer));
            }
            (layer, row) = (layer + 1, 0);
            continue;
        }
        let is_letter = !rows[0].text().contains('#') && letter_of(line).is_some();
        for (index, (cell, place)) in places(line).enumerate() {
            if !is_letter && !matches!(cell.text(), "#" | ".") {
                return Err(cell.error_of(ErrorKind::UnknownPieceSymbol { found: cell.excerpt() }));
            }
            marks.push(Mark { cell, layer, row, index, place });
            LimitError::check_size(marks.len(), MAX_CELLS, "cells")?;
        }
        row += 1;
    }
    Ok(marks)
}

/// Each sign of a row, with the characters before it or, in a spreadsheet's row, the cells.
fn places(row: Span<'_>) -> impl Iterator<Item = (Span<'_>, usize)> {
    let is_table = row.whole_line().text().contains([',', ';', '\t']);
    let is_table = is_table && row.fields().all(|field| field.characters().count() == 1);
    let mut place = 0;
    row.whole_line().characters().filter_map(move |cell| {
        let own = place;
        place += usize::from(match cell.text() {
            "," | ";" | "\t" => is_table,
            "\"" | "\u{feff}" => false,
            _ => !is_table,
        });
        (!cell.is_blank()).then_some((cell, own))
    })
}
