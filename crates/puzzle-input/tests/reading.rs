//! Text as people save it.

use proptest::prelude::*;
use puzzle_input::{Grid, InputError, decode, fold};

fn read(text: &str) -> Result<String, String> {
    let bit = |symbol| "01".contains(symbol).then_some(symbol);
    let grid = Grid::read_symbols(text, 100, bit, |cell| cell.expected("0 or 1"))
        .map_err(|error| error.to_string())?;
    Ok(grid.draw(|&bit| bit))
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
        (" \n", "the input is empty"),
        (&"0".repeat(101), "past the size limit"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.starts_with(message), "{text:?} gave {error}");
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
fn case_and_unicode_form_fold_away() {
    assert_eq!(fold("CAFE\u{301}"), fold("café"));
    assert_eq!(fold("ΟΔΟΣ"), fold("οδος"));
    assert_eq!(fold("\u{1107}\u{1161}\u{11b8}"), "밥");
}

proptest! {
    #[test]
    fn whatever_reads_reads_back(text in "[01 ,;\t\r\n\"2xé\u{301}\u{feff}]{0,24}") {
        if let Ok(drawn) = read(&text) {
            prop_assert_eq!(read(&drawn), Ok(drawn));
        }
    }
}
