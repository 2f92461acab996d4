//! Reads pictures of pieces.

use std::str::FromStr;

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::{Grid, InputError, Span, lines};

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

    /// Reads pictures in `#` and `.`, separated by blank lines. A line above one may name it and
    /// fix how many are used: `T`, `T x3`, or a range, `T x0-1`. A line `---` starts a picture's next layer.
    ///
    /// # Errors
    /// With an [`ErrorKind`] if a picture or a heading is wrong, and past [`MAX_PIECES`] or
    /// [`MAX_PIECE_CELLS`].
    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut lines = lines(text).peekable();
        let mut pictures = Vec::new();
        // The latest line of words, which waits for the picture below it.
        let mut heading = None;
        while let Some(line) = lines.next() {
            if is_row(&line) {
                let mut rows = vec![line];
                rows.extend(lines.peeking_take_while(|line| is_row(line) || line.is_layer_break()));
                pictures.push(read_picture(heading.take(), &rows, pictures.len() + 1)?);
                LimitError::check_size(pictures.len(), MAX_PIECES, "pieces")?;
            } else if line.is_layer_break() {
                return Err(line.error_of(ErrorKind::EmptyLayer));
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
            None if pictures.is_empty() => Err(InputError::of(ErrorKind::NoPieces)),
            None => Ok(Self::from_pictures(pictures)),
        }
    }
}

fn is_row(line: &Span<'_>) -> bool {
    line.fields().next().is_some_and(|field| field.text().starts_with(['#', '.']))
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
    let layers = split_layers(rows)?;
    check_alignment(&layers.concat())?;
    let mut points: Vec<Point> = Vec::new();
    for (layer, lines) in layers.into_iter().enumerate() {
        for (row, &line) in lines.iter().enumerate() {
            let mut cells = Vec::new();
            read_row(line, &mut cells)?;
            for column in cells.into_iter().positions(|is_filled| is_filled) {
                points.push([layer, row, column].map(|number| number as isize));
            }
            LimitError::check_size(points.len(), MAX_PIECE_CELLS, "cells in a piece")?;
        }
    }
    piece_shape(points).map_err(|kind| rows[0].error_of(kind))
}

/// Appends to `cells` whether each cell of the row is filled.
fn read_row(row: Span<'_>, cells: &mut Vec<bool>) -> Result<(), InputError> {
    for cell in row.fields().flat_map(Span::characters) {
        match cell.text() {
            "#" => cells.push(true),
            "." => cells.push(false),
            _ => return Err(cell.error_of(ErrorKind::UnknownPieceSymbol { found: cell.excerpt() })),
        }
    }
    Ok(())
}

/// Trailing dots may be left out, but not where spaces could be standing in for dots.
fn check_alignment(rows: &[Span<'_>]) -> Result<(), InputError> {
    let is_spaced = rows.iter().any(|row| row.fields().nth(1).is_some());
    if is_spaced {
        // This refuses any rows that are not a full rectangle.
        Grid::parse_rows(rows.iter().copied(), MAX_CELLS, read_row)?;
        return Ok(());
    }
    let first_indent = indent(rows[0]);
    match rows.iter().find(|&&row| indent(row) != first_indent) {
        Some(row) => Err(row.error_of(ErrorKind::UnevenIndent)),
        None => Ok(()),
    }
}

/// The characters in front of a row's first cell, apart from a spreadsheet's quotes.
fn indent(row: Span<'_>) -> usize {
    let margin = row.whole_line().text().chars().take_while(|symbol| !matches!(symbol, '#' | '.'));
    margin.filter(|&symbol| symbol != '"').count()
}
