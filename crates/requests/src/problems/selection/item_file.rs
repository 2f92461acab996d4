//! Reads a file of items: one a line, or the rows of a table.

use itertools::Itertools;
use puzzle_input::table::{self, Cell, Heading, Table, WarningKind};
use puzzle_input::{Decimal, InputError, Span, Warning, fold, lines};

use super::items::{Listed, Row, doubt};
use crate::ErrorKind;

/// Reads the chosen `columns`, of which the last holds any amounts. See [`Listed::of`] for the rest.
pub(super) fn read(
    text: &str,
    columns: &[String],
    amounts: Option<bool>,
    as_written: bool,
) -> Result<(Listed, Vec<Warning>), InputError> {
    let mut options = table::Options::default();
    (options.columns, options.keeps_spaces) = (columns.to_vec(), true);
    // Unless columns are chosen, the commas may be part of the items.
    options.as_written = as_written || columns.is_empty();
    let mut table = Table::read(text, &options);
    if let Ok((table, _)) = &mut table
        && !as_written
    {
        table.find_header();
    }
    let header = table.as_ref().ok().and_then(|(table, _)| table.header());
    let is_wide = header.is_some_and(|header| header.cells().len() > 1);

    let mut notes = Vec::new();
    // `Name` and `Items` can only head a list, but `Phone` may be in it.
    let is_sure =
        |text: &str| Heading::of(text) == Some(Heading::Person) || fold(text).starts_with("item");
    if let Some(header) = header.filter(|_| amounts.is_none() && columns.is_empty() && !is_wide)
        && !is_sure(header.first().text())
        && lines(text).filter(|line| Heading::of(line.text()).is_some()).count() < 2
    {
        return Err(header.line().error_of(ErrorKind::MayBeTitle));
    }
    let own_lines =
        item_lines(text, header.map(table::Row::line), amounts.is_some(), as_written, &mut notes);
    let is_column = || own_lines.iter().all(|line| Decimal::is_amount(line.text()));
    let rows = if columns.is_empty() && !is_wide && (as_written || amounts.is_none() || is_column())
    {
        if let Some(doubt) = line_doubt(&own_lines, amounts.is_some()).filter(|_| !as_written) {
            return Err(doubt);
        }
        own_lines.iter().map(|&line| (Some(line), line.text().to_owned(), line.text())).collect()
    } else {
        let (table, own_notes) = table.as_ref().map_err(InputError::clone)?;
        notes.clone_from(own_notes);
        table_rows(table, columns.len(), amounts.is_some(), &mut notes)?
    };
    let listed = Listed::of(rows, amounts, as_written)?;
    // One amount is a plain enough list, but one word is not, and neither is `100,200,300`.
    let is_plain = !listed.amounts.is_empty() && !listed.names[0].contains([',', ' ']);
    match doubt(&listed.names).filter(|_| !as_written && !is_plain && listed.amounts.len() < 2) {
        Some(doubt) => Err(InputError::of(doubt)),
        None => Ok((listed, notes)),
    }
}

/// Whether a line above amounts is a title. Any other number in it may be an amount, badly written.
fn has_no_amount(line: Span<'_>) -> bool {
    let text = line.bare().text();
    !text.contains(char::is_numeric) || line.is_title() && Heading::is_title(text)
}

/// Whether a line or a cell starts with a word such as `Total`.
fn is_total(text: &str) -> bool {
    let label = text.split(|symbol: char| symbol.is_numeric() || ",;\t".contains(symbol)).next();
    label.and_then(Heading::of) == Some(Heading::Total)
}

/// The lines below the `header` that are items, if each line is one.
fn item_lines<'a>(
    text: &'a str,
    header: Option<Span<'_>>,
    are_amounts: bool,
    as_written: bool,
    notes: &mut Vec<Warning>,
) -> Vec<Span<'a>> {
    let filled = lines(text).filter(|line| !line.is_empty());
    if as_written {
        return filled.collect();
    }
    // A lone comma is an item, and several are a spreadsheet's empty row.
    let filled = filled.filter(|line| !line.is_blank() || (line.text().len() == 1 && !are_amounts));
    // A heading is an item among other headings.
    let is_heading = |line: Span<'_>| Heading::of(line.text()).is_some();
    let header = header.filter(|_| filled.clone().filter(|&line| is_heading(line)).count() < 2);
    let last_title = header.map_or(0, |header| header.place().line);
    let is_title = |line: &Span<'_>| {
        line.place().line <= last_title
            || line.text().starts_with("# ")
            || (are_amounts && has_no_amount(*line))
    };
    let mut items = filled.collect_vec();
    let titles = items.iter().take_while(|line| is_title(line)).count();
    notes.extend(items.drain(..titles).take(1).map(|line| line.note_of(WarningKind::Title)));
    let totals = items.extract_if(.., |line| are_amounts && is_total(line.text()));
    notes.extend(totals.map(|line| line.note_of(WarningKind::Total)).last());
    // A spreadsheet may put quotes or empty cells around every line.
    if are_amounts || items.iter().all(|it| !it.is_blank() && it.bare().text() != it.text()) {
        items.iter_mut().for_each(|line| *line = line.bare());
    }
    items
}

