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
            && !(pieces.is_empty()
                && unused.is_title()
                && !matches!(name_and_supply(unused), Ok((_, Some(_)))))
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
    const TIMES: [char; 4] = ['x', 'X', '×', '*'];
    let text = line.fields().map(Span::text).join(" ");
    let before_number = text.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let number = &text[before_number.len()..];
    // `Tx3` has a supply, but `Box3` and `2x2` are names.
    let stands_apart = |name: &&str| {
        name.is_empty()
            || name.ends_with(' ')
            || name.chars().exactly_one().is_ok_and(char::is_alphabetic)
    };
    let name = before_number
        .trim_end()
        .strip_suffix(TIMES)
        .filter(|name| !number.is_empty() && stands_apart(name));
    if let Some(name) = name.map(str::trim) {
        let supply = number.parse().unwrap_or(usize::MAX);
        LimitError::check_size(supply, MAX_CELLS, "copies of a piece")?;
        return Ok(((!name.is_empty()).then(|| name.to_owned()), Some(supply)));
    }
    // `T 3`, `3x T` and `T (x3)` may be meant as a supply, so none of them passes as a name.
    let is_amount = |word: &str| word.trim_matches(TIMES).parse::<f64>().is_ok_and(f64::is_finite);
    let is_numbered = before_number.eq_ignore_ascii_case("piece ");
    if line.text().contains('#') {
        Err(line.expected("a row of `#` and `.`"))
    } else if text.split([' ', '(', ')', '[', ']', ':', '=']).any(is_amount) && !is_numbered {
        Err(line.expected("a name, or a name and a supply such as `T x3`"))
    } else {
        Ok((Some(text), None))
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
