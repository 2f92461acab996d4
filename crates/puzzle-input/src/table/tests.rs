//! Each rule of the table reader.

use itertools::Itertools;
use proptest::prelude::*;

use super::{ErrorKind, Options, Row, Table, WarningKind};

/// `columns` is written as a user types it, such as `3,First name`. An empty one takes all.
fn options(header_rows: usize, columns: &str) -> Options {
    Options { header_rows, columns: Options::parse_columns(columns).unwrap(), ..Options::default() }
}

/// The rows between ` / ` and their filled cells between `|`, or else the error.
fn read_with(text: &str, header_rows: usize, columns: &str) -> String {
    let drawn = |row: Row<'_>| row.cells().map(|cell| cell.text()).join("|");
    match Table::read(text, &options(header_rows, columns)) {
        Ok((table, _)) => table.rows().map(drawn).join(" / "),
        Err(error) => error.to_string(),
    }
}

fn read(text: &str) -> String {
    read_with(text, 0, "")
}

/// What the reader notes about a text that it takes.
fn warnings(text: &str, header_rows: usize, columns: &str) -> Vec<WarningKind> {
    let (_, warnings) = Table::read(text, &options(header_rows, columns)).unwrap();
    warnings.iter().map(|warning| warning.kind.get().cloned().unwrap()).collect()
}

#[test]
fn saved_forms_of_a_table_read_alike() {
    for text in [
        "a b,c\nd,e",
        // A byte-order mark, a no-break space, padding, an empty row and Windows line ends.
        "\u{feff} a\u{a0} b ; c;;\r\n;;\r\nd;e",
        // Tabs, quotes, and the line ends of an old Mac.
        "\"a b\"\t\"c\"\r\rd\te\t",
        // A tab beside a comma or a semicolon is only spacing.
        "\"a b\",\t\"c\"\nd,\te",
        "a b;\tc\nd\t;e",
        // With no other separator, spaces separate.
        "  \"a b\"   c\nd\u{a0}e",
        // A stated separator, also after a spreadsheet has quoted and padded its line.
        "sep=|\na b|c\n||\nd|e",
        "\u{feff}\"SEP=;\",,\na b;c\nd;e",
        "sep=\t\na b\tc\nd\te",
    ] {
        assert_eq!(read(text), "a b|c / d|e", "{text:?}");
        assert_eq!(warnings(text, 0, ""), [], "{text:?}");
    }
}

#[test]
fn a_stated_separator_is_obeyed() {
    assert_eq!(read("sep=;\na,b\nc,d;e"), "a,b / c,d|e");
    assert_eq!(read("sep=,\na b"), "a b");
    assert_eq!(read("sep= \n1,2 3,4"), "1,2|3,4");
    assert!(read("sep=§\na§b").starts_with("1:1: `sep=` must"));
}

#[test]
fn a_choice_between_separators_is_settled_or_refused() {
    for (text, header_rows, rows) in [
        // A tab wins a tie.
        ("a\tb;c,d", 0, "a|b;c,d"),
        // A comma after a semicolon is inside a cell.
        ("a, b;c, d", 0, "a, b|c, d"),
        // The header decides, if just one sign splits it as it splits the row.
        ("one,two\na, b;c", 1, "a|b;c"),
        ("one;two\na,b;c", 1, "a,b|c"),
        // A title decides nothing.
        ("A title, with a comma\na, b;c, d", 1, "a, b|c, d"),
        ("A title, with a comma\na;b, c", 1, "a|b, c"),
        // With no other clue, the comma wins.
        ("a,b;c", 0, "a|b;c"),
    ] {
        assert_eq!(read_with(text, header_rows, ""), rows, "{text:?}");
    }
    // These can be read in two ways, so they are refused unless they are taken as written.
    for (text, chosen, other) in [("a, b;c\ne, f", ',', ';'), ("a, b;c", ';', ',')] {
        let error = Table::read(text, &Options::default()).unwrap_err();
        assert_eq!(error.kind(), Some(&WarningKind::TwoSeparators { chosen, other }));
        let literal = Options { as_written: true, ..Options::default() };
        assert_eq!(Table::read(text, &literal).unwrap().0.separator(), chosen);
    }
}

#[test]
fn quotes_are_taken_off_once() {
    assert_eq!(read("\"\"\"a\"\"\",\"\"\"b\""), "\"a\"|\"b");
    assert_eq!(read("a, \"b, c\" ,5\"\nd,6\""), "a|b, c|5\" / d|6\"");
}

#[test]
fn a_quoted_cell_may_hold_line_breaks() {
    assert_eq!(read("a;\"b,\r\n\r\n# c,\r\nd, e,\nf,\";g\nh;i"), "a|b,\n# c,\nd, e,\nf,|g / h|i");
    assert_eq!(read_with("\"one\ntwo\",three\na,b", 1, ""), "a|b");
}

#[test]
fn a_stray_quote_swallows_no_rows() {
    // The first quote is never closed, or only by one that opens a later cell.
    for text in ["a,\"b", "a,\"b\nc,d", "a,\"b\nc,\"d\ne,f", "a,\"b\nc,\"d\""] {
        assert_eq!(read(text), "1:1: a quote on this line is not closed", "{text:?}");
    }
    // A title need not be CSV, so its quote does no harm.
    assert_eq!(read_with("\"A title\na,b\n\"c\",d", 1, ""), "a|b / c|d");
}

