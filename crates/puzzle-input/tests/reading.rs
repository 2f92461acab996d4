//! Text as people save it.

use proptest::prelude::*;
use puzzle_input::*;

/// The signs row by row, and the kinds of the warnings.
fn read_with(text: &str, legend: &Legend<'_>) -> Result<(String, Vec<WarningKind>), String> {
    let (drawing, warnings) =
        Drawing::read(text, legend, 100).map_err(|error| error.to_string())?;
    let grid = drawing.map(|sign| sign.and_then(|sign| sign.text.chars().next()));
    let kind = |warning: &Warning| warning.kind.get::<WarningKind>().unwrap().clone();
    Ok((grid.draw(|sign| sign.unwrap_or(' ')), warnings.iter().map(kind).collect()))
}

fn read_bits(text: &str) -> Result<(String, Vec<WarningKind>), String> {
    read_with(text, &Legend::only(['0', '1'], &|cell: Span<'_>| cell.expected("0 or 1")))
}

fn read_naming(named: &str, text: &str) -> (String, Vec<WarningKind>) {
    read_with(text, &Legend::naming(named).unwrap()).unwrap()
}

fn read(text: &str) -> Result<String, String> {
    read_bits(text).map(|(drawn, _)| drawn)
}

#[test]
fn saved_forms_of_a_grid_read_alike() {
    for text in [
        "010\n110",
        "\u{feff}0 1 0 \r\n\r\n1\u{a0}1 0\r\n",
        "0;1;0;;\r1;1;0;;\r;;;;",
        ",\"0\",\"1\",\"0\"\n,1,1,0",
        "2 3\n010\n110\n",
        "sep=;\n0.0;1.0;0.0\n1.000e+00;1.0;0",
        "Level 1\n\n2,3,\n0\t1\t0\n1\t1\t0",
        "+---+---+---+\n| 0 | 1 | 0 |\n+===+===+===+\n| 1 | 1 | 0 |\n+---+---+---+",
        "-------\n|0|1|0|\n-------\n|1|1|0|\n-------",
        "┌───┐\n│010│\n│   │\n│110│\n└───┘",
        "| A | B | C |\n|:-:|:-:|:-:|\n| 0 | 1 | 0 |\n| 1 | 1 | 0 |",
        "0 | 1 | 0\n--+---+--\n1 | 1 | 0",
        "```text\n010\n110\n```",
        "sep=|\n0e0|1E+00|0\n1|1|0",
        "010,110",
        "2 3\n010 110",
        "0 1 0 / 1 1 0",
    ] {
        assert_eq!(read(text).as_deref(), Ok("010\n110\n"), "{text:?}");
    }
}

#[test]
fn a_size_line_is_one_only_where_it_cannot_be_a_row() {
    assert_eq!(read("1 1\n0 0").as_deref(), Ok("11\n00\n"));
    assert_eq!(read("1 1\n0").as_deref(), Ok("0\n"));
    assert_eq!(read("1 10\n0000000000").as_deref(), Ok("0000000000\n"));
}

#[test]
fn faults_are_named_and_placed() {
    for (text, message) in [
        ("00\n0x", "2:2: expected 0 or 1, found `x`"),
        ("00\n00\n0", "3:1: this row is 1 wide"),
        ("0\n00\n00", "1:1: this row is 1 wide"),
        ("0,,1\n0,1,", "1:1: this row has an empty cell"),
        ("0,0.5\n0,1", "1:3: expected 0 or 1, found `0.5`"),
        ("00 <- the top row\n00", "1:4: expected 0 or 1"),
        ("row 1: 0 0\n00", "1:1: expected 0 or 1"),
        ("3 2\n00\n00", "1:1: this line gives the size 3 by 2"),
        ("|0| |1|\n|0|1| |", "1:1: this row has an empty cell"),
        ("010,11,010", "1:5: this row is 2 wide"),
        ("000\n---\n000", "2:1: expected 0 or 1, found `-`"),
        ("|000|\n---\n|000|", "2:1: expected 0 or 1, found `-`"),
        (" \n", "the input is empty"),
        (&"0".repeat(101), "past the size limit"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.starts_with(message), "{text:?} gave {error}");
    }
}

#[test]
fn the_reader_tells_what_it_passes_over() {
    use WarningKind::*;
    let kinds = |text| read_bits(text).unwrap().1;
    assert_eq!(kinds("2 2\n0, 1\n1, 1"), []);
    assert!(matches!(kinds("My grid\n\nby me\n01")[..], [Title { lines: 2, .. }]));
    assert!(matches!(kinds("010,111,010")[..], [RowsInOneLine { rows: 3, .. }]));
    assert_eq!(read_bits("1 6\n010,111"), Ok(("010111\n".to_owned(), vec![])));
}

#[test]
fn a_grid_that_could_mean_two_things_is_refused_unless_it_is_taken_as_written() {
    use WarningKind::*;
    for (text, doubt) in [
        ("x.,.x\nxx,..", GroupsJoined),
        ("x .   . x\nx x   . .", GroupsJoined),
        ("x,.,,.\nx,x,,.", GroupsJoined),
        ("xx\n xx", SpacesIgnored),
        ("|x|-|\n|-|-|", RuleAsRow),
        ("x.\n..\n\n.x\nxx", Blocks),
        ("a b\nx .", Labels),
        ("1 x . .\n2 . x .\n3 . . x", Labels),
        ("x . 1\n. x 2\n. . 3", Labels),
        ("3 x .\n2 . x\n1 . x", Labels),
        ("- 0 1 2\n0 x . .\n1 . x .\n2 . . x", Labels),
    ] {
        let legend = Legend::naming("x").unwrap();
        assert_eq!(Drawing::read(text, &legend, 100).unwrap_err().kind(), Some(&doubt), "{text}");
        assert_eq!(read_with(text, &legend.as_written(true)).unwrap().1, [], "{text}");
    }
    for text in ["x.\n\n..\n\n.x", "x.\n\n..\n.x", "AB.\nABx", "+--+\n|x.|\n|..|\n+--+\n|..|\n|.x|"]
    {
        assert_eq!(read_naming("x", text).1, [], "{text}");
    }
}

#[test]
fn zeros_and_ones_alone_are_no_labels() {
    assert_eq!(read_naming("0", "010\n001").0, "010\n001\n");
}

#[test]
fn rows_in_brackets_are_read_or_refused() {
    for text in [
        "[[0,1,0],[1,1,0]]",
        "grid = [[0, 1, 0],\n        [1, 1, 0]];",
        "My grid\n[[0 1 0]\n [1 1 0]]",
        "[\n  \"010\",\n  \"110\"\n]",
        "['010', '110']",
        "[\n [\n  0,\n  1,\n  0\n ],\n [\n  1,\n  1,\n  0\n ]\n]",
        "int a[2][3] = {{0,1,0},\n{1,1,0}};",
        "(0,1,0)\n(1,1,0)",
    ] {
        assert_eq!(read(&unbracketed(text).unwrap()).as_deref(), Ok("010\n110\n"), "{text:?}");
    }
    for text in ["[[[0]],[[1]]]", "[0][1]\n[1][0]", "[[\" \",\"1\"]]", "[0]]"] {
        assert_eq!(unbracketed(text).unwrap_err().kind(), Some(&ErrorKind::Brackets), "{text:?}");
    }
}

#[test]
fn a_column_of_amounts_has_one_convention() {
    let read = |column: &str, three_digits| {
        let amounts = Amounts::read(column.split('|').map(|text| (None, text)), three_digits);
        let values = amounts.map_err(|error| error.to_string())?.values;
        Ok::<_, String>(values.iter().map(Decimal::to_string).collect::<Vec<_>>().join(" "))
    };
    for (column, values) in [
        ("$1,200.50|($30.00)|-$5|$.5|30-", "1200.5 -30 -5 0.5 -30"),
        ("1.200,50 €|3.000|10,-|−2,5", "1200.5 3000 10 -2.5"),
        ("1 200,5|1'000|1\u{202f}000 000", "1200.5 1000 1000000"),
        ("₩1,000|500", "1000 500"),
        ("1,000원|2,500원", "1000 2500"),
        ("1,00,000|3,000", "100000 3000"),
        ("0.125|3.000|1e3|1.5E-2|USD 7|１２", "0.125 3 1000 0.015 7 12"),
    ] {
        assert_eq!(read(column, ThreeDigits::Unknown).as_deref(), Ok(values));
    }
    for (column, words) in [
        ("500|3.000", "`3.000` could be 3 or 3000"),
        ("1,250", "`1,250` could be 1.25 or 1250"),
        ("1.5|2,5", "`2,5` and `1.5` differ"),
        ("$5|€5", "`€5` and `$5` differ"),
    ] {
        assert!(read(column, ThreeDigits::Unknown).unwrap_err().starts_with(words), "{column}");
    }
    for text in ["", "A-1", "1,2,3", "12kg", "2026-03-02", "(-5)", "1.2.3", "1..", "1e", "5 5"] {
        assert!(!Decimal::is_amount(text), "{text}");
    }
    assert_eq!(read("3.000|500", ThreeDigits::Thousands).as_deref(), Ok("3000 500"));
    assert_eq!(read("3,000|500", ThreeDigits::Decimals).as_deref(), Ok("3 500"));
}

#[test]
fn where_any_sign_may_be_used_a_line_is_a_row_if_it_can_be() {
    for text in ["Y N N\nY Y Y", "Level 1\nYNN\nYYY", "2 3\nYNN\nYYY"] {
        assert_eq!(read_naming("Y", text).0, "YNN\nYYY\n", "{text}");
    }
    assert_eq!(read_naming("x", "2 2\nx .\n. x").0, "x.\n.x\n");
    assert_eq!(read_naming("|", "|-\n-|").0, "|-\n-|\n");
    assert_eq!(read_naming("+", "+-+\n+o+").0, "+-+\n+o+\n");
}

#[test]
fn named_signs_are_found_in_any_unicode_form_or_else_refused() {
    assert_eq!(read_naming("e\u{301} ❤\u{fe0f}", "é❤").1, []);
    let error = Drawing::read("Xy", &Legend::naming("x,y").unwrap(), 9).unwrap_err();
    assert!(
        matches!(error.kind(), Some(WarningKind::UnusedSigns { signs, .. }) if signs == &["x"])
    );
    assert_eq!(Legend::naming(" ,").unwrap_err().kind(), Some(&ErrorKind::NoSigns));
}

#[test]
fn a_programs_own_symbols_are_never_borders() {
    let unknown = |cell: Span<'_>| cell.expected("a line");
    for text in ["+-+\n|-|\n+-+\n", "-/|\n"] {
        assert_eq!(read_with(text, &Legend::only("+-|/".chars(), &unknown)).unwrap().0, text);
    }
}

#[test]
fn only_unicode_is_decoded() {
    assert_eq!(decode(b"\xff\xfea\0b\0"), Ok("ab".to_owned()));
    assert_eq!(decode(b"\xef\xbb\xbfab"), Ok("ab".to_owned()));
    for bytes in [&b"ok\ncaf\xe9"[..], b"ok\ncaf\0"] {
        let Err(InputError::Invalid { message, place, .. }) = decode(bytes) else { panic!() };
        assert!(message.contains("UTF-8"));
        assert_eq!(place.unwrap().to_string(), "2:4");
    }
}

#[test]
fn a_named_encoding_is_decoded_unless_a_mark_overrules_it() {
    let decoded = |bytes: &[u8]| {
        let mut text = String::new();
        Decoder::for_label("EUC-KR").unwrap().feed(bytes, true, &mut text).map(|()| text)
    };
    assert_eq!(decoded(b"\xb0\xa1").as_deref(), Ok("가"));
    assert_eq!(decoded("\u{feff}가".as_bytes()).as_deref(), Ok("가"));
    assert!(matches!(decoded(b"\xb0").unwrap_err().kind(), Some(ErrorKind::NotInEncoding { .. })));
    assert!(Decoder::for_label("klingon").is_none());
}

#[test]
fn case_and_unicode_form_fold_away() {
    assert_eq!(fold("CAFE\u{301}"), fold("café"));
    assert_eq!(fold("ΟΔΟΣ"), fold("οδος"));
    assert_eq!(fold("\u{1107}\u{1161}\u{11b8}"), "밥");
}

proptest! {
    #[test]
    fn a_frame_changes_no_cell(rows in prop::collection::vec("[01]( ?[01.]){2}|[01][.]0 [01] 1", 1..4)) {
        let legend = Legend::naming("1")?.as_written(true);
        let framed: Vec<String> = rows.iter().map(|row| format!("|{row}|")).collect();
        let read = |rows: &[String]| read_with(&format!("0.1\n{}", rows.join("\n")), &legend).ok();
        prop_assert_eq!(read(&rows).map(|read| read.0), read(&framed).map(|read| read.0));
    }

    #[test]
    fn no_text_panics_where_any_sign_may_be_used(text in "[ab12.,/|+ \t\n\"💡\u{301}─\x2d]{0,24}") {
        if let Ok((drawing, _)) = Drawing::read(&text, &Legend::naming("a")?.with_outline(), 12) {
            let signs = drawing.map(|sign| sign.is_some());
            prop_assert!(signs.cells().len() <= 12 && signs.cells().contains(&true));
        }
    }

    #[test]
    fn whatever_reads_reads_back(text in "[01 ,;\t\r\n\"2xé\u{301}\u{feff}]{0,24}") {
        if let Ok(drawn) = read(&text) {
            prop_assert_eq!(read(&drawn), Ok(drawn));
        }
    }
}
