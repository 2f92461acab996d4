//! Reads pictures of pieces.

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::{Grid, InputError, Span, lines};

use crate::pieces::Drawn;
use crate::shape::{Point, Shape};
use crate::{MAX_CELLS, MAX_PIECE_CELLS, MAX_PIECES};

pub(crate) fn parse(text: &str) -> Result<Vec<Drawn>, InputError> {
    let is_picture = |line: &Span<'_>| {
        line.fields().next().is_some_and(|field| field.text().starts_with(['#', '.']))
    };
    let mut lines = lines(text).peekable();
    let (mut pieces, mut heading) = (Vec::new(), None::<Span<'_>>);
    let stray = |line: Span<'_>| {
        line.expected("a picture in `#` and `.`, or a name with a picture below it")
    };
    while let Some(line) = lines.next() {
        if is_picture(&line) {
            let rows =
                std::iter::once(line).chain(lines.peeking_take_while(is_picture)).collect_vec();
            let (name, supply) = heading.take().map_or(Ok((None, None)), name_and_supply)?;
            pieces.push(Drawn { name, shape: picture(&rows)?, supply });
            LimitError::check_size(pieces.len(), MAX_PIECES, "pieces")?;
        } else if !line.is_blank()
            && let Some(unused) = heading.replace(line)
            && !(pieces.is_empty() && unused.is_title() && name_and_supply(unused)?.1.is_none())
        {
            return Err(stray(unused));
        }
    }
    match heading {
        Some(unused) => Err(stray(unused)),
        None if pieces.is_empty() => {
            Err(InputError::new("there are no pieces: draw each in `#` and `.`"))
        }
        None => Ok(pieces),
    }
}

fn name_and_supply(line: Span<'_>) -> Result<(Option<String>, Option<usize>), InputError> {
    let text = line.fields().map(Span::text).join(" ");
    let before_number = text.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let number = &text[before_number.len()..];
    let stands_apart = |name: &&str| name.chars().count() <= 1 || name.ends_with(' ');
    let name = before_number.trim_end().strip_suffix(['x', 'X', '×', '*']).filter(stands_apart);
    match name.filter(|_| !number.is_empty()).map(str::trim) {
        Some(name) => {
            let supply = number.parse().unwrap_or(usize::MAX);
            LimitError::check_size(supply, MAX_CELLS, "copies of a piece")?;
            Ok(((!name.is_empty()).then(|| name.to_owned()), Some(supply)))
        }
        None if line.text().contains('#') => Err(line.expected("a row of `#` and `.`")),
        // `T 3`, `T 3x` and `T x-3` may be meant as a supply, so none of them passes as a name.
        None if text.contains(|symbol: char| symbol.is_ascii_digit())
            && text.find(' ') == Some(1) =>
        {
            Err(line.expected("a name, or a name and a supply such as `T x3`"))
        }
        None => Ok((Some(text), None)),
    }
}

fn picture(rows: &[Span<'_>]) -> Result<Shape, InputError> {
    let read_row = |row: Span<'_>, cells: &mut Vec<bool>| {
        row.fields().flat_map(Span::characters).try_for_each(|cell| {
            let known = matches!(cell.text(), "#" | ".");
            known.then(|| cells.push(cell.text() == "#")).ok_or_else(|| cell.expected("`#` or `.`"))
        })
    };
    let indent = |row: &Span<'_>| {
        row.whole_line()
            .text()
            .chars()
            .take_while(|symbol| !"#.".contains(*symbol))
            .filter(|&symbol| symbol != '"')
            .count()
    };
    // Trailing dots may be left out, but not where spaces could be standing in for dots.
    if rows.iter().any(|row| row.fields().nth(1).is_some()) {
        Grid::parse_rows(rows.iter().copied(), MAX_CELLS, read_row)?;
    } else if let Some(row) = rows.iter().find(|row| indent(row) != indent(&rows[0])) {
        return Err(row.error("this row is indented unlike the one above; draw empty cells as `.`"));
    }
    let mut points: Vec<Point> = Vec::new();
    for (row, &line) in (0..).zip(rows) {
        let mut cells = Vec::new();
        read_row(line, &mut cells)?;
        points.extend(
            cells.into_iter().positions(|filled| filled).map(|column| (row, column as isize)),
        );
        LimitError::check_size(points.len(), MAX_PIECE_CELLS, "cells in a piece")?;
    }
    if points.is_empty() {
        return Err(rows[0].error("this piece has no `#`"));
    }
    let apart = || {
        rows[0].error(
            "the cells of this piece are not all joined by edges; put a blank line between pieces",
        )
    };
    Some(Shape::new(points)).filter(Shape::is_connected).ok_or_else(apart)
}