#[test]
fn cells_keep_their_columns_and_places() {
    let (table, _) = Table::read("\n\té\t\t\"b\nc\"\t d", &Options::default()).unwrap();
    let row = table.rows().exactly_one().ok().unwrap();
    // A column counts from 0, empty cells too. A place is `line:sign`, and counts from 1.
    let cells = row.cells().map(|cell| format!("{} at {}", cell.column(), cell.start().place()));
    assert_eq!(cells.collect_vec(), ["1 at 2:2", "3 at 2:5", "4 at 3:5"]);
    assert!(row.cell(2).is_none());
    assert_eq!(row.cell(4).unwrap().text(), "d");
}

#[test]
fn comments_are_left_out_but_count_as_header_rows() {
    // `#3 4` is data, since no space follows its `#`.
    let text = "# Nodes: 3, edges: 2\n%\n1 2\n## more\n#3 4";
    assert_eq!(read(text), "1|2 / #3|4");
    assert_eq!(warnings(text, 0, ""), [WarningKind::Comment]);
    assert_eq!(read_with(text, 2, ""), "1|2 / #3|4");
    assert_eq!(read_with(text, 3, ""), "#3|4");
}

#[test]
fn columns_are_chosen_by_header_or_number() {
    let text = "Id,First name,\"Size,\nin cm\"\n1,a,5\n2,,6\n3";
    // Names match in any case and spacing, and find the header by themselves. Numbers count from 1.
    for (header_rows, columns) in [
        (0, "\"size, in cm\", FIRSTNAME"),
        (1, "\"Size, in cm\",First name"),
        (0, "3,First name"),
        (1, "3,2"),
    ] {
        assert_eq!(read_with(text, header_rows, columns), "5|a / 6", "{columns}");
    }
    assert_eq!(read_with("a,b,c\nd,e,f", 0, "3,1"), "c|a / f|d");
    assert_eq!(read_with("Name,1,2\na,b,c", 0, "Name,2"), "a|c");
}

#[test]
fn the_header_is_found_among_other_rows() {
    let text = "A title\n\nx;y\na;b";
    // The names find their row, however many of the rows up to it were called headers.
    for header_rows in 0..=2 {
        assert_eq!(read_with(text, header_rows, "y,x"), "b|a");
    }
    assert_eq!(warnings(text, 0, "y,x"), [WarningKind::Title]);
    assert_eq!(warnings(text, 1, "y,x"), []);
    assert_eq!(read_with("x,y\nin cm,in kg\n1,2", 2, "y"), "2");
}

#[test]
fn a_column_that_cannot_be_told_is_an_error() {
    let text = "A title\nx,y,X\na,b,c";
    // An unknown name, and a number on either side of 1 to 3.
    for wanted in ["z", "0", "4"] {
        let error =
            format!("2:1: there is no column `{wanted}`; the columns are 1 `x`, 2 `y`, 3 `X`");
        assert_eq!(read_with(text, 2, wanted), error);
        assert_eq!(read_with(text, 0, &format!("y,{wanted}")), error);
    }
    // Case does not count, so `x` names two columns.
    let error = Table::read(text, &options(0, "x")).unwrap_err();
    assert!(matches!(error.kind(), Some(ErrorKind::TwoColumns { first: 1, second: 3, .. })));
}

#[test]
fn a_cell_past_the_header_is_not_dropped_in_silence() {
    let error = Table::read("x,y\na,b,c", &options(0, "x,y")).unwrap_err();
    assert_eq!(error.kind(), Some(&WarningKind::PastTheHeader));
    assert_eq!(warnings("x,y\na,b,c", 0, "x,y,3"), []);
}

proptest! {
    /// Cells full of separators, quotes and line breaks are written as CSV, and come back the same.
    #[test]
    fn quoted_cells_read_back(
        rows in prop::collection::vec(prop::collection::vec("[aé][a,;\"#]{0,3}([ \n][b,;\"]{1,2})?", 1..4), 1..5),
        separator in "[,;\t|]",
    ) {
        let quoted = |cell: &String| format!("\"{}\"", cell.replace('"', "\"\""));
        let text = rows.iter().map(|row| row.iter().map(quoted).join(&separator)).join("\r\n");
        let expected = rows.iter().map(|row| row.join("|")).join(" / ");
        prop_assert_eq!(read(&format!("sep={separator}\n{text}")), expected);
    }

    /// A jumble of the signs that matter may be refused, but never panics or gives an empty cell.
    #[test]
    fn every_cell_of_any_text_is_filled_and_placed(
        text in "(sep=)?[aé1 ,;#\t\"\r\n\u{a0}\u{feff}]{0,30}",
        header_rows in 0..3usize,
        columns in "(a|2|2,1|é,1)?",
    ) {
        if let Ok((table, _)) = Table::read(&text, &options(header_rows, &columns)) {
            for row in table.header().into_iter().chain(table.rows()) {
                prop_assert!(row.cells().all(|cell| !cell.text().is_empty()));
                prop_assert!(row.first().start().place().column >= row.line().place().column);
            }
        }
    }
}