/// A first line that may be a title, or amounts that may be rows with a number or an ID in front:
/// `1,10` and `2,25`, or `1001,500`.
fn line_doubt(items: &[Span<'_>], are_amounts: bool) -> Option<InputError> {
    let is_numbered = |(line, number): (&Span<'_>, u32)| {
        line.fields().nth(1).is_some()
            && line.fields().next().and_then(Span::whole_number) == Some(number)
    };
    let has_title =
        items.iter().map(|line| Heading::is_title(line.bare().text())).positions(|it| it).eq([0]);
    let has_id = |line: &Span<'_>| {
        line.text().split_once(',').is_some_and(|(id, rest)| {
            id.len() > 3
                && rest.len() == 3
                && id.parse::<u64>().is_ok()
                && rest.parse::<u64>().is_ok()
        })
    };
    let are_rows = items.len() > 2 && items.iter().zip(1..).all(is_numbered)
        || items.first().is_some_and(has_id) && items.iter().all(has_id);
    if are_amounts && are_rows {
        Some(items[0].error_of(ErrorKind::SeveralColumns))
    } else {
        has_title.then(|| items[0].error_of(ErrorKind::MayBeTitle))
    }
}

/// The rows of a table of which so many columns were `chosen`. If none were, its one column of
/// numbers holds the items.
fn table_rows<'a>(
    table: &'a Table<'_>,
    chosen: usize,
    are_amounts: bool,
    notes: &mut Vec<Warning>,
) -> Result<Vec<Row<'a>>, InputError> {
    let is_amount = |cell: &Cell<'_>| Decimal::is_amount(cell.text());
    let has_titles = are_amounts && chosen == 0 && table.header().is_none();
    let is_title = |row: &table::Row<'_>| has_titles && has_no_amount(row.line());
    let titles = table.rows().position(|row| !is_title(&row)).unwrap_or(0);
    notes
        .extend(table.rows().take(titles.min(1)).map(|row| row.line().note_of(WarningKind::Title)));
    // The word `Total` may stand in a column that was not chosen.
    let (totals, rows): (Vec<_>, Vec<_>) =
        table.rows().skip(titles).partition(|row| is_total(row.line().bare().text()));
    notes.extend(totals.first().map(|row| row.line().note_of(WarningKind::Total)));
    let Some(first) = rows.first() else { return Ok(Vec::new()) };

    let columns = rows.iter().flat_map(|row| row.cells()).into_group_map_by(|cell| cell.column());
    let heading = |column| Heading::of(table.header()?.cell(column)?.text());
    let of_numbers = columns.iter().filter(|&(&column, cells)| {
        cells.iter().any(is_amount) || heading(column) == Some(Heading::Amount)
    });
    let last = match of_numbers.at_most_one() {
        _ if chosen > 0 => chosen - 1,
        Ok(column) if are_amounts => column.map_or(first.first().column(), |(&column, _)| column),
        _ => return Err(first.line().error_of(ErrorKind::SeveralColumns)),
    };
    let read = |row: &table::Row<'a>| {
        if !are_amounts {
            return Ok((None, row.cells().map(Cell::text).join(" "), ""));
        }
        // A number that stands alone in a table may be its total.
        let amount = row.cell(last).filter(|_| row.cells().len() > 1 || columns.len() == 1);
        let amount = amount.ok_or_else(|| row.line().error_of(ErrorKind::MissingCell))?;
        let mut labels = row.cells().filter(|cell| cell.column() < last).map(Cell::text);
        let name = if chosen > 1 { labels.join(" ") } else { amount.text().to_owned() };
        Ok((Some(amount.start()), name, amount.text()))
    };
    rows.iter().map(read).collect()
}
