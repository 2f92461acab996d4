//! Finds what stands between the cells.

use std::borrow::Cow;

use itertools::Itertools;

use super::split::is_comment;
use super::{ErrorKind, Options, WarningKind};
use crate::{InputError, Span, Warning};

/// If the text starts with a spreadsheet's line `sep=;`, takes that line and returns its separator.
pub(super) fn take_stated<'a>(
    lines: &mut (impl Iterator<Item = Span<'a>> + Clone),
) -> Result<Option<char>, InputError> {
    let mut next_lines = lines.clone();
    let Some(line) = next_lines.find(|line| !line.is_empty()) else { return Ok(None) };
    let start = line.text().trim_start_matches('"').get(.."sep=".len());
    if !start.is_some_and(|start| start.eq_ignore_ascii_case("sep=")) {
        return Ok(None);
    }
    *lines = next_lines;
    // The untrimmed line, because the separator may be a tab.
    let (_, stated) = line.whole_line().text().split_once('=').expect("the line has `sep=`");
    let stated = stated.replace("\\t", "\t").replace('"', "");
    let mut signs = stated.trim_matches(' ').chars();
    // If only spaces follow `sep=`, a space separates. If nothing does, none is stated.
    let Some(separator) = signs.next() else { return Ok(stated.chars().next()) };
    // A spreadsheet that saves the line again pads it with empty cells.
    let is_alone = signs.all(|sign| sign == separator || ",;\t ".contains(sign));
    if is_alone && (separator.is_ascii_punctuation() || separator == '\t') {
        Ok(Some(separator))
    } else {
        Err(line.error_of(ErrorKind::BadSeparator))
    }
}

/// The separator that most rows below the header have, or a space if they have none.
pub(super) fn most_used<'a>(
    lines: impl Iterator<Item = Span<'a>> + Clone,
    options: &Options,
    warnings: &mut Vec<Warning>,
) -> char {
    // A header row may be a title in free text. But one that names columns is surely part of the table.
    let skipped = options.header_rows.saturating_sub(usize::from(options.names_a_column()));
    let mut rows = first_lines(lines);
    let header = rows.by_ref().take(skipped).last();
    let rows = rows.filter(|&line| !is_comment(line));

    let (mut tabs, mut semicolons, mut commas) = (0, 0, 0);
    for row in rows.clone().map(outline) {
        tabs += usize::from(has_tab_between_cells(&row));
        semicolons += usize::from(row.contains(';'));
        commas += usize::from(row.contains(','));
    }
    let most = tabs.max(semicolons).max(commas);
    if most == 0 {
        if options.keeps_spaces { ',' } else { ' ' }
    } else if tabs == most {
        // A tab wins a tie, because cells hold tabs least often.
        '\t'
    } else if semicolons < most {
        if semicolons > 0 {
            warnings.extend(doubt_about_commas(rows));
        }
        ','
    } else if commas < most {
        ';'
    } else {
        comma_or_semicolon(header, rows, warnings)
    }
}

/// A doubt where commas won, but may be inside the cells: each has a space after it, and some row has
/// a semicolon too. An example is `Paris, TX;Rome, GA` above a lone `Troy, NY`.
fn doubt_about_commas<'a>(mut rows: impl Iterator<Item = Span<'a>> + Clone) -> Option<Warning> {
    let is_spaced = |row: Cow<'_, str>| row.matches(',').count() == row.matches(", ").count();
    if !rows.clone().map(outline).all(is_spaced) {
        return None;
    }
    let row = rows.find(|&row| outline(row).contains(',') && outline(row).contains(';'))?;
    Some(row.warning_of(WarningKind::TwoSeparators { chosen: ',', other: ';' }))
}

fn has_comma_after_semicolon(row: &str) -> bool {
    row.split_once(';').is_some_and(|(_, rest)| rest.contains(','))
}

/// Settles a tie between the two.
fn comma_or_semicolon<'a>(
    header: Option<Span<'a>>,
    rows: impl Iterator<Item = Span<'a>> + Clone,
    warnings: &mut Vec<Warning>,
) -> char {
    let first = rows.clone().find(|&row| outline(row).contains(';')).expect("the two are tied");

    // The header settles it, if just one of the two splits it into as many cells as that row.
    // With a space after a comma, it may be a mere title.
    if let Some(header) = header.filter(|&header| !outline(header).contains(", ")) {
        let count = |line, separator| outline(line).matches(separator).count();
        let fits =
            |&sign: &char| count(header, sign) > 0 && count(header, sign) == count(first, sign);
        if let Ok(separator) = [',', ';'].into_iter().filter(fits).exactly_one() {
            return separator;
        }
    }

    // A comma after a semicolon is inside a cell, as in `red;1,5` or `Paris, TX;Rome, GA`.
    let mut rows = rows.map(outline);
    if rows.clone().any(|row| has_comma_after_semicolon(&row)) {
        return ';';
    }

    // That leaves rows like `a,b;c`. Programs put no space after a separator, but writers do after a comma.
    if rows.any(|row| row.contains(", ")) {
        warnings.push(first.warning_of(WarningKind::TwoSeparators { chosen: ';', other: ',' }));
        ';'
    } else {
        ','
    }
}

/// The first line of each row, as far as that can be told without knowing the separator.
fn first_lines<'a>(
    mut lines: impl Iterator<Item = Span<'a>> + Clone,
) -> impl Iterator<Item = Span<'a>> + Clone {
    let quotes = |line: Span<'_>| line.text().bytes().filter(|&byte| byte == b'"').count();
    let has_odd_quotes = move |line: Span<'_>| quotes(line) % 2 == 1;
    std::iter::from_fn(move || {
        let line = lines.find(|line| !line.is_blank())?;
        if has_odd_quotes(line) && !is_comment(line) && last_quote_starts_a_cell(line) {
            // The row goes on to the line that closes the quote, if one does.
            let mut next_lines = lines.clone();
            if next_lines.any(has_odd_quotes) {
                lines = next_lines;
            }
        }
        Some(line)
    })
}

/// For a line with an odd number of quotes: true of `a,"b`, and false of `a,5"`.
fn last_quote_starts_a_cell(line: Span<'_>) -> bool {
    let before = line.text().rsplit('"').nth(1).unwrap_or("").trim_end_matches(' ');
    before.is_empty() || before.ends_with([',', ';', '\t'])
}

/// The line with one `"` in place of each quoted part, so that separators in quotes are not
/// counted.
fn outline(line: Span<'_>) -> Cow<'_, str> {
    if line.text().contains('"') {
        // Every second part between quotes is quoted.
        let parts = line.text().split('"').enumerate();
        parts.map(|(index, part)| if index % 2 == 0 { part } else { "\"" }).collect()
    } else {
        Cow::Borrowed(line.text())
    }
}

/// A tab beside a comma or a semicolon is only spacing.
fn has_tab_between_cells(row: &str) -> bool {
    row.contains('\t') && row.split([',', ';']).any(|part| part.trim().contains('\t'))
}
