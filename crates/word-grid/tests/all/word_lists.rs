//! Word lists as they are published.

use word_grid::{Accents, Dictionary, ErrorKind, Limits, ReadOptions, Rules, Solver, WarningKind};

use crate::as_written;

fn read(list: &str) -> (String, Vec<WarningKind>) {
    read_with(list, &ReadOptions::default())
}

fn doubt(list: &str) -> WarningKind {
    Dictionary::parse(list, Accents::Kept).unwrap_err().kind().cloned().unwrap()
}

/// The words of `list` that are on a board of C, A, T and S, and the kinds of its notes.
fn read_with(list: &str, options: &ReadOptions) -> (String, Vec<WarningKind>) {
    let (dictionary, warnings) = Dictionary::read(list, options, &Limits::default()).unwrap();
    let solver = Solver::new(&dictionary, Rules::default());
    let found = solver.list(&"ca/ts".parse().unwrap(), &Limits::default()).unwrap();
    let words: Vec<_> = found.iter().map(|found| found.word.to_lowercase()).collect();
    let kinds = warnings.iter().map(|warning| warning.kind.get::<WarningKind>().unwrap().clone());
    (words.join(" "), kinds.collect())
}

#[test]
fn hunspell_is_refused_and_gives_its_stems_as_written() {
    for list in [
        "3\nact/SM\ncast\ncat/SM\n",
        "act/SM\ncast\ncat/12,7\n",
        "3\n\tscat is a comment\n# and so is this\nact/S po:verb\ncast\tst:cast\ncat po:noun\n",
    ] {
        assert_eq!(doubt(list), WarningKind::StemsOnly, "{list}");
        assert_eq!(read_with(list, &as_written()).0, "act cast cat", "{list}");
    }
}

#[test]
fn a_number_or_a_definition_beside_each_word_is_passed_over() {
    for line in [
        "WORD 900",
        "WORD,0.5%,noun",
        "\"WORD\";1,5",
        "12. WORD",
        "7\tWORD\t1e-6",
        "WORD\tscat",
        "WORD\tscat, and so on [n -S]",
        "WORD,\"scat and more\"",
        "WORD: scat",
        "WORD - scat",
        "WORD:12",
        "WORD|scat",
        "WORD /scat/ and so on",
        "WORD scat [n]",
    ] {
        let list = ["act", "cat"].map(|word| line.replace("WORD", word)).join("\n");
        assert_eq!(read(&list), ("act cat".to_owned(), vec![WarningKind::Annotated]), "{list}");
    }
    assert_eq!(read("ACT to do [v]\nCAT a scat [n]").0, "act cat");
}

#[test]
fn an_odd_line_does_not_change_how_a_bare_list_is_read() {
    let (words, warnings) = read("act\ncat/h\ncast 22\nscat\nzoo");
    assert_eq!(words, "act scat");
    assert!(matches!(warnings[..], [WarningKind::LinesLeftOut { more: 0, .. }]));
}

#[test]
fn rows_of_words_are_refused_and_not_cut_to_their_first() {
    for list in ["act cast cat\nscat sat", "act,cast,cat", "act\tcast\tcat", "act, cast, cat"]
        .into_iter()
        .chain(["act ant art\nbat bit but\ncast cat cot", "the cat sat\non a mat and\nate a rat"])
        .chain(["cat act\n\ndog god\n\ntac cot\n\n"])
    {
        let error = Dictionary::parse(list, Accents::Kept).unwrap_err();
        assert!(matches!(error.kind(), Some(ErrorKind::SeveralWords { .. })), "{list}");
    }
}

#[test]
fn hunspell_is_known_even_if_its_first_flags_come_late() {
    let list = format!("5003\n{}act/S\ncat\\/h/S\n", "Name\n".repeat(5000));
    assert_eq!(doubt(&list), WarningKind::StemsOnly);
}

#[test]
fn a_header_is_no_word() {
    for header in ["Word,Count", "word\tcat", "rank\tword\tfrequency"] {
        let kinds = vec![WarningKind::Header, WarningKind::Annotated];
        assert_eq!(read(&format!("\n{header}\nact,5\ncat,3")), ("act cat".to_owned(), kinds));
    }
    assert_eq!(read("word,7\nact,5").1, [WarningKind::Annotated]);
}

#[test]
fn a_table_gives_the_word_in_each_row_but_no_part_of_a_phrase() {
    let (words, warnings) =
        read("ACT\tto do\nCAST,throw\nCAT NAP\ta sleep\nZOO\ta park\n7 7\nZOOM\tto go");
    assert_eq!(words, "act cast");
    assert!(matches!(warnings[1], WarningKind::LinesLeftOut { more: 0, .. }));
}

#[test]
fn sorted_words_before_phrases_are_read_with_a_note() {
    let list = "act to do a thing\ncast to throw\ncat a small animal\nzoo where scat is";
    assert_eq!(read(list), ("act cast cat".to_owned(), vec![WarningKind::FirstWordsOnly]));
}

#[test]
fn an_english_list_has_names_and_its_words_keep_their_case() {
    let found = |list: &str, board: &str, options: &ReadOptions| {
        let (dictionary, _) = Dictionary::read(list, options, &Limits::default()).unwrap();
        let solver = Solver::new(&dictionary, Rules::default());
        let found = solver.list(&board.parse().unwrap(), &Limits::default()).unwrap();
        found.iter().map(|found| found.word.to_string()).collect::<Vec<_>>().join(" ")
    };
    let usual = ReadOptions::default();
    assert_eq!(found("Bill\nLil\nand\nbill\nill\nthe", "bi/ll", &usual), "bill ill");
    assert_eq!(found("Bill\nLil\nand\nbill\nthe", "bi/ll", &as_written()), "bill Lil");
    assert_eq!(found("AND\nBILL\nTHE", "bi/ll", &usual), "BILL");
    // German writes its nouns so.
    assert_eq!(found("Haus\naus\nund", "ha/su", &usual), "aus Haus");
    assert_eq!(found("cat's\ncats", "ca/ts/??", &usual), "cats");
}

#[test]
fn a_longer_list_needs_more_common_words_to_be_english() {
    let has_names = |common: &str, others: usize| {
        let list = format!("Cat\n{}{}", "act\n".repeat(others), common.replace(' ', "\n"));
        read(&list).1 == [WarningKind::NamesLeftOut]
    };
    assert!(has_names("there would", 100), "a list of five-letter words has no `the`");
    assert!(!has_names("the the", 100));
    assert!(!has_names("the and with", 20_000), "they have strayed into a foreign list");
    assert!(has_names("the and with this they from what which", 20_000));
}

#[test]
fn a_program_can_match_on_warnings() {
    let (_, warnings) = Dictionary::parse("cat\nhot dog\nact\nice tea", Accents::Kept).unwrap();
    let [warning] = &warnings[..] else { panic!("expected one warning: {warnings:?}") };
    assert!(matches!(warning.kind.get(), Some(WarningKind::LinesLeftOut { more: 1, .. })));
    let words = "2:1: lines with more than one word are left out: this one and 1 more";
    assert_eq!(warning.to_string(), words);
}
