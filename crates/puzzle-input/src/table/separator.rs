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
        return if options.keeps_spaces { ',' } else { ' ' };
    }
    // A tab wins a tie, because cells hold tabs least often.
    if tabs == most {
        return '\t';
    }
    if commas < semicolons {
        return ';';
    }
    let mut with_semicolon = rows.clone().filter(|&row| outline(row).contains(';'));
    let mut outlines = rows.map(outline);
    if commas > semicolons {
        // Commas won, but may be inside the cells if each has a space after it, and some row has a
        // semicolon too. An example is `Paris, TX;Rome, GA` above a lone `Troy, NY`.
        if semicolons > 0
            && outlines.all(|row| row.matches(',').count() == row.matches(", ").count())
            && let Some(row) = with_semicolon.find(|&row| outline(row).contains(','))
        {
            warnings.push(row.warning_of(WarningKind::TwoSeparators { chosen: ',', other: ';' }));
        }
        return ',';
    }

    let first = with_semicolon.next().expect("the two are tied");
    if let Some(separator) = header.and_then(|header| splits_alike(header, first)) {
        separator
    } else if outlines.clone().any(|row| row.find(';').is_some_and(|at| row[at..].contains(','))) {
        // A comma after a semicolon is inside a cell, as in `red;1,5` or `Paris, TX;Rome, GA`.
        ';'
    } else if outlines.any(|row| row.contains(", ")) {
        // That leaves rows like `a,b;c`. Programs put no space after a separator, but writers do after a comma.
        warnings.push(first.warning_of(WarningKind::TwoSeparators { chosen: ';', other: ',' }));
        ';'
    } else {
        ','
    }
}

/// The comma or the semicolon, if just one of them splits the header into as many cells as the row.
fn splits_alike(header: Span<'_>, row: Span<'_>) -> Option<char> {
    let count = |line, sign| outline(line).matches(sign).count();
    let fits = |&sign: &char| count(header, sign) > 0 && count(header, sign) == count(row, sign);
    // With a space after a comma, the header may be a mere title.
    let is_title = outline(header).contains(", ");
    [',', ';'].into_iter().filter(fits).exactly_one().ok().filter(|_| !is_title)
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
