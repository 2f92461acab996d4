//! Reads pictures of pieces.

use std::str::FromStr;

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::{InputError, Span, lines};

use super::heading::Heading;
use super::layers::split_layers;
use crate::board::MAX_CELLS;
use crate::error::ErrorKind;
use crate::motion::Point;
use crate::names::PieceName;
use crate::piece::{MAX_PIECE_CELLS, Picture, piece_shape};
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
        let mut lone_letters = Vec::new();
        while let Some(line) = lines.next() {
            let mut rows = vec![line];
            let sign =
                if is_lettered { letter_of(line) } else { Some('#').filter(|_| is_row(line)) };
            if let Some(sign) = sign {
                let goes_on = |&row: &Span<'_>| match sign {
                    '#' => is_row(row),
                    _ => letter_of(row).is_some_and(|own| own == sign || own == '.' || sign == '.'),
                };
                rows.extend(lines.peeking_take_while(|row| goes_on(row) || row.is_layer_break()));
            }
            // A lone letter directly above a picture in another letter is its name.
            let is_lone = is_lettered && line.whole_line().text().trim_end().chars().count() == 1;
            let is_name =
                is_lone && rows.len() == 1 && lines.peek().is_some_and(|it| !it.is_blank());
            if sign.is_some() && !is_name {
                lone_letters
                    .extend((is_lone && heading.is_none() && rows.len() > 1).then_some(line));
                pictures.push(read_picture(heading.take(), &rows, pictures.len() + 1)?);
                LimitError::check_size(pictures.len(), MAX_PIECES, "pieces")?;
            } else if line.is_layer_break() {
                return Err(line.error_of(ErrorKind::EmptyLayer));
            } else if is_lettered && is_side_by_side(line) {
                return Err(line.error_of(ErrorKind::MistypedRow { found: line.excerpt() }));
            } else if !line.is_blank() {
                // If a heading is still waiting, it has no picture. Only the file's title may lack
                // one.
                if let Some(unused) = heading {
                    let is_file_title = pictures.is_empty() && may_be_a_title(unused);
                    if !is_file_title {
                        return Err(stray(unused));
                    }
                }
                heading = Some(line);
            }
        }
        match heading {
            Some(unused) => Err(stray(unused)),
            None if !pictures.is_empty() && lone_letters.len() == pictures.len() => {
                Err(lone_letters[0].error_of(ErrorKind::NameOrCell))
            }
            None if pictures.is_empty() => Err(InputError::of(ErrorKind::NoPieces)),
            None => Ok(Self::from_pictures(pictures)),
        }
    }
}

fn is_row(line: Span<'_>) -> bool {
    line.bare().text().starts_with(['#', '.'])
}

/// The one letter that a line is drawn in, or `.` if it has only empty cells.
fn letter_of(line: Span<'_>) -> Option<char> {
    let signs = line.fields().flat_map(|field| field.text().chars());
    match signs.filter(|&sign| sign != '.').all_equal_value() {
        Ok(letter) => letter.is_alphabetic().then_some(letter),
        Err(_) => line
            .fields()
            .all(|it| it.text().chars().all(|sign| sign == '.'))
            .then_some('.')
            .filter(|_| !line.is_blank()),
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

fn read_picture(
    heading: Option<Span<'_>>,
    rows: &[Span<'_>],
    number: usize,
) -> Result<Picture, InputError> {
    let heading = match heading {
        Some(line) => Heading::read(line)?,
        None => Heading::default(),
    };
    let name = heading.name.map_or(PieceName::Numbered(number), PieceName::Given);
    Ok(Picture { name, shape: read_shape(rows)?, supply: heading.supply })
}

fn read_shape(rows: &[Span<'_>]) -> Result<Shape, InputError> {
    // Each sign, with its layer, its row, and where it stands in its line.
    let mut signs = Vec::new();
    for (layer, lines) in split_layers(rows)?.into_iter().enumerate() {
        for (row, &line) in lines.iter().enumerate() {
            for (cell, place) in places(line) {
                let is_letter = !rows[0].text().contains('#') && letter_of(line).is_some();
                if !is_letter && !matches!(cell.text(), "#" | ".") {
                    return Err(
                        cell.error_of(ErrorKind::UnknownPieceSymbol { found: cell.excerpt() })
                    );
                }
                signs.push((cell, [layer, row, place]));
                LimitError::check_size(signs.len(), MAX_CELLS, "cells")?;
            }
        }
    }
    // The two closest signs of any row are neighbours, and every other must keep their step.
    let in_one_row = signs.windows(2).filter(|two| two[0].1[..2] == two[1].1[..2]);
    let step = in_one_row.map(|two| two[1].1[2] - two[0].1[2]).min().unwrap_or(1).max(1);
    let left = signs.iter().map(|(_, point)| point[2]).min().unwrap_or(0);
    // A picture with dots shows its empty cells by them, so there an indent is a slip.
    let has_dots = signs.iter().any(|(cell, _)| cell.text() == ".");
    let mut points: Vec<Point> = Vec::new();
    for row in signs.chunk_by(|(_, one), (_, next)| one[..2] == next[..2]) {
        for (index, &(cell, [layer, row, place])) in row.iter().enumerate() {
            let column = (place - left) / step;
            if (place - left) % step != 0 || (has_dots && column != index) {
                return Err(cell.error_of(ErrorKind::UnevenIndent));
            }
            points.extend((cell.text() != ".").then(|| [layer, row, column].map(|it| it as isize)));
            LimitError::check_size(points.len(), MAX_PIECE_CELLS, "cells in a piece")?;
        }
    }
    piece_shape(points).map_err(|kind| rows[0].error_of(kind))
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
