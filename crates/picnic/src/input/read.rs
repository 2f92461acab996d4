//! Reads a list of friends, as typed or as a spreadsheet saves it.

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::{InputError, Span, Warning, fold, lines};
use rustc_hash::FxHashMap;

use super::row::{Row, SEPARATORS, unquoted};
use super::suspicion;
use crate::{ErrorKind, MAX_FRIENDSHIPS, MAX_PEOPLE, Picnic};

pub(super) fn parse(text: &str, header_rows: usize) -> Result<(Picnic, Vec<Warning>), InputError> {
    let lines = lines(text).filter(|line| !line.is_blank()).skip(header_rows).collect_vec();
    let separator = separator(&lines);
    let (mut names, mut numbers) = (Vec::new(), FxHashMap::default());
    let (mut rows, mut friendships) = (Vec::new(), 0);
    // Write the lines out again for the CSV reader. With no separator, one space serves as one.
    let tidy = lines.iter().map(|&line| {
        if separator.is_some() {
            line.text().to_owned()
        } else {
            line.words().map(Span::text).join(" ")
        }
    });
    let tidy = tidy.map(|line| line + "\n").collect::<String>();
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator.unwrap_or(' ') as u8);
    // Each record is one line: a quote that runs on into the next is refused by `name`.
    for (record, &line) in reader.from_reader(tidy.as_bytes()).into_records().zip(&lines) {
        let mut people = Vec::new();
        for field in &record.expect("the text is UTF-8 in memory, and rows may have any length") {
            let name = name(field, line)?;
            if !name.is_empty() {
                // A new name gets the next number. Names that differ only in case are one person.
                people.push(*numbers.entry(fold(&name)).or_insert_with(|| {
                    names.push(name);
                    names.len() - 1
                }));
            }
            LimitError::check_size(names.len(), MAX_PEOPLE, "people")?;
        }
        // Between spaces, three words could be three people, or two of whom one has a surname.
        if separator.is_none() && people.len() > 2 {
            let third_word = line.words().nth(2).unwrap_or(line);
            return Err(third_word.error_of(ErrorKind::TooManyWords { is_first: rows.is_empty() }));
        }
        friendships += people.len().saturating_sub(1);
        LimitError::check_size(friendships, MAX_FRIENDSHIPS, "friendships")?;
        if !people.is_empty() {
            rows.push(Row { line, people });
        }
    }
    if names.is_empty() {
        return Err(InputError::of(ErrorKind::Nobody));
    }
    let warnings = suspicion::warnings(&rows, &names, separator);
    // The first person of a row is a friend of each of the others.
    let friendships =
        rows.iter().flat_map(|row| row.people[1..].iter().map(|&friend| (row.people[0], friend)));
    Ok((Picnic::new(names, friendships)?, warnings))
}

/// The separator that the most lines have, or `None` if no line has any.
/// A tab after a comma is only spacing.
fn separator(lines: &[Span<'_>]) -> Option<char> {
    let has = |part: &str, separator| {
        part.contains(separator) && !(separator == '\t' && part.contains(",\t"))
    };
    let lines_with = |separator| {
        lines.iter().filter(|&&line| unquoted(line).any(|part| has(part, separator))).count()
    };
    let best = SEPARATORS
        .map(|separator| (lines_with(separator), separator))
        .into_iter()
        .max_by_key(|(lines, _)| *lines);
    best.filter(|(lines, _)| *lines > 0).map(|(_, separator)| separator)
}

/// A field with its spaces tidied. Quotes after a space are not CSV, but people type them.
fn name(field: &str, line: Span<'_>) -> Result<String, InputError> {
    if field.contains('\n') {
        return Err(line.error_of(ErrorKind::UnclosedQuote));
    }
    let name = lines(field).flat_map(Span::words).map(Span::text).join(" ");
    match name.strip_prefix('"') {
        Some(rest) if !rest.contains('"') => Err(line.error_of(ErrorKind::SpaceBeforeQuote)),
        Some(rest) => Ok(rest
            .strip_suffix('"')
            .filter(|inner| !inner.contains('"'))
            .unwrap_or(&name)
            .trim()
            .to_owned()),
        None => Ok(name),
    }
}
