//! Reads a file of items: one a line, or the rows of a table.

use itertools::Itertools;
use puzzle_input::table::{self, Cell, Heading, Table, WarningKind};
use puzzle_input::{Decimal, InputError, Span, Warning, fold, lines};

use super::ErrorKind;
use super::items::{Listed, Row, refuse_doubtful};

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
    let header = table.as_mut().ok().filter(|_| !as_written).and_then(|it| it.0.find_header());
    let are_amounts = amounts.is_some();

    // Each line is an item, unless the options, the header or the amounts show a table.
    let mut notes = Vec::new();
    let items = if !columns.is_empty() || header.is_some_and(|header| header.cells().len() > 1) {
        None
    } else if as_written {
        Some(lines(text).filter(|line| !line.is_empty()).collect())
    } else {
        item_lines(text, header, are_amounts, &mut notes)?
    };
    let rows = if let Some(items) = items {
        items.iter().map(|&line| (Some(line), line.text().to_owned(), line.text())).collect()
    } else {
        let (table, own_notes) = table.as_ref().map_err(InputError::clone)?;
        notes.clone_from(own_notes);
        table_rows(table, columns.len(), are_amounts, &mut notes)?
    };
    let listed = Listed::of(rows, amounts, as_written)?;
    // One amount is a plain enough list, but one word is not, and neither is `100,200,300`.
    let is_plain = are_amounts && listed.names.first().is_some_and(|it| !it.contains([',', ' ']));
    if !as_written && !is_plain && listed.amounts.values.len() < 2 {
        refuse_doubtful(&listed.names)?;
    }
    Ok((listed, notes))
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

/// The lines below the `header` that are items. It is `None` if they must be amounts, and are not.
fn item_lines<'a>(
    text: &'a str,
    header: Option<table::Row<'_>>,
    are_amounts: bool,
    notes: &mut Vec<Warning>,
) -> Result<Option<Vec<Span<'a>>>, InputError> {
    // A lone comma is an item, and several are a spreadsheet's empty row.
    let is_filled = |line: &Span<'_>| !line.is_blank() || (line.text().len() == 1 && !are_amounts);
    let mut items = lines(text).filter(is_filled).collect_vec();
    // A heading is an item among other headings.
    let headings = items.iter().filter_map(|line| Heading::of(line.text()));
    let header = header.filter(|_| headings.count() < 2);
    // `Name` and `Items` can only head a list, but `Phone` may be in it.
    let is_sure = |top| Heading::of(top) == Some(Heading::Person) || fold(top).starts_with("item");
    if let Some(header) = header.filter(|it| !are_amounts && !is_sure(it.first().text())) {
        return Err(header.line().error_of(ErrorKind::MayBeTitle));
    }
    let last_title = header.map_or(0, |header| header.line().place().line);
    let is_title = |line: &Span<'_>| {
        line.place().line <= last_title
            || line.text().starts_with("# ")
            || (are_amounts && has_no_amount(*line))
    };
    let titles = items.iter().take_while(|line| is_title(line)).count();
    notes.extend(items.drain(..titles).take(1).map(|line| line.note_of(WarningKind::Title)));
    let totals = items.extract_if(.., |line| are_amounts && is_total(line.text()));
    notes.extend(totals.map(|line| line.note_of(WarningKind::Total)).last());
    // A spreadsheet may put quotes or empty cells around every line.
    if are_amounts || items.iter().all(|it| !it.is_blank() && it.bare().text() != it.text()) {
        items.iter_mut().for_each(|line| *line = line.bare());
    }
    if are_amounts && !items.iter().all(|line| Decimal::is_amount(line.text())) {
        return Ok(None);
    }
    line_doubt(&items, are_amounts).map_or(Ok(Some(items)), Err)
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
        let digits = line.text().split(',').map(|part| part.parse::<u64>().map(|_| part.len()));
        matches!(digits.collect_array(), Some([Ok(4..), Ok(3)]))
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
